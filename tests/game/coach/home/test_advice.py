import random

import pytest
from msgspec.structs import replace

from game.bots.appraisal import Appraisal, appraise
from game.coach.home.advice import advise
from game.coach.home.drills import question_for
from game.coach.home.mistakes import clear_mistakes
from game.coach.home.price import Price
from game.coach.home.questions import Drill
from game.coach.home.reasons import reason
from game.coach.home.suggestion import suggestion
from game.coach.home.words import rough_dollars
from game.home import PRESETS, Action, Rules
from tests.game.coach.home.spots import IRON_CROSS, table_with
from tests.game.coach.home.trials import bands, decisions, share_at_a_showdown
from tests.game.home.playing import RULES, Table, deal_of

CROSS = "Kh 9d 7h Js 4h"
NUT_FLUSH, NOTHING = "Ah Qh 2c 2d", "2c 3d 5s 6c"


def facing_a_bet(hole, cross=CROSS):
    return table_with(hole, cross).play("0 check, 1 bet")


def test_spots_win_about_as_often_as_the_coach_says():
    rng, said, got = random.Random(1), [], []
    for spots in decisions(IRON_CROSS, 90, seed=1, seats=(2, 3)):
        for hand, _ in rng.sample(spots, 2):
            said.append(appraise(hand.view(hand.to_act), rng).chance)
            got.append(share_at_a_showdown(hand))
    found = bands(said, got, (0.3, 0.6))
    assert len(found) == 3
    for count, estimate, outcome, _ in found:
        assert count >= 25
        assert outcome == pytest.approx(estimate, abs=0.1)


def test_an_opponent_who_raises_is_credited_with_a_better_hand():
    two_pair = "Kc 9s 7c 2d"
    raised = table_with(two_pair, CROSS).play("0 bet, 1 raise")
    assert advise(raised.view).chance < advise(table_with(two_pair, CROSS).view).chance - 0.1


def test_folding_the_best_hand_and_calling_with_nothing_are_clear_mistakes():
    strong, weak = (advise(facing_a_bet(hole).view) for hole in (NUT_FLUSH, NOTHING))
    assert (strong.pick, set(strong.mistakes)) == (Action.RAISE, {Action.FOLD, Action.CALL})
    assert strong.mistakes[Action.FOLD] > strong.price.pot
    assert weak.pick is Action.FOLD
    assert weak.mistakes[Action.CALL] == pytest.approx(5_00, abs=50)
    assert weak.reason == "A call needs 45%, and your chance is lower."


def test_a_draw_is_named():
    advice = advise(table_with("Ah Kc Qh 9s", "Kh 9d 7h").view)
    assert advice.draw == "A heart as the Middle card gives you a flush."
    advice = advise(table_with("Kc Ah 5h 7c", "As Qs Ac").view)
    assert advice.draw == "A Five, a Seven or a King as the Middle card gives you a full house."


def test_a_rough_cost_claims_no_cents_that_it_lacks():
    assert [rough_dollars(cents) for cents in (3_77.7, 48_31)] == ["$3.80", "$48"]
    assert rough_dollars(2_74.6) == rough_dollars(2_75)  # a total is kept in whole cents, and must agree


def test_advice_does_not_depend_on_unseen_cards():
    first, second = (table_with(NUT_FLUSH, "Kh 9d", seats=3, seed=seed) for seed in (1, 2))
    assert first.hand.deal != second.hand.deal
    assert advise(first.view) == advise(second.view)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_advice_agrees_with_its_own_figures(rules):
    for spots in decisions(rules, 1, seed=rules.name):
        for hand, _ in spots[-2:]:
            advice = advise(view := hand.view(hand.to_act))
            assert advice.pick in view.legal
            assert advice.pick not in advice.mistakes
            assert view.to_call or advice.pick is not Action.FOLD
            assert Action.FOLD not in advice.mistakes or advice.chance > advice.price.needed


@pytest.mark.parametrize(
    ("chance", "values", "choice", "changes", "pick"),
    [
        (0.9, {"check": 19_00, "bet": 22_00}, "check", {}, "bet"),
        (0.9, {"check": 19_00, "bet": 19_50}, "check", {}, "check"),
        (0.0, {"check": 0, "bet": 3_00}, "bet", {}, "bet"),
        (0.0, {"check": 0, "bet": 50}, "bet", {}, "check"),
        (0.0, {"check": 0, "bet": 3_00}, "bet", {"opponents": 2}, "check"),
        (0.4, {"check": 9_00, "bet": 12_00}, "bet", {}, "check"),
        (0.2, {"check": 9_00, "bet": 12_00}, "bet", {"opponents": 2, "rounds_left": 1}, "bet"),
        (0.2, {"check": 9_00, "bet": 12_00}, "bet", {"opponents": 3, "rounds_left": 1}, "check"),
        (0.3, {"call": 9_00, "raise": 12_00}, "raise", {}, "call"),
        (0.03, {"call": 1_00, "raise": -9_00}, "call", {}, "fold"),
        (0.04, {"call": -1_00, "raise": -9_00}, "fold", {}, "call"),
        (0.06, {"call": -4_00, "raise": -9_00}, "fold", {"rounds_left": 1}, "fold"),
        (0.07, {"call": -4_00, "raise": -9_00}, "fold", {"rounds_left": 1}, "call"),
        (0.07, {"call": -4_00, "raise": -9_00}, "fold", {"rounds_left": 1, "waiting": 1}, "fold"),
    ],
)
def test_the_suggestion_leaves_expert_where_the_figures_are_against_it(chance, values, choice, changes, pick):
    table = table_with(NOTHING, "Kh 9d 7h Js")
    view = (table.play("0 check, 1 bet") if "call" in values else table).view
    price = replace(Price(view.to_call, 145_00, 1, waiting=0, rounds_left=0, side_pots=False), **changes)
    appraisal = Appraisal(chance, {"fold": 0, **values}, {}, Action(choice))
    assert suggestion(view, appraisal, price, margin=1_00) == pick


