"""Daily deals at little cost."""

from datetime import date
from functools import cache
from unittest import mock

from game.bots.bot import Bot, passive
from game.play.daily.par import play_for_par
from tests.game.play.playing import deal, decide, decider, wait

DAY = date(2026, 12, 27)


class Calls(Bot):
    def act(self, view, rng):
        return "high" if view.declaring else passive(view)


@cache
def quick_par(day):
    """The day's cards, checked down by everyone."""
    with (
        mock.patch("game.play.daily.par.table_bot", return_value=Calls()),
        mock.patch("game.play.opponents.table_bot", return_value=Calls()),
    ):
        return play_for_par(day)


def fold_through(table, hands):
    """A hand that is under way is the first of them."""
    for _ in range(hands):
        if table.between_hands:
            deal(table)
        while not table.between_hands:
            decide(table, "fold") if decider(table) else wait(table)
