"""The coach's word on one decision, from the player's view and what the table has shown."""

import random
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.bots import Reads, appraise
from game.bots.bot import Choice, rivals
from game.coach.home.outs import Outs, outs
from game.coach.home.price import Price
from game.coach.home.reasons import best_draw, reason
from game.coach.home.tendencies import Tendency, behind_the_last_wager
from game.home import Action, View
from game.home.betting import WAGERS
from game.home.decisions import Decision, word_and_number

# A clear mistake costs at least this much of a bet, plus this much of the pot, since errors grow with it.
_OF_A_BET, _OF_THE_POT = 0.25, 0.03
_OF_THE_POT_AT_A_DECLARE = 0.1
_CLOSE = 0.4  # of a clear mistake


class Advice(Struct, frozen=True):
    """The chance, the values and so the costs come from one estimate. Money is in cents."""

    chance: float
    price: Price
    outs: tuple[Outs, ...]
    pick: Choice  # the one worth most
    reason: str
    draw: str
    mistakes: dict[Choice, float]  # the clear ones, each with its cost
    values: dict[Choice, float] = {}  # what each choice gains over folding
    amount: int = 0  # what a bet or raise is to go to, for its gain in `values`
    close: Choice | None = None  # worth nearly as much as the pick
    wagers: dict[int, float] = {}  # the gain from each amount that was weighed
    passable: float = 0  # whatever gains less than this is a clear mistake
    hands_seen: int = 0  # of the opponent who is known best
    read: Tendency | None = None  # what stands out about whoever bet last

    def gain(self, decision: Decision) -> float | None:
        """None for an amount that was not weighed."""
        word, amount = word_and_number(decision)
        if word in WAGERS and amount is not None:
            return self.wagers.get(amount)
        return next(value for choice, value in self.values.items() if choice == word)

    def cost(self, decision: Decision) -> float:
        """What it gives up if it is a clear mistake, or else 0."""
        gain = self.gain(decision)
        return 0 if gain is None or gain >= self.passable else self.values[self.pick] - gain


def advise(view: View, reads: Reads | None = None, amounts: Iterable[int] = ()) -> Advice:
    """The same spot and reads always get the same advice. `amounts` are weighed beside the usual sizes."""
    advice = weigh(view, reads, amounts)
    lines = outs(view, reads, advice.chance)
    return replace(advice, outs=lines, draw=best_draw(view, lines, advice.pick))


def weigh(view: View, reads: Reads | None = None, amounts: Iterable[int] = ()) -> Advice:
    """The advice without the outs, which take as long again."""
    reads = reads or Reads()
    found, price = appraise(view, random.Random(0), reads, amounts), Price.of(view)
    values = {choice: found.values[choice] for choice in view.legal}
    sensible = [choice for choice in values if price.call or choice != Action.FOLD]
    pick, *others = sorted(sensible, key=lambda choice: -values[choice])
    margin = _OF_A_BET * view.rules.bet_size(len(view.history) - 1) + _OF_THE_POT * price.pot
    if view.declaring:
        margin = _OF_THE_POT_AT_A_DECLARE * price.pot
    close = next((choice for choice in others if values[pick] - values[choice] < _CLOSE * margin), None)
    # The worth of these rests on a guess at who will fold or bet, so passing one up is never a clear mistake.
    is_bluff = pick in WAGERS and found.chance < price.even_share
    is_slow_play = (
        pick in (Action.CHECK, Action.CALL)
        and any(choice in WAGERS for choice in others[:1])
        and price.is_strong(found.chance)
        and bool(price.waiting or price.rounds_left)
    )
    passable = values[others[0] if is_bluff or is_slow_play else pick] - margin
    return Advice(
        found.chance,
        price,
        (),
        pick,
        reason(pick, found.chance, price, close, cards_to_come=view.cards_to_come),
        "",
        {choice: values[pick] - value for choice, value in values.items() if value < passable},
        values,
        found.amount,
        close,
        found.wagers,
        passable,
        max(reads.of(view.players[seat]).hands for seat in rivals(view)),
        behind_the_last_wager(view, reads),
    )
