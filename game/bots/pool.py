"""The *pool*: a fixed list of holes that stands in for every hand that an opponent might hold.

Ranking it uses only the face-up cards, so one ranking serves every bot at the table.
"""

import math
from functools import cache, cached_property, lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from game.bots.buckets import Floats, Ints, buckets_of
from game.bots.strength import Board, board_in_round, dealt_out
from game.cards import DECK, known
from game.home import Rules, View, showdown
from game.home.equity import Cards, unseen_cards

_STEPS = 256  # of strength, where that is sorted by counting
_CARD_BITS = 1 << np.arange(len(DECK))


class Detail(Struct, frozen=True):
    holes: int
    runs: int  # of completions; each run puts every unseen card once in every face-down place


ROUGH = Detail(320, 1)  # for rules of thumb, and for learning from a finished hand
USUAL = Detail(960, 1)
FINE = Detail(2400, 2)  # for the coach, whose figures are shown


class Ranking:
    """The holes of the pool that the face-up cards leave possible, on completions of the board."""

    def __init__(self, rules: Rules, board: Board, detail: Detail) -> None:
        self._rules, self._board = rules, board
        every_hole, masks = pool(rules.hole_cards, detail.holes)
        (self.numbers,) = (masks & card_masks(known(board)) == 0).nonzero()  # of these holes in the pool
        self.holes, self.hole_masks = every_hole[self.numbers], masks[self.numbers]
        unseen, missing = unseen_cards(known(board)), board.count(None)
        self.boards = dealt_out(
            board, unseen, 0, (1, len(unseen), detail.runs * len(unseen))[min(missing, 2)]
        )
        self.board_masks = card_masks(self.boards)
        self.fits = self.board_masks[:, None] & self.hole_masks == 0  # [board, hole]
        self.claims = showdown.grid_claims(rules, self.holes, self.boards)  # [half, board, hole]
        self.half_strengths = _shares_beaten(self.claims, self.fits)
        self.strengths = self._final.sum(axis=0) / np.maximum(1, self.fits.sum(axis=0), dtype=np.float32)
        self._in_order = np.sort(self.strengths)
        self.buckets = np.zeros(detail.holes, np.int16)  # by number in the pool
        self.buckets[self.numbers] = buckets_of(self.percentile(self.strengths))

    def percentile(self, strength: ArrayLike) -> Floats:
        """The share of these holes that are weaker, with equals counting half."""
        below, up_to = (self._in_order.searchsorted(strength, side) for side in ("left", "right"))
        return np.asarray((below + up_to) / (2 * len(self._in_order)))

    @property
    def _final(self) -> Floats:
        """By [board, hole]. It is not kept, being a quarter of a ranking's memory and quick to make."""
        return np.asarray(self.half_strengths.sum(axis=0) / len(self.claims))

    @cached_property
    def final_buckets(self) -> Ints:
        """By [board, hole]."""
        return buckets_of(self._final) if len(self.claims) == 1 else _buckets_by_board(self._final, self.fits)

    @cached_property
    def midway_buckets(self) -> Ints:
        """By [board, hole], in the rounds between this one and the last."""
        changes = (self._final - self.strengths) * self.fits
        return _buckets_by_board(self.strengths + self.midway(changes), self.fits)

    def midway(self, changes: Floats) -> Floats:
        """How much of each board's change in strength shows in the rounds before the last.

        Ranking every partial board would cost too much. Instead a strength goes part of the way to where it
        will end, and is misled by part of another board's change, as a random walk is.
        """
        shown = _shown_midway(self._rules, len(known(self._board)))
        return np.asarray(shown * changes + math.sqrt(shown * (1 - shown)) * np.roll(changes, 1, axis=0))


@lru_cache(maxsize=16)
def ranking(rules: Rules, board: Board, detail: Detail) -> Ranking:
    return Ranking(rules, board, detail)


def rankings(view: View, rounds: int, detail: Detail) -> list[Ranking]:
    """One for each of the hand's first rounds."""
    return [ranking(view.rules, board_in_round(view, index), detail) for index in range(rounds)]


@cache
def pool(hole_cards: int, count: int) -> tuple[Cards, Ints]:
    """The holes and their masks. They are cut from whole shuffles, to use all cards evenly."""
    in_a_shuffle = len(DECK) // hole_cards
    decks = np.tile(unseen_cards(()), (count // in_a_shuffle + 1, 1))
    shuffles = np.random.default_rng(0).permuted(decks, axis=1)
    holes = shuffles[:, : in_a_shuffle * hole_cards].reshape(-1, hole_cards)[:count]
    return holes, card_masks(holes)


def card_masks(rows: ArrayLike) -> Ints:
    """Each row of cards as one bit for each card."""
    return np.asarray(_CARD_BITS.take(np.asarray(rows, np.intp)).sum(axis=-1))


def _shares_beaten(claims: showdown.Claims, fits: NDArray[np.bool_]) -> Floats:
    """The share of the fitting claims in its row that each one beats. It is 0 where it does not fit."""
    size, count = claims.shape[-1], claims.size
    # Sorting claims that carry their own positions is quicker than argsort.
    keys = np.left_shift(claims * fits, 32, dtype=np.int64)
    keys += np.arange(count).reshape(claims.shape)
    keys.sort()
    ranked, order = keys.ravel() >> 32, keys.ravel() & 0xFFFFFFFF
    is_start = np.empty(count + 1, bool)
    np.not_equal(ranked[1:], ranked[:-1], out=is_start[1:-1])
    is_start[::size] = True
    (bounds,) = is_start.nonzero()
    lengths = np.diff(bounds)
    places = np.empty(count, np.float32)
    # Equal claims share the middle of their run.
    places[order] = (bounds[:-1].astype(np.float32) + lengths.astype(np.float32) / 2).repeat(lengths)
    row_ends = np.arange(size, count + 1, size, dtype=np.float32).reshape(*claims.shape[:-1], 1)
    stronger = (row_ends - places.reshape(claims.shape)) / fits.sum(axis=-1, keepdims=True, dtype=np.float32)
    return np.asarray((1 - stronger) * fits)


def _buckets_by_board(strengths: Floats, fits: NDArray[np.bool_]) -> Ints:
    """From strengths by [board, hole], which may stray a little beyond 0 and 1."""
    steps = ((strengths + 0.5) * (_STEPS / 2)).astype(np.intp).clip(1, _STEPS - 1) * fits
    steps += _STEPS * np.arange(len(steps))[:, None]
    counts = np.bincount(steps.ravel(), minlength=_STEPS * len(steps)).reshape(-1, _STEPS)
    counts[:, 0] = 0
    up_to = counts.cumsum(axis=1)
    return np.asarray(buckets_of((up_to - counts / 2) / up_to[:, -1:]).take(steps))


@lru_cache(maxsize=64)
def _shown_midway(rules: Rules, face_up: int) -> float:
    """The share of what is still hidden that the rounds before the last see, on average."""
    # A card counts once for each line that it is on.
    weights = [sum(place in line for line in rules.lines for place in places) for places in rules.rounds]
    now = np.cumsum([len(places) for places in rules.rounds]).searchsorted(face_up, "right")
    *between, everything = np.cumsum(weights[now:])
    return float(np.mean(between) / everything)
