"""What happens in a home hand, besides the events that both games share."""

from game.events import Event
from game.home.betting import Action
from game.home.sides import Reason, Side


class AntesPosted(Event, frozen=True):
    pass


class RoundBegan(Event, frozen=True):
    index: int


class PickAsked(Event, frozen=True):
    """The dealer is to pick the next card."""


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


class DeclareBegan(Event, frozen=True):
    pass


class Declared(Event, frozen=True):
    """The seat has chosen. What it chose stays secret until everyone has."""

    seat: int


class DeclaresRevealed(Event, frozen=True):
    pass


class HandsTurnedUp(Event, frozen=True):
    """Nobody can bet any more, so every hand is turned up while the cards come."""


class HandShown(Event, frozen=True):
    seat: int


class HandMucked(Event, frozen=True):
    """At the showdown, a hand that wins no share is thrown in unseen."""

    seat: int


class RestShown(Event, frozen=True):
    """After an uncontested pot, the cards that would have come are turned."""

    places: tuple[str, ...]


class WinnerShowed(Event, frozen=True):
    """After the hand, an uncontested winner chose to turn their cards up."""

    seat: int


class PotAwarded(Event, frozen=True):
    """A whole pot, or one half of it: the high half comes first."""

    index: int  # 0 is the main pot
    amount: int
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    side: Side = Side.HIGH
    half: bool = False
    reason: Reason = Reason.BEST
    failed: tuple[int, ...] = ()  # the seats whose "both" failed in this pot
    kicker: int | None = None  # the rank that beat the next best hand of the same name
