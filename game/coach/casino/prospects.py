"""How a bankroll is likely to fare under perfect play, without the bonus.

The same 5,000 seeded sessions, drawn from the exact outcome table, serve every bankroll, so the picture
moves smoothly with a slider. A session stops when it cannot cover a hand. Until then every bet is taken
to be affordable, and a loss stops at zero.
"""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from msgspec import Struct

from game.casino import PayTable, Stakes
from game.casino.solver import DEALS, analyze
from game.casino.solver.rows import Ints
from game.errors import InputError

FEWEST_HANDS, MOST_HANDS = 50, 1_000
PERCENTILES = (5, 25, 50, 75, 95)
_SESSIONS = 5_000
_STEPS = 50


class Outlook(Struct, frozen=True):
    """`bands` maps a percentile to the bankroll in cents after each number of `hands`."""

    hands: tuple[int, ...]
    bands: Mapping[int, tuple[int, ...]]
    broke: tuple[float, ...]  # the chance of having gone broke by then
    chance_ahead: float

    @property
    def chance_broke(self) -> float:
        return self.broke[-1]


def outlook(paytable: PayTable, ante: int, bankroll: int, hands: int) -> Outlook:
    if not FEWEST_HANDS <= hands <= MOST_HANDS:
        raise InputError(f"An outlook covers {FEWEST_HANDS} to {MOST_HANDS:,} hands.")
    if ante <= 0 or bankroll < 0:
        raise InputError("The ante must be above zero, and the bankroll cannot be below it.")
    won = sessions(paytable.pays, paytable.cap)[:, : hands + 1]
    short = won < -((bankroll - Stakes(ante).bankroll_needed) // ante)
    each, first = np.arange(_SESSIONS), short.argmax(axis=1)
    stops = np.where(short[each, first], first, hands + 1)
    marks = np.arange(_STEPS + 1) * hands // _STEPS
    antes = won[each, np.minimum(marks[:, None], stops)]
    money = np.maximum(0, bankroll + ante * np.sort(antes).astype(np.int64))
    return Outlook(
        hands=tuple(marks.tolist()),
        bands={share: tuple(money[:, share * _SESSIONS // 100].tolist()) for share in PERCENTILES},
        broke=tuple((stops <= marks[:, None]).mean(axis=1).tolist()),
        chance_ahead=float((money[-1] > bankroll).mean()),
    )


@lru_cache(maxsize=1)
def sessions(pays: tuple[int, ...], cap: int) -> Ints:
    """[session, hands played]: antes won so far. 1,000 wins at the pay limit still fit 32 bits."""
    outcomes = sorted(analyze(PayTable(pays=pays, cap=cap)).outcomes, key=lambda outcome: outcome.net)
    nets = np.array([outcome.net for outcome in outcomes], np.int32)
    running = np.cumsum([outcome.deals for outcome in outcomes])
    rng = np.random.default_rng(0)
    won = np.zeros((_SESSIONS, MOST_HANDS + 1), np.int32)
    for hand in range(1, MOST_HANDS + 1):
        # Evenly spaced deals, shared out at random, come closer to the true mix than free draws.
        deals = (np.arange(_SESSIONS) * DEALS + rng.integers(DEALS)) // _SESSIONS
        won[:, hand] = rng.permutation(nets[running.searchsorted(deals, side="right")])
    return won.cumsum(axis=1, out=won)