def test_an_all_in_call_fears_no_raise_from_behind():
    view = Table([100, 5, 100], RULES).play("0 bet").view
    price = Price.of(view)
    appraisal = Appraisal(price.needed, {"fold": 0, "call": -1}, {}, Action.FOLD)
    assert (price.waiting, suggestion(view, appraisal, price, margin=1)) == (1, Action.CALL)


def test_a_call_with_the_odds_is_never_marked(monkeypatch):
    view = facing_a_bet(NOTHING, "Kh").view
    values, mix = {"fold": 0, "call": -3_00, "raise": -6_00}, {"fold": 1, "call": 0, "raise": 0}
    for chance, marked in ((0.44, {"call", "raise"}), (0.46, {"raise"})):
        appraisal = Appraisal(chance, values, mix, Action.FOLD)
        monkeypatch.setattr("game.coach.home.advice.appraise", lambda *_, given=appraisal: given)
        assert set(advise(view).mistakes) == marked


def test_the_price_counts_only_what_a_short_stack_can_win():
    view = Table([100, 100, 5], RULES).play("0 bet, 1 call").view
    assert Price.of(view) == Price(call=4, pot=11, opponents=2, waiting=0, rounds_left=0, side_pots=False)
    assert (Price.of(view).needed, Price.of(view).pot_odds, Price.of(view).is_final) == (
        4 / 15,
        "2.8 to 1",
        True,
    )


def test_a_call_is_not_final_while_anyone_can_still_bet():
    price = Price.of(Table([5, 100, 100], RULES).play("0 check, 1 bet").view)
    assert price == Price(call=10, pot=13, opponents=2, waiting=1, rounds_left=4, side_pots=True)


@pytest.mark.parametrize(
    ("pick", "chance", "changes", "words"),
    [
        ("call", 0.3, {}, "A call needs 20%, and your chance is higher"),
        ("call", 0.15, {"rounds_left": 2}, "if you hit"),
        ("call", 0.15, {"waiting": 1}, "if those behind you call"),
        ("call", 0.202, {}, "chance is just higher"),
        ("fold", 0.15, {}, "chance is lower"),
        ("fold", 0.25, {"rounds_left": 3}, "3 more rounds"),
        ("fold", 0.25, {"waiting": 1}, "may still raise"),
        ("bet", 0.4, {}, "For value: your chance is above an even share of 33%"),
        ("bet", 0.25, {"rounds_left": 1}, "semi-bluff"),
        ("raise", 0.05, {"rounds_left": 1}, "A bluff"),
        ("check", 0.2, {}, "too weak"),
        ("check", 0.9, {"waiting": 1}, "invites a bet"),
        ("check", 0.25, {"opponents": 5, "waiting": 1}, "gains little"),
    ],
)
def test_the_reason_follows_the_figures(pick, chance, changes, words):
    price = replace(Price(10, 40, opponents=2, waiting=0, rounds_left=0, side_pots=False), **changes)
    assert words in reason(Action(pick), chance, price)


def test_a_hand_is_graded_by_what_was_known_and_not_by_how_it_ended():
    def mistakes(opponent):
        table = Table([100_00] * 2, IRON_CROSS, deal_of([NOTHING, opponent], CROSS))
        return clear_mistakes(table.play("0 check, 1 check," * 4 + "0 check, 1 bet, 0 call").steps, 0)

    (mistake,) = mistakes("Ah Qh 8c 8d")
    assert (mistake.decision, mistake.stage, mistake.choice, mistake.best) == (10, "Middle", "call", "fold")
    assert mistakes("2d 3c 5d 6d") == (mistake,)  # this call got half the pot


@pytest.mark.parametrize(
    "rules", [IRON_CROSS, Rules(max_raises=0, dealer_picks=True)], ids=["plain", "house"]
)
def test_a_betting_question_has_one_answer_and_says_what_the_others_cost(rules):
    question = question_for(Drill.BETTING, rules, 3)
    assert [option for option in question.options if question.accepts(option)] == [question.answer]
    assert "costs about $" in question.explanation
    assert question.story[-1].startswith("Still in:")
