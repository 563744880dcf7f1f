"""A past casino hand, played again from one decision. Nothing is saved, and no money moves."""

import random
from concurrent.futures import Executor

from game.cards import rest_of_deck
from game.casino import CasinoView
from game.cross import PLACES
from game.play.casino import CasinoTable
from game.records import CasinoRecord


class CasinoRetry(CasinoTable):
    """The cards that were still face down are dealt afresh, so that hindsight is no help."""

    def __init__(self, spot: CasinoView, executor: Executor, rng: random.Random) -> None:
        super().__init__(spot.paytable, executor=executor, bankroll=spot.bankroll + spot.on_table)
        showing = *spot.hole, *spot.cross.values()
        fresh = rng.sample(rest_of_deck(showing), len(PLACES))
        cross = tuple(spot.cross.get(place, card) for place, card in zip(PLACES, fresh, strict=True))
        self.stakes = spot.stakes
        self._show(
            *CasinoRecord(spot.paytable, spot.stakes, self.bankroll, spot.hole, cross, spot.choices).play()
        )
