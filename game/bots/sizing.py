"""How much to bet. A size depends only on what the whole table sees, so it cannot give a hand away."""

import random

from game.bots.bot import aggressive
from game.home import View
from game.home.decisions import Decision

_COMMITTED = 2  # with no more than this many pots behind, all in is an ordinary size


def usual_amounts(view: View) -> list[int]:
    """Half the pot, the pot and perhaps all in, as far as the limit allows. Smallest first."""
    most = view.raise_range[1]
    amounts = {view.pot_raise(0.5), view.pot_raise(1)}
    if view.pot_raise(_COMMITTED) == most:
        amounts.add(most)
    return sorted(amounts)


def amount_for(view: View) -> int:
    """The size for this spot, whatever the hand."""
    least, most = view.raise_range
    if least == most:
        return least
    spot = view.seat, sorted(view.cross.values()), view.amounts
    return random.Random(repr(spot)).choice(usual_amounts(view))


def wager(view: View, amount: int | None = None) -> Decision:
    """The bet or raise that is open now. Where only one amount is legal, it goes without saying."""
    action = aggressive(view)
    assert action is not None
    least, most = view.raise_range
    return action if least == most else (action, amount or amount_for(view))
