"""What a running table can be told, and why it may refuse. A command is sent as JSON just as it is."""

from enum import StrEnum

from msgspec import Struct

from game.home import Action
from game.home.seating import Player
from game.home.sides import Side
from game.play.plan import Options, TableStakes

HOST = ""  # in place of a player's id: whoever runs the table, and sees only what an onlooker does


class Refusal(StrEnum):
    NOT_SEATED = "not-seated"
    STALE = "stale"
    HOST_ONLY = "host-only"
    NOT_NOW = "not-now"
    NOT_ALLOWED = "not-allowed"
    BAD_AMOUNT = "bad-amount"
    BAD_NAME = "bad-name"
    NAME_TAKEN = "name-taken"
    SEAT_TAKEN = "seat-taken"
    TABLE_FULL = "table-full"
    ENTRY_CLOSED = "entry-closed"
    TOO_FEW = "too-few"
    LAST_PERSON = "last-person"


class _Command(Struct, frozen=True, tag_field="do", tag=True, forbid_unknown_fields=True):
    pass


class Act(_Command, frozen=True):
    action: Action
    to: int | None = None  # the whole wager of a bet or raise, by default the least


class Declare(_Command, frozen=True):
    side: Side


class Pick(_Command, frozen=True):
    place: str


class ActAhead(_Command, frozen=True):
    """Check or fold when the turn comes, unless the price changes first. Nobody else can tell."""

    chosen: bool = True


class Peek(_Command, frozen=True):
    """The sender has seen their cards, so nothing can be taken back. It needs no revision, and uses none."""


class TakeHint(_Command, frozen=True):
    """The sender is about to see the coach's advice on their decision, which then earns nothing."""


class TakeBack(_Command, frozen=True):
    pass


class Show(_Command, frozen=True):
    """Turn up the cards that won uncontested."""


class SeeRest(_Command, frozen=True):
    """Turn up what would have come."""


class DealOn(_Command, frozen=True):
    """Deal the next hand, or ask its dealer to call the game."""


class CallGame(_Command, frozen=True):
    name: str


class Rebuy(_Command, frozen=True):
    amount: int


class SitOut(_Command, frozen=True):
    """Any hand that the player is dealt is folded in its turn."""

    out: bool = True


class Leave(_Command, frozen=True):
    pass


class For(_Command, frozen=True):
    """The host does for a person or a bot what a player may do for themselves."""

    player: str
    command: Rebuy | SitOut | Leave


class ActBlind(_Command, frozen=True):
    """For one who is away: check if free or else fold; declare high; take the first choice."""

    player: str
    fold: bool = False  # even if checking is free


class UsePhone(_Command, frozen=True):
    player: str
    on: bool = True


class Join(_Command, frozen=True):
    """One who comes in mid-hand waits for the next deal, as does one on a phone while any cards are out."""

    player: Player
    position: int | None = None  # by default their old one, or the roomiest
    buy_in: int | None = None  # by default the table's, or nothing more for one who returns with chips
    on_phone: bool = False


class Reseat(_Command, frozen=True):
    """Whoever sits there changes places with the player."""

    player: str
    position: int


class Rename(_Command, frozen=True):
    player: str
    name: str


class SetStakes(_Command, frozen=True):
    stakes: TableStakes  # in a freeze-out, those of the first level


class SetOptions(_Command, frozen=True):
    """They include the games allowed. Those that concern the cards apply from the next deal."""

    options: Options


class LastRound(_Command, frozen=True):
    """Everyone deals once more."""

    called: bool = True


class Misdeal(_Command, frozen=True):
    pass


SeatCommand = (
    Act
    | Declare
    | Pick
    | ActAhead
    | Peek
    | TakeHint
    | TakeBack
    | Show
    | SeeRest
    | DealOn
    | CallGame
    | Rebuy
    | SitOut
    | Leave
)
AboutPlayer = For | ActBlind | UsePhone | Reseat | Rename
HostCommand = AboutPlayer | Join | SetStakes | SetOptions | LastRound | Misdeal
Command = SeatCommand | HostCommand
