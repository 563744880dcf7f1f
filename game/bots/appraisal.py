"""Expert's opinion of a spot, for the coach."""

import random
from collections.abc import Iterable

from msgspec import Struct

from game.bots.bot import Choice, Mix, aggressive, passive
from game.bots.declaring import must_declare
from game.bots.expert import mixed
from game.bots.lookahead import declare_worth, worth
from game.bots.pool import FINE
from game.bots.reads import Reads
from game.bots.sizing import usual_amounts
from game.home import Action, View


class Appraisal(Struct, frozen=True):
    """Every figure is an estimate, and all come from one calculation."""

    chance: float  # the share of the pot if everyone still in shows down
    values: dict[Choice, float]  # what each legal choice gains over folding, in cents
    mix: Mix  # how often Expert makes each legal choice
    choice: Choice  # the one that Expert makes most often
    wagers: dict[int, float] = {}  # what a bet or raise to each amount gains
    amount: int = 0  # the best of the usual sizes, whose gain is in `values`


def appraise(
    view: View, rng: random.Random, reads: Reads | None = None, amounts: Iterable[int] = ()
) -> Appraisal:
    """`view` is that of the seat to act. `amounts` are valued as well as the usual sizes.

    Without `reads`, the opponents are strangers. The samples are fixed, so `rng` changes nothing.
    """
    if not view.legal:
        raise ValueError("Only the view of the seat to act can be appraised.")
    reads, wager = reads or Reads(), aggressive(view)
    values: dict[Choice, float]
    wagers: dict[int, float] = {}
    amount = 0
    if must_declare(view):
        chance, values = declare_worth(view, reads, FINE)
    else:
        usual = usual_amounts(view) if wager else []
        found = worth(view, reads, sorted({*usual, *amounts}) if wager else [], FINE)
        # The search can misplay later rounds, but whoever checks can still fold for nothing.
        passing = found.passing if view.to_call else max(0.0, found.passing)
        chance, wagers, values = found.chance, found.wagers, {Action.FOLD: 0.0, passive(view): passing}
        if wager:
            amount = max(usual, key=wagers.__getitem__)
            values[wager] = wagers[amount]
    mix = mixed(view, values)
    return Appraisal(chance, values, mix, max(mix, key=mix.__getitem__), wagers, amount)
