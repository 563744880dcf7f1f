"""What one viewer is told of a running table. None of it is ahead of the screen."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from game.events import Step
from game.home import Action, View
from game.home.sides import Side
from game.play.evening import Evening


class Cursor(Struct, frozen=True):
    """A place among a table's steps. The edition changes whenever they are replaced instead of added to."""

    edition: int
    played: int


class SpokenMove(StrEnum):
    """What can be taken back besides an action."""

    DECLARE = "declare"
    GAME = "game"


class Forfeit(Enum):
    """What closing a solo table would do with its person's hand."""

    NOTHING = auto()
    FOLD = auto()
    PLAY_OUT = auto()


class May(Struct, frozen=True, omit_defaults=True):
    """The commands that are open to the viewer now."""

    act: tuple[Action, ...] = ()  # the view has the range of a bet or raise
    declare: tuple[Side, ...] = ()
    pick: tuple[str, ...] = ()
    act_ahead: Action | None = None
    peek: bool = False
    take_back: Action | SpokenMove | None = None
    show: bool = False
    see_rest: bool = False
    deal_on: bool = False
    call_game: tuple[str, ...] = ()  # the names of `evening.games`
    rebuy: tuple[int, int] | None = None  # the least and the most
    sit_out: bool = False  # or back in
    leave: bool = False
    # These are the host's.
    rearrange: bool = False  # move seats, set the stakes, call the last round
    join: bool = False
    misdeal: bool = False

    @property
    def decide(self) -> bool:
        return bool(self.act or self.declare or self.pick)


class Snapshot(Struct, frozen=True):
    revision: int  # the viewer's own: to be sent with their next command
    cursor: Cursor
    view: View
    evening: Evening
    may: May
    acting_ahead: bool
    caller: str | None  # the dealer who has been asked to call the game
    last_hand: View | None  # how the one before this ended
    steps: tuple[Step[View], ...] = ()  # since the cursor given, or since the deal if that is out of date

    def stack_of(self, player_id: str) -> int:
        """The chips behind, as the screen has them."""
        stacks = dict(zip(self.view.players, self.view.stacks, strict=True))
        return stacks.get(player_id, self.evening.seating.chair_of(player_id).stack)
