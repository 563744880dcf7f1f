"""Spread, pot and no limit. The bet is 10 and the ante 1."""

import numpy as np
import pytest

from game.errors import IllegalDecisionError
from tests.game.home.playing import RULES, Table

SPREAD, POT, NONE = (RULES.changed(limit=limit) for limit in ("spread", "pot", "none"))
DEEP = [1001] * 3


@pytest.mark.parametrize(
    ("rules", "stacks", "script", "wagers"),
    [
        pytest.param(SPREAD, DEEP, "", (10, 40), id="a spread goes to four bets"),
        pytest.param(SPREAD, DEEP, "0 bet 25", (50, 65), id="a raise is at least the last rise"),
        pytest.param(SPREAD.changed(big_bet_rounds=5), DEEP, "", (20, 80), id="both ends double"),
        pytest.param(POT, DEEP, "", (10, 10), id="the most is never less than the least"),
        pytest.param(
            POT.changed(ante=50), [1050] * 2, "0 bet 50", (100, 250), id="the pot includes the call"
        ),
        pytest.param(POT, DEEP, "0 bet, 1 raise 33, 2 fold", (56, 102), id="a re-raise of the pot"),
        pytest.param(NONE, DEEP, "0 bet 100", (200, 1000), id="no limit"),
        pytest.param(
            NONE, [1001, 141, 1001], "0 bet 100, 1 raise 140", (240, 1000), id="after a short all-in"
        ),
        pytest.param(NONE, [5, 1001, 1001], "0 bet", (14, 1000), id="a short bet is raised, not completed"),
        pytest.param(NONE, [1001, 151], "0 bet 100", (150, 150), id="all in for less"),
        pytest.param(NONE, [1001, 4], "", (10, 1000), id="neither end shrinks to another stack"),
        pytest.param(NONE, DEEP, "0 bet 100, 1 call, 2 call", (10, 900), id="each round starts afresh"),
    ],
)
def test_the_range_of_a_wager(rules, stacks, script, wagers):
    assert Table(stacks, rules).play(script).view.raise_range == wagers


@pytest.mark.parametrize(("third", "may_raise"), [("call", False), ("raise 240", True)])
def test_a_short_all_in_does_not_reopen_the_betting(third, may_raise):
    table = Table([1001, 141, 1001], NONE).play(f"0 bet 100, 1 raise 140, 2 {third}")
    assert ("raise" in table.view.legal) == may_raise


def test_a_player_who_checked_may_not_raise_an_all_in_of_less_than_a_bet():
    assert Table([99, 10, 99], NONE).play("0 check, 1 bet, 2 call").view.legal == ("fold", "call")


@pytest.mark.parametrize(("rules", "is_capped"), [(SPREAD, True), (POT, False), (NONE, False)])
def test_only_a_spread_keeps_the_cap(rules, is_capped):
    table = Table(DEEP[:2], rules).play("0 bet, 1 raise, 0 raise, 1 raise")
    assert ("raise" not in table.view.legal) == is_capped


@pytest.mark.parametrize(("rules", "chip"), [(SPREAD, 5), (NONE, 10)])
def test_the_top_of_a_spread_joins_the_amounts_that_a_chip_divides(rules, chip):
    assert Table([100, 100], rules.changed(ante=10, max_bet=25)).view.chip == chip


@pytest.mark.parametrize("decision", [("bet", 30), ["bet", 30.0], ("bet", np.int64(30)), "bet 30"])
def test_an_amount_is_taken_as_programs_give_it(decision):
    hand, _ = Table(DEEP, NONE).hand.apply(decision)
    assert (hand.decisions, hand.view().history, hand.view().amounts) == (
        ("bet 30",),
        (((0, "bet"),),),
        ((30,),),
    )


@pytest.mark.parametrize(
    ("decision", "reason"),
    [
        (("bet", 5), r"from \$0.10 to \$9.90, not \$0.05"),
        (("bet", -20), "from"),
        (("bet", 25), r"whole chips of \$0.10"),
        (("bet", 20.5), "whole number of cents"),
        (("bet", float("nan")), "whole number of cents"),
        (("bet", "20"), "whole number of cents"),
        (("bet", 10**5000), "whole number of cents"),
        (("check", 20), "only a bet or a raise"),
        ("bet " + "9" * 5000, "not one of"),
        (None, "not one of"),
        ("high", "not a game in which players declare"),
    ],
    ids=range(11),
)
def test_a_bad_amount_is_refused_with_its_cause(decision, reason):
    with pytest.raises(IllegalDecisionError, match=reason):
        Table([1000, 1000], NONE.changed(ante=10)).decide(decision)


def test_under_a_fixed_limit_the_one_amount_may_be_written_out():
    assert Table(DEEP).play("0 bet 10, 1 raise 20").hand.decisions == ("bet", "raise")


def test_a_share_of_the_pot_is_a_legal_wager():
    view = Table([1050] * 2, NONE.changed(ante=50)).play("0 bet 50").view
    assert [view.pot_raise(share) for share in (0.1, 0.5, 1, 50)] == [100, 150, 250, 1000]
