import random
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.bots import CHARACTERS, Reads
from game.coach.home.advice import advise, weigh
from game.coach.home.drills import question_for
from game.coach.home.mistakes import clear_mistakes, moves
from game.coach.home.price import Price
from game.coach.home.questions import Drill
from game.coach.home.reasons import best_draw, reason
from game.coach.home.tendencies import Trait, shows, tendencies
from game.coach.home.words import rough_dollars
from game.home import GAMES, Action, Hand, Rules
from game.home.sides import Side
from game.records import load_hand
from tests.game.coach.home.spots import IRON_CROSS, played, table_with
from tests.game.coach.home.trials import compared, share_at_a_showdown, sitting
from tests.game.home.house_rules import random_rules
from tests.game.home.playing import RULES, Table, deal_of, random_deal

CASES = Path(__file__).parents[3] / "cases" / "coach"
CROSS = "Kh 9d 7h Js 4h"
NUT_FLUSH, NOTHING = "Ah Qh 2c 2d", "2c 3d 5s 6c"


def facing_a_bet(hole, cross=CROSS):
    return table_with(hole, cross).play("0 check, 1 bet")


def last_advice(case):
    *_, last = moves(load_hand(CASES / f"{case}.toml").play()[1])
    return advise(last.view)


def test_a_nut_draw_that_has_the_odds_is_not_folded():
    advice = last_advice("priced-draw")
    assert advice.pick is Action.CALL
    assert 0.5 < advice.values[Action.CALL] / 5_00 < 1.1
    assert advice.draw == "A Nine as the Middle card gives you a straight."


def test_a_fold_to_a_closing_call_costs_what_the_chance_says():
    advice = last_advice("closing-call")
    worth = advice.chance * 181_00 - 5_00
    assert advice.values[Action.CALL] == pytest.approx(worth, abs=0.1)
    assert advice.values[advice.pick] - advice.values[Action.FOLD] == pytest.approx(max(0, worth), abs=0.1)


@pytest.mark.parametrize("seed", range(8))
def test_under_any_rules_the_advice_is_the_best_bar_and_costs_are_the_gaps(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    stacks = [rules.bet * rng.choice((6, 60))] * rng.randint(2, 3)
    steps = played(
        rules, stacks, rng, lambda view: rng.choice([each for each in view.legal if each != "fold"])
    )
    for move in list(moves(steps))[-2:]:
        advice, price = advise(move.view, amounts=move.amounts), Price.of(move.view)
        best = advice.values[advice.pick]
        assert tuple(advice.values) == move.view.legal
        assert best == pytest.approx(max(advice.values.values()), abs=0.001 * price.pot)
        assert all(cost == best - advice.values[choice] > 0 for choice, cost in advice.mistakes.items())
        assert advice.gain(move.decision) is not None
        if price.is_final and not rules.declare:
            worth = advice.chance * (price.pot + price.call) - price.call
            assert advice.values[Action.CALL] == pytest.approx(worth, abs=1e-4 * price.pot)


@pytest.mark.slow
def test_spots_win_about_as_often_as_the_coach_says():
    rng = random.Random(1)
    pairs = sorted(
        (weigh(hand.view(hand.to_act), reads).chance, share_at_a_showdown(hand))
        for spots, reads in sitting(IRON_CROSS, CHARACTERS[2:5], 100, rng)
        for hand in spots
        if rng.random() < 0.2
    )
    for half in (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]):
        _, said, got, _ = compared(half)
        assert got == pytest.approx(said, abs=0.08)


def test_an_opponent_who_raises_is_credited_with_a_better_hand():
    two_pair = "Kc 9s 7c 2d"
    raised = table_with(two_pair, CROSS).play("0 bet, 1 raise")
    assert weigh(raised.view).chance < weigh(table_with(two_pair, CROSS).view).chance - 0.1


def test_folding_the_best_hand_and_calling_with_nothing_are_clear_mistakes():
    strong, weak = (weigh(facing_a_bet(hole).view) for hole in (NUT_FLUSH, NOTHING))
    assert (strong.pick, set(strong.mistakes)) == (Action.RAISE, {Action.FOLD, Action.CALL})
    assert strong.mistakes[Action.FOLD] > strong.price.pot
    assert weak.pick is Action.FOLD
    assert weak.mistakes[Action.CALL] == pytest.approx(5_00, abs=50)
    assert weak.reason == "A call needs 45%, and your chance is lower."


def test_a_bet_for_value_is_no_mistake_where_a_slow_play_is_advised():
    deal = deal_of(["Js Jc Kh 4h", "5c 3s 7h 7s"], "7d 2c 6c Ac 5s")
    advice = weigh(Table([200_00] * 2, IRON_CROSS.at_stakes(5_00, 2_00), deal).play("0 check").view)
    assert advice.values[Action.CHECK] > advice.values[Action.BET] + 1_50
    assert set(advice.mistakes) == {Action.FOLD}


def test_a_draw_that_is_to_be_folded_is_said_to_fall_short():
    view = table_with("Ah Kc Qh 9s", "Kh 9d 7h").view
    assert best_draw(view, advise(view).outs, Action.FOLD).endswith("a flush, but that is not enough.")


