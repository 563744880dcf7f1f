"""Stored values are JSON, with cards written as `Ah`."""

from typing import TypeVar

import msgspec

from game.cards import DECK

Value = TypeVar("Value")

_CARDS = {str(card): card for card in DECK}


def encode(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=_card_name).decode()


def decode(text: object, kind: type[Value]) -> Value | None:
    """None if the text does not hold a sound value of this kind."""
    try:
        return msgspec.json.decode(str(text), type=kind, dec_hook=_named_card)
    except ValueError:
        return None


def _card_name(card: object) -> str:
    if str(card) not in _CARDS:
        raise TypeError(f"A {type(card).__name__} cannot be stored.")
    return str(card)


def _named_card(_: type, name: str) -> object:
    if name not in _CARDS:
        raise ValueError(f"{name!r} is not a card.")
    return _CARDS[name]
