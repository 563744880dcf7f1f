"""What can happen in either game. No event holds a card: cards reach a player only through a view."""

from typing import Generic, TypeVar

from msgspec import Struct

State = TypeVar("State", covariant=True)


class Event(Struct, frozen=True):
    """Something that happened in a hand."""


class HoleCardsDealt(Event, frozen=True):
    pass


class CardsTurned(Event, frozen=True):
    places: tuple[str, ...]


class HandEnded(Event, frozen=True):
    pass


class Step(Struct, Generic[State], frozen=True):
    """An event, with the hand (or one seat's view of it) just after."""

    event: Event
    after: State
