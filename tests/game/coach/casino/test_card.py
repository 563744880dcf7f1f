import random
from pathlib import Path

import pytest

from game.cards import DECK, parse_cards
from game.casino import STANDARD, Bet, Choice, PayTable, Row
from game.casino.paytable import row_of
from game.casino.solver import StartingHand, analyze, repeat_across_bet
from game.casino.solver.values import totals_for
from game.coach.casino.card import by_the_card, card_score, rule_for
from game.coach.casino.rules import GENERAL_RULE, POINTS_RULE, RULES
from game.coach.casino.spot import spot_view

FOLD, ONE, TWO, THREE = Choice
card_plan = by_the_card(STANDARD.pays)
DOC = (Path(__file__).parents[4] / "docs" / "casino-strategy.md").read_text("utf-8")


def test_the_card_is_short_and_close_to_perfect():
    score = card_score()
    assert len(RULES) <= 18
    assert 0 < score.house_edge - score.perfect_house_edge < 0.001


def test_the_doc_holds_the_rules():
    card = DOC.split("## The card")[1].split("\n## ")[0]
    assert [line.split(". ", 1)[1] for line in card.splitlines() if line[:1].isdigit()] == [
        rule.text for rule in RULES
    ]
    assert GENERAL_RULE in card
    assert POINTS_RULE in card


@pytest.mark.parametrize(
    ("name", "strategy"),
    [("Perfect play", ()), ("The card", (card_plan,)), ("No Down exceptions", (repeat_across_bet,))],
)
def test_the_doc_holds_the_computed_edges(name, strategy):
    found = analyze(STANDARD, *strategy)
    figures = f"{float(found.expected_value):.6f} | {found.house_edge:.3%} | {found.element_of_risk:.3%}"
    assert f"| {name} | {figures.replace('-', '−')} |" in DOC


def test_the_doc_holds_the_other_figures():
    perfect = analyze(STANDARD)
    across, down = (float(perfect.value_of(bet)) for bet in (Bet.ACROSS, Bet.DOWN))
    for figure in (
        f"{card_score().down_exceptions:.5f} antes",
        f"−{-across:.6f}",
        f"−{-down:.6f}",
        f"{down - across:.2%} of an ante",
        f"{perfect.average_wager:.2f} antes",
        f"{perfect.standard_deviation:.3f}",
        f"{perfect.bonus_house_edge:.2%}",
    ):
        assert figure in DOC


def points(cards):
    return sum(2 if rank >= 11 else rank >= 6 for rank in {card.rank for card in cards})


def by_the_words(hole, turned, bets):
    """The card as a person would read it, one real card at a time."""
    ranks, suited = sorted(card.rank for card in hole), hole[0].suit == hole[1].suit
    pair = ranks[0] == ranks[1]
    if not bets:
        return (
            THREE if pair or (suited and ranks == [11, 12]) else FOLD if not suited and ranks[1] <= 5 else ONE
        )
    if len(bets) == 1:
        matched = any(card.rank in ranks for card in turned)
        if pair:
            return ONE if matched and ranks[0] <= 5 else THREE
        honor = any(card.suit == hole[0].suit and card.rank >= 10 for card in turned)
        return THREE if suited and set(ranks) <= {11, 12, 13} and not matched and not honor else ONE
    lines = hole + turned[:2], hole + turned[2:]
    if any(row_of(line) > Row.NOTHING or len({card.suit for card in line}) == 1 for line in lines):
        return THREE
    unseen = [card for card in DECK if card not in hole + turned]
    outs = sum(any(row_of([*line, card]) is Row.STRAIGHT for line in lines) for card in unseen)
    paired = any(len({card.rank for card in line}) < 4 for line in lines)
    if outs >= 6 or (outs >= 4 and (paired or points(hole + turned) >= 8)):
        return THREE
    return ONE if paired or outs or THREE in bets or points(hole + turned) + points(hole) >= 6 else FOLD


def test_the_rules_that_are_scored_are_the_rules_as_worded():
    rng, used = random.Random(3), set()
    deals = [rng.sample(deck, 6) for deck in (DECK, DECK[:28], DECK[:12], DECK[28:], DECK[::4]) * 20]
    deals += [[*parse_cards("Ks Js"), *rng.sample(DECK[:36] + DECK[-4:], 4)] for _ in range(10)]
    deals += [list(parse_cards(f"{pair} 5d 6d Kc 2h")) for pair in ("5s 5h", "6s 6h")]
    for cards in deals:
        bets = []
        hole = cards[:2]
        totals = totals_for(STANDARD.pays, StartingHand.of(hole))
        for planned in card_plan(totals):
            turned = cards[2 : 2 + 2 * len(bets)]
            rule = rule_for(spot_view(STANDARD, 100, hole, turned, bets))
            assert rule.choice is by_the_words(hole, turned, bets), cards
            assert rule.choice.antes == (planned[totals.spots.place_of(hole, turned)] if bets else planned)
            used.add(rule)
            if rule.choice is FOLD:
                break
            bets.append(rule.choice)
    assert used == set(RULES)


ORDINARY = [
    (1, 2, 3, 4, 6, 10, 40, 100, 500),
    (1, 2, 3, 4, 5, 8, 25, 50, 250),
    (1, 2, 3, 3, 4, 6, 20, 50, 100),
    (1, 1, 3, 5, 8, 12, 40, 100, 500),
    (1, 2, 3, 6, 9, 12, 40, 100, 500),
    (1, 2, 4, 6, 10, 15, 50, 200, 1000),
    (1, 2, 5, 8, 10, 20, 50, 200, 1000),
    (1, 3, 3, 4, 6, 9, 25, 50, 250),
    (1, 3, 4, 5, 8, 12, 40, 100, 500),
]
LAVISH = [(1, 3, 5, 7, 10, 15, 50, 200, 1000), (2, 3, 4, 5, 8, 12, 40, 100, 500)]


@pytest.mark.slow
@pytest.mark.parametrize("pays", ORDINARY + LAVISH)
def test_a_fitted_card_is_short_and_for_ordinary_pays_within_a_twentieth_of_a_point(pays):
    score = card_score(PayTable(pays=(-1, 0, *pays)))
    points = 100 * (score.house_edge - score.perfect_house_edge)
    assert len(score.rules) <= 18
    assert 0 < points < (0.05 if pays in ORDINARY else 0.2)
    row = f"| {', '.join(map(str, pays))} | {score.perfect_house_edge:.1%} | {points:.3f} |"
    assert row.replace("-", "−") in DOC


def test_the_card_for_pays_of_10_6_and_4_bets_1x_on_queen_jack_suited_as_the_chart_does():
    paytable = PayTable(pays=(-1, 0, *ORDINARY[0]))
    assert rule_for(spot_view(paytable, 100, parse_cards("Qs Js"), (), ())).choice is ONE
