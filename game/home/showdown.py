"""Who wins: the one place that turns cards, rules and declares into shares of a pot.

`verdicts` settles one pot and says why; `shares` settles many at once, from `claims`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import ArrayLike, NDArray

from game.cards import Card
from game.home.rules import Rules
from game.home.sides import Reason, Side
from game.layouts import MIDDLE
from game.ranking import RankedHand, single, wild_cards
from game.ranking.batch import Values, grid_values, row_values
from game.ranking.naming import deciding_kickers
from game.ranking.values import ABOVE_EVERY_HIGH, WORST_QUALIFYING_LOW
from game.ranking.variants import Use, Variant

Board = Mapping[Any, Card]  # the face-up cards, by place
Claims = NDArray[np.int32]
_Ranking = Callable[[Sequence[Card], Sequence[Card], Use, frozenset[Card]], RankedHand | None]

DECLARED = {Side.HIGH: 1, Side.LOW: 2, Side.BOTH: 3}


class Verdict(Struct, frozen=True):
    """Who takes a pot, or one half of it, and why."""

    side: Side
    winners: tuple[int, ...]
    reason: Reason = Reason.BEST
    failed: tuple[int, ...] = ()  # the seats whose "both" failed in this pot
    kicker: int | None = None  # the rank that beat the next best hand of the same name


def wilds_of(rules: Rules, hole: Sequence[Card], board: Board) -> frozenset[Card]:
    return wild_cards(hole, board, rules.wild, rules.wild_ranks)


def best_high(rules: Rules, hole: Sequence[Card], board: Board, line: str | None = None) -> RankedHand:
    """On the line of that name, or on the first of the best lines. It may have under five cards."""
    hand = _best(rules, tuple(hole), tuple(board.items()), single.best_high, line)
    assert hand is not None
    return hand


def best_low(rules: Rules, hole: Sequence[Card], board: Board, line: str | None = None) -> RankedHand | None:
    """None if low is not played, if there are not five cards yet, or if no low qualifies."""
    hand = _best(rules, tuple(hole), tuple(board.items()), single.best_low, line) if rules.plays_low else None
    return None if hand and rules.qualifier and hand.value < WORST_QUALIFYING_LOW else hand


def low_draw(rules: Rules, hole: Sequence[Card], board: Board, line: str | None = None) -> RankedHand | None:
    """The best low of different ranks, made or in the making, as in `7-4-2-A-?`. None if none can come."""
    return _best(rules, tuple(hole), tuple(board.items()), None, line) if rules.plays_low else None


def verdicts(
    rules: Rules,
    holes: Mapping[int, Sequence[Card]],
    board: Board,
    declared: Mapping[int, Side] | None = None,
) -> tuple[Verdict, ...]:
    """One pot among the seats of `holes`. One verdict takes it all; two are its high and low halves."""
    seats = sorted(holes)
    highs = {seat: best_high(rules, holes[seat], board).value for seat in seats if rules.plays_high}
    lows = {seat: low.value for seat in seats if (low := best_low(rules, holes[seat], board))}
    if declared:
        return _after_declare(highs, lows, {seat: declared[seat] for seat in seats})
    return _halves(highs, lows, Reason.NO_LOW if rules.plays_low and not lows else Reason.BEST)


def claims(rules: Rules, holes: ArrayLike, boards: ArrayLike) -> Claims:
    """By [half, deal], for each hole on the whole board in the same row. Either may be a single row.

    A pot has one half or two, and each goes to the highest claim. Every low outranks every high, and a hand
    without a qualifying low claims the low half with its high.
    """
    return _as_claims(rules, row_values(_variant(rules), holes, boards))


def grid_claims(rules: Rules, holes: ArrayLike, boards: ArrayLike) -> Claims:
    """By [half, board, hole]. Where a hole and a board share a card, the claim means nothing."""
    return _as_claims(rules, grid_values(_variant(rules), holes, boards))


def seat_claims(rules: Rules, holes: Sequence[ArrayLike], boards: ArrayLike) -> Claims:
    """By [half, seat, deal], from the holes of each seat."""
    return np.stack(np.broadcast_arrays(*(claims(rules, hole, boards) for hole in holes)), axis=1)


def is_low(claim: Claims) -> NDArray[np.bool_]:
    return claim >= ABOVE_EVERY_HIGH


def shares(claims: Claims, declared: ArrayLike | None = None) -> NDArray[np.float64]:
    """Each seat's fraction of one pot, by [seat, ...], from claims by [half, seat, ...].

    `declared` holds codes of `DECLARED`, and is broadcast to fit.
    """
    if declared is None:
        return _divided(_best_claims(claims)) / len(claims)
    codes = np.broadcast_to(declared, np.broadcast_shapes(np.shape(declared), claims.shape[1:]))
    high, low, both = (codes == DECLARED[side] for side in Side)
    leaders = _best_claims(claims * np.stack([high | both, low | both]))
    succeeds = (leaders & (leaders.sum(axis=1, keepdims=True) == 1)).all(axis=0)
    cards_speak = both & ~(high | low).any(axis=0)
    winners = _best_claims(claims * (np.stack([high, low]) | cards_speak)) & ~succeeds.any(axis=0) | succeeds
    halves: NDArray[np.int64] = np.maximum(winners.any(axis=1).sum(axis=0), 1)
    return _divided(winners) / halves


@lru_cache(maxsize=2048)
def _best(
    rules: Rules,
    hole: tuple[Card, ...],
    face_up: tuple[tuple[str, Card], ...],
    rank: _Ranking | None,
    line: str | None,
) -> RankedHand | None:
    if line is None:
        hands = (_best(rules, hole, face_up, rank, name) for name in rules.board.line_names)
        return max(filter(None, hands), key=lambda hand: hand.value, default=None)
    board, places = dict(face_up), rules.board.line(line)
    shared = [board[place] for place in places if place in board]
    rank = rank or partial(single.low_draw, to_come=len(places) - len(shared), qualifier=rules.qualifier)
    hand = rank(hole, shared, rules.use, wilds_of(rules, hole, board))
    return hand and replace(hand, line=line, places=places)


def _after_declare(
    highs: dict[int, int], lows: dict[int, int], declared: dict[int, Side]
) -> tuple[Verdict, ...]:
    def going(values: dict[int, int], *sides: Side) -> dict[int, int]:
        return {seat: value for seat, value in values.items() if declared[seat] in sides}

    both = tuple(going(highs, Side.BOTH))
    leaders = _leaders(going(highs, Side.HIGH, Side.BOTH)), _leaders(going(lows, Side.LOW, Side.BOTH))
    for seat in both:
        if leaders == ((seat,), (seat,)):
            return (
                Verdict(Side.BOTH, (seat,), Reason.BOTH_WAYS, tuple(each for each in both if each != seat)),
            )
    if len(both) == len(declared):
        return _halves(highs, lows, Reason.CARDS_SPEAK, both)
    highs, lows = going(highs, Side.HIGH), going(lows, Side.LOW)
    return _halves(highs, lows, Reason.BEST if highs and lows else Reason.ONE_SIDE, both)


def _halves(
    highs: dict[int, int], lows: dict[int, int], reason: Reason, failed: tuple[int, ...] = ()
) -> tuple[Verdict, ...]:
    found = []
    if highs:
        kickers = deciding_kickers(max(highs.values()), highs.values())
        found.append(Verdict(Side.HIGH, _leaders(highs), reason, failed, kickers[-1] if kickers else None))
    if lows:
        found.append(Verdict(Side.LOW, _leaders(lows), reason, failed))
    return tuple(found)


def _leaders(values: dict[int, int]) -> tuple[int, ...]:
    return tuple(seat for seat, value in values.items() if value == max(values.values()))


def _best_claims(claims: Claims) -> NDArray[np.bool_]:
    best: NDArray[np.bool_] = claims == np.maximum(claims.max(axis=1, keepdims=True), 1)
    return best


def _divided(winners: NDArray[np.bool_]) -> NDArray[np.float64]:
    """How many halves each seat takes, from the winners by [half, seat, ...]."""
    taken: NDArray[np.float64] = (winners / np.maximum(winners.sum(axis=1, keepdims=True), 1)).sum(axis=0)
    return taken


def _as_claims(rules: Rules, values: Values) -> Claims:
    if rules.qualifier:
        np.maximum(values[0], values[1], out=values[1])
    return values


@lru_cache(maxsize=64)
def _variant(rules: Rules) -> Variant:
    board = rules.board
    return Variant(
        lines=board.line_indexes,
        use=rules.use,
        wild=rules.wild,
        middle=board.places.index(MIDDLE) if board.has_middle else -1,
        wild_ranks=rules.wild_ranks,
        high=rules.plays_high,
        low=rules.plays_low,
        qualifier=rules.qualifier,
    )