def test_a_draw_is_named():
    assert (
        advise(table_with("Ah Kc Qh 9s", "Kh 9d 7h").view).draw
        == "A heart as the Middle card gives you a flush."
    )


def test_a_rough_cost_claims_no_cents_that_it_lacks():
    assert [rough_dollars(cents) for cents in (3_77.7, 48_31)] == ["$3.80", "$48"]
    assert rough_dollars(2_74.6) == rough_dollars(2_75)  # a total is kept in whole cents, and must agree


def test_advice_does_not_depend_on_unseen_cards():
    first, second = (table_with(NUT_FLUSH, "Kh 9d", seats=3, seed=seed) for seed in (1, 2))
    assert first.hand.deal != second.hand.deal
    assert advise(first.view) == advise(second.view)


def test_a_player_who_bets_anything_is_read_and_the_coach_says_so():
    rng, reads = random.Random(1), Reads()
    for _ in range(20):
        hand, _ = Hand.start(IRON_CROSS, [100_00] * 2, random_deal(IRON_CROSS, 2, rng))
        for action in ("check", "bet", "call") * 5:
            hand, _ = hand.apply(action)
        reads.learn(hand.view())
    view = facing_a_bet("Kc 9s 3c 2d").view
    stranger, known = weigh(view), weigh(view, reads)
    assert known.chance > stranger.chance + 0.15
    assert (stranger.read, stranger.hands_seen, known.hands_seen) == (None, 0, 20)
    assert (known.read.title, known.read.chances) == ("Bluffs often", 100)
    leaks = {each.title: each for each in tendencies(reads.of("p1")) if each.lean}
    assert {"Calls often", "Seldom bets"} <= leaks.keys()
    assert leaks["Calls often"].evidence.startswith("Called 100 of the 100 times")
    assert [shows(leaks["Calls often"], hand.view(), seat) for seat in (0, 1)] == [True, False]


def test_a_few_hands_show_no_leak():
    reads = Reads()
    reads.learn(facing_a_bet(NOTHING).play("0 call").hand.view())
    assert [each.lean for each in tendencies(reads.of("p1"))] == [0] * len(Trait)


def test_a_wrong_declare_and_a_wild_amount_are_mistakes():
    rules, holes = GAMES["declare"].changed(limit="none"), ["Kc Kd Qs Qc", "Ah 2c 3s 8d"]
    hand, steps = Hand.start(rules, [1000_00] * 2, deal_of(holes, "Kh 4d Ks 5c 9h"))
    for decision in [*["check"] * 10, ("low", 1), ("low", 0)]:
        hand, more = hand.apply(decision)
        steps += more
    wrong = clear_mistakes(steps, 0)[-1]
    assert (wrong.decision, wrong.stage, wrong.choice, wrong.best) == (11, "Declare", Side.LOW, Side.HIGH)
    view = table_with("Jc Td 3s 2d", CROSS, IRON_CROSS.changed(limit="none")).view
    shove = "bet", view.raise_range[1]
    assert weigh(view, amounts=shove[1:]).cost(shove) > 5 * view.rules.bet


def test_the_price_counts_only_what_a_short_stack_can_win():
    price = Price.of(Table([100, 100, 5], RULES).play("0 bet, 1 call").view)
    assert price == Price(call=4, pot=11, opponents=2, waiting=0, rounds_left=0, side_pots=False)
    assert (price.needed, price.pot_odds, price.is_final) == (4 / 15, "2.8 to 1", True)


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
        ("bet", 0.46, {"opponents": 1}, "below an even share of 50%"),
        ("raise", 0.05, {"rounds_left": 1}, "A bluff"),
        ("check", 0.2, {}, "too weak"),
        ("check", 0.9, {"waiting": 1}, "invites a bet"),
        ("check", 0.25, {"opponents": 5, "waiting": 1}, "gains little"),
    ],
)
def test_the_reason_follows_the_figures(pick, chance, changes, words):
    price = replace(Price(10, 40, opponents=2, waiting=0, rounds_left=0, side_pots=False), **changes)
    assert words in reason(Action(pick), chance, price)


@pytest.mark.parametrize("pick", [Action.CALL, Action.RAISE])
def test_no_reason_hopes_for_a_card_once_all_are_turned(pick):
    price = Price(call=5_00, pot=11_50, opponents=2, waiting=0, rounds_left=1, side_pots=False)
    hopes = re.compile("semi-bluff|if you hit")
    assert hopes.search(reason(pick, 0.23, price, Action.FOLD))
    assert not hopes.search(reason(pick, 0.23, price, Action.FOLD, cards_to_come=False))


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


def test_two_close_choices_are_said_to_be():
    price = Price(10, 40, opponents=2, waiting=0, rounds_left=0, side_pots=False)
    assert reason(Action.CALL, 0.21, price, Action.FOLD).startswith(
        "Call and fold are close. A call needs 20%"
    )


@pytest.mark.slow
def test_a_leak_has_its_own_kind_of_spot():
    question = question_for(Drill.BETTING, GAMES["high-low"].changed(limit="pot"), 1, Trait.CALLING)
    assert question.options[1].startswith("Call $")
