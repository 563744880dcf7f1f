"""The bet is 10 and the ante 1, so a stack of 5 is all in for 4: under half a bet."""

import pytest
from msgspec.structs import replace

from game.errors import IllegalDecisionError
from game.home import events
from tests.game.home.playing import RULES, Table

CAPPED = "0 bet, 1 raise, 0 raise, 1 raise"


@pytest.mark.parametrize(
    ("stacks", "script", "legal", "to_call", "raise_to"),
    [
        pytest.param([99, 99], "", "fold check bet", 0, 10, id="folding is open when checking is free"),
        pytest.param([99, 99], "0 check, 1 bet", "fold call raise", 10, 20, id="check and raise"),
        pytest.param([99, 99], CAPPED, "fold call", 10, None, id="the cap holds heads-up"),
        pytest.param([43, 99], CAPPED, "fold call", 10, None, id="no all-in raise at the cap"),
        pytest.param([5, 99, 99], "0 bet", "fold call raise", 4, 10, id="a short bet is completed"),
        pytest.param([6, 99, 99], "0 bet", "fold call raise", 5, 15, id="half a bet is full"),
        pytest.param(
            [99, 15, 99], "0 bet, 1 raise", "fold call raise", 14, 20, id="a short raise is completed"
        ),
        pytest.param([99, 16, 99], "0 bet, 1 raise", "fold call raise", 15, 25, id="half a raise is full"),
        pytest.param([99, 15, 99], "0 bet, 1 raise, 2 call", "fold call", 4, None, id="short: not reopened"),
        pytest.param([99, 16, 99], "0 bet, 1 raise, 2 call", "fold call raise", 5, 25, id="half: reopened"),
        pytest.param([99, 5, 99], "0 check, 1 bet, 2 call", "fold call", 4, None, id="checking is acting"),
        pytest.param(
            [99, 5, 99], "0 check, 1 bet, 2 raise", "fold call raise", 10, 20, id="completing reopens"
        ),
        pytest.param(
            [99, 14, 17, 99],
            "0 bet, 1 raise, 2 raise, 3 call",
            "fold call raise",
            6,
            26,
            id="short raises add up",
        ),
        pytest.param([99, 8], "0 bet", "fold call", 7, None, id="a call costs at most the stack"),
        pytest.param([99, 11], "0 bet", "fold call", 10, None, id="just enough to call"),
        pytest.param([99, 12], "0 bet", "fold call raise", 10, 11, id="a chip more than the call"),
        pytest.param([11, 99, 8], "0 bet", "fold call", 10, None, id="nobody could put in more"),
        pytest.param(
            [11, 99, 12], "0 bet", "fold call raise", 10, 20, id="somebody could put in a chip more"
        ),
        pytest.param([11, 99, 99], "0 bet, 1 fold", "fold call", 10, None, id="folded chips do not count"),
    ],
)
def test_what_the_next_player_may_do(stacks, script, legal, to_call, raise_to):
    view = Table(stacks).play(script).view
    assert (" ".join(view.legal), view.to_call) == (legal, to_call)
    assert raise_to is None or view.raise_to == raise_to


@pytest.mark.parametrize(
    ("stacks", "max_raises", "wagers"),
    [
        ([999, 999], 3, [10, 20, 30, 40]),
        ([999, 999], 0, [10]),
        ([999, 999], 20, list(range(10, 211, 10))),
        ([5, 999, 999], 3, [4, 10, 20, 30, 40]),
        ([5, 999, 999], 0, [4, 10]),
        ([6, 999, 999], 3, [5, 15, 25, 35]),
        ([999, 15, 999], 3, [10, 14, 20, 30, 40]),
        ([999, 16, 999], 3, [10, 15, 25, 35]),
    ],
)
def test_the_cap_counts_full_wagers_only(stacks, max_raises, wagers):
    table = Table(stacks, replace(RULES, max_raises=max_raises)).play("0 bet")
    while "raise" in table.hand.legal:
        table.decide("raise")
    assert [event.wager for event in table.events(events.Acted)] == wagers
    with pytest.raises(IllegalDecisionError, match="cap"):
        table.decide("raise")


@pytest.mark.parametrize(("stack", "raise_to"), [(3, 5), (4, 8)])
def test_half_of_an_odd_bet_is_not_rounded_down(stack, raise_to):
    assert Table([stack, 99, 99], replace(RULES, bet=5)).play("0 bet").view.raise_to == raise_to


@pytest.mark.parametrize(
    ("big_bet_rounds", "bets"), [(0, [10] * 5), (2, [10, 10, 10, 20, 20]), (5, [20] * 5)]
)
def test_the_bet_doubles_in_the_big_bet_rounds(big_bet_rounds, bets):
    table = Table([999, 999], replace(RULES, big_bet_rounds=big_bet_rounds)).play("0 bet, 1 call," * 5)
    assert [event.paid for event in table.events(events.Acted) if event.action == "bet"] == bets
    assert table.hand.over


@pytest.mark.parametrize(("stack", "raise_to"), [(10, 20), (11, 30)])
def test_half_a_bet_doubles_with_the_bet(stack, raise_to):
    table = Table([stack, 99, 99], replace(RULES, big_bet_rounds=5))
    assert table.play("0 bet").view.raise_to == raise_to


def test_each_round_starts_afresh_with_the_first_live_seat():
    view = Table([99] * 3).play("0 fold, 1 bet, 2 raise, 1 raise, 2 raise, 1 call, 1 check, 2 bet").view
    assert (view.seat, view.wagers, view.raise_to, view.pot) == (1, (0, 0, 10), 20, 93)
    assert [len(actions) for actions in view.history] == [6, 2]
    assert view.history[-1] == ((1, "check"), (2, "bet"))


@pytest.mark.parametrize(
    ("script", "decision", "reason"),
    [
        ("", "call", "nothing to call"),
        ("", "raise", "no wager to raise"),
        ("", "top", "not one of"),
        ("0 bet", "check", "wager to call"),
        ("0 bet", "bet", "already a wager"),
        ("0 fold", "check", "hand is over"),
    ],
)
def test_a_refusal_gives_its_reason(script, decision, reason):
    with pytest.raises(IllegalDecisionError, match=reason):
        Table([99, 99]).play(script).decide(decision)
