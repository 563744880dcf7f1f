"""Novice and Regular: rules of thumb over the chance to win, with no memory between hands."""

import math
import random

import numpy as np
from msgspec import Struct

from game.bots import sizing
from game.bots.bot import aggressive, giving_up, passive
from game.bots.declaring import PlainDeclarer
from game.bots.matchups import Matchups
from game.bots.pool import ROUGH, ranking
from game.bots.ranges import any_hands
from game.bots.strength import board_now
from game.bots.style import PLAIN, Style
from game.bots.turns import PASS, WAGER, turns
from game.home import Action, View
from game.home.decisions import Decision

_SURE = 0.997  # nobody is surer than this of beating one hand


class RulesOfThumb(Struct, frozen=True):
    """An *edge* is the odds of winning, divided by those of an average hand at this table."""

    respect: float  # each bet or raise counts its maker as this many more hands to beat
    pair_love: float  # what a pair in the hole, or made with the board, multiplies the odds by
    chase: float  # what cards to come multiply the odds by, when thinking of a call
    bet_edge: float
    raise_edge: float
    bluffs: float  # the share of weak hands that it bets


NOVICE = RulesOfThumb(respect=0.15, pair_love=1.45, chase=2.0, bet_edge=2.6, raise_edge=6.0, bluffs=0.02)
REGULAR = RulesOfThumb(respect=1.0, pair_love=1.0, chase=1.0, bet_edge=1.9, raise_edge=2.4, bluffs=0.04)


class Amateur(PlainDeclarer):
    def __init__(self, thumb: RulesOfThumb, style: Style = PLAIN) -> None:
        self._thumb, self._style = thumb, style

    def bet(self, view: View, rng: random.Random) -> Decision:
        thumb, style = self._thumb, self._style
        odds = self._odds(view)
        # A little wobble keeps the same hand from always being played the same way.
        edge = odds * (len(view.live) - 1) * math.exp(0.6 * style.bold + rng.gauss(0, 0.1))
        wager = aggressive(view)
        if wager == Action.BET:
            if edge > thumb.bet_edge:
                is_trap = (
                    view.seat != view.live[-1] and edge > 1.5 * thumb.bet_edge and rng.random() < style.trap
                )
                return Action.CHECK if is_trap else sizing.wager(view)
            bluffs = (thumb.bluffs + 0.35 * style.bluff) / math.sqrt(len(view.live) - 1)
            return sizing.wager(view) if rng.random() < bluffs else Action.CHECK
        if wager and (edge > thumb.raise_edge or rng.random() < 0.06 * style.bluff):
            return sizing.wager(view)
        cards_to_come = len(view.history) < len(view.rules.rounds)
        hope = odds * (thumb.chase if cards_to_come else 1) * math.exp(style.loose)
        return passive(view) if hope * view.pot > view.to_call else giving_up(view)

    def _odds(self, view: View) -> float:
        """The odds of winning, as this player sees them."""
        held = any_hands(view, ranking(view.rules, board_now(view), ROUGH))
        hands_to_beat = dict.fromkeys(held.seats, 1.0)
        for turn in turns(view):
            if turn.seat in hands_to_beat and turn.choice == WAGER:
                shown = 1 + turn.wagers + math.log2(max(1, turn.size))
                hands_to_beat[turn.seat] += self._thumb.respect * shown
            elif turn.seat in hands_to_beat and turn.choice == PASS and turn.price:
                hands_to_beat[turn.seat] += self._thumb.respect / 4
        matchups = Matchups(view, held)
        chance = matchups.share((_SURE * matchups.beaten) ** np.array([*hands_to_beat.values()])[:, None])
        return chance / (1.0001 - chance) * (self._thumb.pair_love if _has_pair(view) else 1)


def _has_pair(view: View) -> bool:
    ranks = {card.rank for card in view.hole}
    return len(ranks) < len(view.hole) or any(card.rank in ranks for card in view.cross.values())
