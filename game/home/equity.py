"""Each hand's share of the pot if nobody folds: exact where that is quick, and otherwise from a sample."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.cards import DECK, Card, known, refuse_repeats
from game.chances import percent
from game.errors import InputError
from game.home import showdown
from game.home.rules import MAX_SEATS, MIN_SEATS, Rules
from game.layouts import MIDDLE

DEFAULT_DEALS = 100_000
MAX_DEALS = 10_000_000
Z_95 = 1.96

Cards = NDArray[np.uint8]

_QUICK_RANKINGS = 2_500_000
_BATCH = 50_000


class Chances(Struct, frozen=True):
    equity: float  # the average share of the pot
    win: float  # how often the hand takes the whole pot
    tie: float  # how often it takes part of the pot
    high: float = 0  # how often it has the best high, a tie counting as its share
    low: float = 0  # the same for the best low, which may need to qualify
    scoop: float = 0  # `win`, by the name that it has in high-low


class Odds(Struct, frozen=True):
    hands: tuple[Chances, ...]  # the hands given, then each unknown opponent
    exact: bool
    margin: float  # half the widest 95% interval of any equity; 0 when exact
    deals: int


def odds(
    rules: Rules,
    holes: Sequence[Sequence[Card | None]],
    cross: Sequence[Card | None],
    opponents: int = 0,
    deals: int = DEFAULT_DEALS,
    seed: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Odds:
    """None is an unknown card. `cross` lists the board in the order of `rules.places`. Cards speak.

    `progress` is told how many deals each batch held.
    """
    _check(rules, holes, cross, opponents, deals)
    holes = [*holes, *[(None,) * rules.hole_cards] * opponents]
    slots = (*cross, *chain(*holes))
    refuse_repeats(slots)
    unseen = unseen_cards(known(slots))
    groups = _unknown_groups(rules, slots)
    count, left = 1, len(unseen)
    for group in groups:
        count, left = count * math.comb(left, len(group)), left - len(group)
    exact = count * len(holes) <= _QUICK_RANKINGS
    count = count if exact else deals
    open_slots = list(chain(*groups))
    batches = _every_draw(unseen, groups) if exact else _random_draws(unseen, len(open_slots), deals, seed)

    totals = np.zeros((6, len(holes)))
    for draws in batches:
        cards = np.tile(np.array([card or 0 for card in slots], np.uint8), (len(draws), 1))
        cards[:, open_slots] = draws
        dealt = np.split(cards[:, len(cross) :], len(holes), axis=1)
        claims = showdown.seat_claims(rules, dealt, cards[:, : len(cross)])
        halves = [showdown.shares(half[None]) for half in claims]
        shares = np.mean(halves, axis=0)
        high, low = halves[0] * rules.plays_high, halves[-1] * showdown.is_low(claims[-1])
        totals += [part.sum(axis=1) for part in (shares**2, shares, shares == 1, shares % 1 > 0, high, low)]
        if progress:
            progress(len(draws))
    # Hands with no known card have the same chances, so they share their samples.
    if blank := [index for index, hole in enumerate(holes) if not known(hole)]:
        totals[:, blank] = totals[:, blank].mean(axis=1, keepdims=True)
    squares, equity, wins, *others = totals / count
    # The added 1 / count keeps a sample that never saw an upset from claiming certainty.
    spread = float((squares - equity**2).max()) + 1 / count
    hands = np.stack([equity, wins, *others, wins], axis=1).tolist()
    margin = 0.0 if exact else min(1.0, Z_95 * math.sqrt(spread / count))
    return Odds(tuple(Chances(*hand) for hand in hands), exact, margin, count)


def margin_percent(result: Odds) -> str:
    return percent(max(result.margin, 0.0001), 2, certain=True)


def unseen_cards(seen: Sequence[int]) -> Cards:
    unseen = np.ones(len(DECK), bool)
    unseen[list(seen)] = False
    return unseen.nonzero()[0].astype(np.uint8)


def _check(
    rules: Rules,
    holes: Sequence[Sequence[Card | None]],
    cross: Sequence[Card | None],
    opponents: int,
    deals: int,
) -> None:
    if len(cross) != len(rules.places):
        raise InputError(f"The board has {len(rules.places)} cards, not {len(cross)}.")
    if opponents < 0:
        raise InputError("The number of unknown opponents cannot be negative.")
    if not MIN_SEATS <= len(holes) + opponents <= MAX_SEATS:
        raise InputError(
            f"Odds need {MIN_SEATS} to {MAX_SEATS} hands, counting unknown opponents, "
            f"not {len(holes) + opponents}."
        )
    for number, hole in enumerate(holes, 1):
        if len(hole) != rules.hole_cards:
            raise InputError(f"Hand {number} has {len(hole)} cards; the rules deal {rules.hole_cards}.")
    if not 1 <= deals <= MAX_DEALS:
        raise InputError(f"The sample must be from 1 to {MAX_DEALS:,} deals.")


def _unknown_groups(rules: Rules, slots: Sequence[Card | None]) -> list[list[int]]:
    """The unknown slots, in groups whose order does not matter: a hole, or places on the same lines."""
    places, size = rules.places, rules.hole_cards
    alike: dict[tuple[bool, ...], list[int]] = {}
    for place in sorted(dict.fromkeys(chain(*rules.lines)), key=lambda place: place == MIDDLE):
        alike.setdefault((place == MIDDLE, *(place in line for line in rules.lines)), []).append(
            places.index(place)
        )
    groups = [
        *alike.values(),
        *(list(range(start, start + size)) for start in range(len(places), len(slots), size)),
    ]
    return [unknown for group in groups if (unknown := [slot for slot in group if slots[slot] is None])]


def _every_draw(unseen: Cards, groups: Sequence[Sequence[int]]) -> Iterator[Cards]:
    draws = np.zeros((1, 0), np.uint8)
    for group in groups:
        free = np.ones((len(draws), len(unseen)), bool)
        np.put_along_axis(free, draws, False, axis=1)
        left = free.nonzero()[1].astype(np.uint8).reshape(len(draws), -1)
        choices = np.fromiter(chain.from_iterable(combinations(range(left.shape[1]), len(group))), np.uint8)
        added = left[:, choices].reshape(-1, len(group))
        draws = np.hstack([draws.repeat(len(choices) // len(group), axis=0), added])
    for start in range(0, len(draws), _BATCH):
        yield unseen[draws[start : start + _BATCH]]


def _random_draws(unseen: Cards, size: int, deals: int, seed: int | None) -> Iterator[Cards]:
    generator = np.random.default_rng(None if seed is None else [abs(seed), seed < 0])
    for start in range(0, deals, _BATCH):
        yield generator.permuted(np.tile(unseen, (min(_BATCH, deals - start), 1)), axis=1)[:, :size]
