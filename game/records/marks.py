"""What the coach made of the decisions in a finished hand, in both games."""

from collections.abc import Iterable

from msgspec import Struct

from game.coach.casino.words import small_amount
from game.coach.home.words import rough_dollars
from game.home import Action
from game.records.reader import Read
from game.records.results import Game

MISTAKE = "mistake"
CORRECT = ("best", "fine")

_PUTTING_IN = (Action.BET, Action.RAISE)


class Mark(Struct, frozen=True):
    """`decision` is an index into the record's decisions. `cost` is an expected value, in cents."""

    game: Game
    decision: int
    stage: str
    choice: str
    best: str
    cost: float
    verdict: str

    @property
    def is_mistake(self) -> bool:
        return self.verdict == MISTAKE

    @property
    def deed(self) -> str:
        """`Loose call after Left`, or `1× on Down`."""
        if self.game is Game.CASINO:
            return f"{_named(self.choice).capitalize()} on {self.stage.title()}"
        if not self.is_mistake:
            deed = self.choice.capitalize()
        elif self.choice == Action.FOLD:
            deed = "Tight fold"
        elif self.best in _PUTTING_IN:
            deed = f"Missed {self.best}"
        else:
            deed = f"Loose {self.choice}"
        return f"{deed} after {self.stage.title()}"

    @property
    def price(self) -> str:
        """The casino's costs are exact; the home game's are estimates."""
        if self.game is Game.CASINO:
            return f"cost {small_amount(self.cost)}"
        return f"cost about {rough_dollars(self.cost)}"

    @property
    def better(self) -> str:
        return _named(self.best)


class Marking(Struct, frozen=True):
    """Where the coach has got to with one person's hand. A game night's hands are never graded."""

    is_done: bool
    is_game_night: bool
    marks: tuple[Mark, ...]


def marking_of(read: Read, profile_id: int, hand_id: int) -> Marking:
    """A game night's hand has no marks, which could give away cards that stayed hidden."""
    for game, is_done, is_game_night in read(
        "SELECT game, luck IS NOT NULL, tables.profile_id IS NULL FROM results "
        "JOIN hands ON hands.id = hand_id JOIN tables ON tables.id = table_id "
        "WHERE hand_id = ? AND results.profile_id = ?",
        hand_id,
        profile_id,
    ):
        marks = () if is_game_night else _marks_of(read, profile_id, Game(game), hand_id)
        return Marking(bool(is_done), bool(is_game_night), marks)
    return Marking(is_done=False, is_game_night=False, marks=())


def _marks_of(read: Read, profile_id: int, game: Game, hand_id: int) -> tuple[Mark, ...]:
    """In the order played."""
    rows = read(
        "SELECT decision, CAST(stage AS TEXT), CAST(choice AS TEXT), CAST(best AS TEXT), "
        "CAST(coalesce(cost, 0) AS REAL), verdict FROM grades "
        "WHERE hand_id = ? AND +profile_id = ? ORDER BY decision",  # the plus keeps SQLite on the primary key
        hand_id,
        profile_id,
    )
    return tuple(Mark(game, *row) for row in rows)


def costliest(marks: Iterable[Mark]) -> Mark | None:
    """The mistake that cost the most, if there was any."""
    return max((mark for mark in marks if mark.is_mistake), key=lambda mark: mark.cost, default=None)


def _named(choice: str) -> str:
    return choice.replace("x", "×")
