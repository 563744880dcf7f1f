"""Cards, and cards as people type them."""

import random
import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from game.errors import InputError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_NAMES = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}


class Card(int):
    """One of 52 cards, numbered `4 * (rank - 2) + suit` so that NumPy takes it as it is."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """2 to 14; the ace is 14."""
        return (self >> 2) + 2

    @property
    def suit(self) -> str:
        return SUITS[self & 3]

    def __str__(self) -> str:
        return RANKS[self >> 2] + self.suit

    __repr__ = __str__

    def __bool__(self) -> bool:
        # The two of clubs is number 0, and must not pass for "no card".
        return True


DECK = tuple(Card(number) for number in range(52))

_BY_NAME = {str(card).lower(): card for card in DECK} | dict.fromkeys(("?", "??", "xx"))
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_BRACKETS_AND_QUOTES = re.compile(r"""[][(){}'"‘’“”]""")
_CARD = re.compile(r"\?|(?:10|\S)\S?")
_CARD_OR_TWO_MARKS = re.compile(rf"\?\?|{_CARD.pattern}")


def shuffled_deck(rng: random.Random) -> tuple[Card, ...]:
    return tuple(rng.sample(DECK, len(DECK)))


def rest_of_deck(seen: Iterable[Card | None]) -> list[Card]:
    out = set(seen)
    return [card for card in DECK if card not in out]


def rank_symbol(rank: int) -> str:
    """As a card's corner shows it. The ace is 14, or 1 where it is low."""
    return RANKS[rank - 2].replace("T", "10")


def parse_cards_or_unknown(text: str, count: int | None = None) -> tuple[Card | None, ...]:
    """Read cards such as `Ah 10d,K♠?` or `['Th', 'Xx']`. An unknown card, `?` or `Xx`, is given as None.

    `??` is two unknown cards, unless taking it for one comes nearer to the `count` that is expected.
    """
    cards = [card for _, card in _spelled(text, _CARD)]
    if count is not None and count != len(cards):
        paired = [card for _, card in _spelled(text, _CARD_OR_TWO_MARKS)]
        cards = paired if abs(len(paired) - count) < abs(len(cards) - count) else cards
    refuse_typed_repeats(text)
    return tuple(cards)


def refuse_typed_repeats(*texts: str) -> None:
    """Like `refuse_repeats`, but quoting the card as it was typed."""
    seen: dict[Card, str] = {}
    for typed, card in _spelled(" ".join(texts), _CARD):
        if card in seen:
            again = f", the second time as {typed!r}" * (typed != seen[card])
            raise InputError(f"The card {seen[card]!r} is given twice{again}.")
        if card:
            seen[card] = typed


def _spelled(text: str, pattern: re.Pattern[str]) -> list[tuple[str, Card | None]]:
    """Each card, after the characters that were typed for it."""
    words = ["".join(run) for apart, run in groupby(text, _is_separator) if not apart]
    return [each for word in words for each in _cards_in(word, pattern)]


def _is_separator(character: str) -> bool:
    return character.isspace() or unicodedata.normalize("NFKC", character) in (",", ";", "/", "|")


def _cards_in(word: str, pattern: re.Pattern[str]) -> list[tuple[str, Card | None]]:
    letters = [unicodedata.normalize("NFKC", each).translate(_SUIT_SYMBOLS).lower() for each in word]
    origins = [at for at, plain in enumerate(letters) for _ in plain] + [len(word)]
    matches = pattern.finditer(_BRACKETS_AND_QUOTES.sub(" ", "".join(letters)))
    try:
        return [
            (word[origins[each.start()] : origins[each.end()]], _BY_NAME[each[0].replace("10", "t")])
            for each in matches
        ]
    except KeyError:
        raise InputError(
            f"{word[:20]!r} is not a card. Write a rank and a suit, such as Ah or 10d."
        ) from None


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards that must all be known."""
    cards = parse_cards_or_unknown(text)
    if None in cards:
        raise InputError("Every card is needed here, so none can be '?' or 'Xx'.")
    return known(cards)


def known(cards: Iterable[Card | None]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card is not None)


def refuse_repeats(cards: Iterable[Card | None]) -> None:
    seen: set[Card] = set()
    for card in known(cards):
        if card in seen:
            raise InputError(f"The card {card} is given twice.")
        seen.add(card)


def format_cards(cards: Iterable[Card | None]) -> str:
    return " ".join(str(card or "?") for card in cards)
