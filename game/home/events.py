"""What happens in a home hand, besides the events that both games share."""

from game.events import Event
from game.home.betting import Action


class AntesPosted(Event, frozen=True):
    pass


class RoundBegan(Event, frozen=True):
    index: int


class PickAsked(Event, frozen=True):
    """The dealer is to pick the next outer card."""


class TurnBegan(Event, frozen=True):
    seat: int


class Acted(Event, frozen=True):
    seat: int
    action: Action
    paid: int
    wager: int  # the seat's whole wager in this round
    all_in: bool


class WagerReturned(Event, frozen=True):
    seat: int
    amount: int


class WagersCollected(Event, frozen=True):
    wagers: tuple[int, ...]


class HandShown(Event, frozen=True):
    seat: int


class WinnerShowed(Event, frozen=True):
    """After the hand, an uncontested winner chose to turn their cards up."""

    seat: int


class PotAwarded(Event, frozen=True):
    index: int  # 0 is the main pot
    amount: int
    winners: tuple[int, ...]
    shares: tuple[int, ...]
