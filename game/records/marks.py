"""What the coach made of the decisions in a finished hand, in both games."""

from collections.abc import Iterable

from msgspec import Struct

from game.records.codec import decode
from game.records.reader import Query
from game.records.results import Game

MISTAKE = "mistake"
CORRECT = ("best", "fine")


class Mark(Struct, frozen=True):
    """`decision` is an index into the record's decisions. `cost` is an expected value, in cents."""

    game: Game
    decision: int
    stage: tuple[str, ...]  # the casino's bet, or the places turned for a home round
    choice: str
    best: str
    cost: float
    verdict: str

    @property
    def is_mistake(self) -> bool:
        return self.verdict == MISTAKE


class Marking(Struct, frozen=True):
    """Where the coach has got to with one person's hand. A game night's hands are never graded."""

    is_done: bool
    is_game_night: bool
    marks: tuple[Mark, ...]


def marking_of(read: Query, profile_id: int, hand_id: int) -> Marking:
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


def _marks_of(read: Query, profile_id: int, game: Game, hand_id: int) -> tuple[Mark, ...]:
    """In the order played."""
    rows = read(
        "SELECT decision, CAST(stage AS TEXT), CAST(choice AS TEXT), CAST(best AS TEXT), "
        "CAST(coalesce(cost, 0) AS REAL), verdict FROM grades "
        "WHERE hand_id = ? AND +profile_id = ? ORDER BY decision",  # the plus keeps SQLite on the primary key
        hand_id,
        profile_id,
    )
    return tuple(Mark(game, at, _stage(stage), *rest) for at, stage, *rest in rows)


def costliest(marks: Iterable[Mark]) -> Mark | None:
    """The mistake that cost the most, if there was any."""
    return max((mark for mark in marks if mark.is_mistake), key=lambda mark: mark.cost, default=None)


def _stage(stored: str) -> tuple[str, ...]:
    places = decode(stored, tuple[str, ...])
    return (stored,) if places is None else places
