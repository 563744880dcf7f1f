"""The screens that may be asked for, as in `app.open(to.Help(rules))`. `launch/routes.py` builds them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from game.casino import CasinoView, PayTable
from game.coach.home.tendencies import Trait
from game.home import Rules
from game.phones.addresses import Address
from game.play import replay
from game.play.daily.deal import day_of, is_practice
from game.play.daily.scorecard import Scorecard
from game.play.evening import Evening, Obstacle
from game.play.home import HomeTable
from game.play.plan import Plan
from game.records import HomeRecord
from game.records.profiles import Profile
from game.records.results import Game
from game.records.seen import Seen
from game.records.tables import TableKind

Topic = Rules | PayTable | None


class Destination:
    pass


class Menu(Destination):
    pass


class Casino(Destination):
    pass


class Practice(Destination):
    pass


class History(Destination):
    pass


class Ledger(Destination):
    pass


class Settings(Destination):
    pass


class Circuit(Destination):
    pass


class Visited(Destination):
    """The review of the latest visit to a room."""


class Profiles(Destination):
    pass


@dataclass
class Setup(Destination):
    kind: TableKind = TableKind.SOLO
    # For a lobby, which has the seats: the plan to change, and where it goes in place of starting a table.
    plan: Plan | None = None
    keep: Callable[[Plan], object] | None = None


@dataclass
class Lobby(Destination):
    plan: Plan | None = None  # by default it serves the open game night
    address: Address | None = None


@dataclass
class Home(Destination):
    table: HomeTable


@dataclass
class Standings(Destination):
    evening: Evening


@dataclass
class Replay(Destination):
    replay: replay.Replay
    # These open the hands on either side of it in a list.
    earlier: Callable[[], object] | None = None
    later: Callable[[], object] | None = None
    caption: str = ""  # in place of its number in History
    decision: int | None = None  # to open on, in place of playing from the deal


@dataclass
class Daily(Destination):
    day: date | None = None
    practice: bool = False  # which try to show, where there are both


@dataclass
class Retry(Destination):
    spot: HomeRecord
    seen: Seen = ()  # the hands that the coach knew then


@dataclass
class CasinoRetry(Destination):
    spot: CasinoView


@dataclass
class Reads(Destination):
    seen: Seen
    person: Profile  # whose leaks come first


@dataclass
class Drill(Destination):
    """Betting spots of the kind in which a trait shows."""

    rules: Rules
    trait: Trait


@dataclass
class Learn(Destination):
    game: Game


@dataclass
class Help(Destination):
    topic: Topic = None


@dataclass
class Discard(Destination):
    """The question before typed work is lost."""

    work: str
    command: Callable[[], object]


def after(evening: Evening) -> Destination:
    """Where a table leads once it is closed."""
    if evening.plan.kind is TableKind.CIRCUIT:
        return Visited() if evening.obstacle is Obstacle.OVER else Circuit()
    if evening.plan.kind is TableKind.DAILY and (challenge := evening.plan.challenge):
        return Daily(day_of(challenge), is_practice(challenge))
    return Standings(evening)


def experts_way(card: Scorecard, number: int) -> Replay:
    """With one hand of a Daily deal."""
    assert card.par
    watched = replay.replay_of(card.par[number - 1].record, from_file=False)
    return Replay(watched, caption=f"Expert’s way with hand {number}")
