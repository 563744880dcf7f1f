import pytest

from game.bots.bot import aggressive, passive
from game.cards import parse_cards
from game.home import GAMES, Deal, Hand
from game.play.circuit.goals import Goal
from game.play.circuit.rooms import ROOMS
from game.play.circuit.wording import goal_sentence
from game.play.feats import Feat, marks_of

# The cross is top, right, bottom, left, middle: Across is 3c 4d 8s, and Down Ks Kd 8s.
CROSS = "Ks 3c Kd 4d 8s"
FULL_HOUSE, LOW, NOTHING = "Kh 8h Qc Qd", "Ah 2h Jc 9d", "Th 9h 6c Js"
CHECKS = ["check"] * 10


def ending(game, holes, decisions):
    deal = Deal(tuple(tuple(parse_cards(hole)) for hole in holes), tuple(parse_cards(CROSS)))
    hand, _ = Hand.start(GAMES[game], [500_00] * 2, deal)
    for decision in decisions:
        hand, _ = hand.apply(decision)
    assert hand.over
    return hand.view()


@pytest.mark.parametrize(
    ("feat", "game", "holes", "decisions", "marks"),
    [
        (Feat.SHOWDOWN, "iron-cross", (FULL_HOUSE, LOW), CHECKS, ["down"]),
        (Feat.SHOWDOWN, "iron-cross", (FULL_HOUSE, LOW), ["bet", "fold"], []),
        (Feat.FULL_HOUSE, "iron-cross", (FULL_HOUSE, LOW), CHECKS, ["full-house"]),
        (Feat.FULL_HOUSE, "iron-cross", (LOW, NOTHING), CHECKS, []),
        (Feat.BIG_HAND, "iron-cross", (FULL_HOUSE, LOW), CHECKS, ["big-hand"]),
        (Feat.FLYING_START, "iron-cross-four-round", (LOW, NOTHING), ["bet", "fold"], ["flying-start"]),
        (Feat.FLYING_START, "iron-cross-four-round", (LOW, NOTHING), ["check", "check", "bet", "fold"], []),
        (Feat.LOW, "high-low", (LOW, NOTHING), CHECKS, ["low"]),
        (Feat.LOW, "high-low", (LOW, FULL_HOUSE), CHECKS, []),  # half of it is no profit
        (Feat.EACH_WAY, "declare", (LOW, NOTHING), [*CHECKS, "low", "low"], ["low"]),
        (Feat.BIG_POT, "iron-cross", (FULL_HOUSE, LOW), ["bet", "raise", "call"] * 5, ["big-pot"]),
        (Feat.BIG_POT, "iron-cross", (FULL_HOUSE, LOW), CHECKS, []),
        (Feat.EACH_GAME, "high-low", (LOW, NOTHING), ["bet", "fold"], ["High-low"]),
    ],
)
def test_what_a_hand_adds_to_a_feat(feat, game, holes, decisions, marks):
    view = ending(game, holes, decisions)
    assert (marks_of(feat, view, 0), marks_of(feat, view, 1)) == (marks, [])


@pytest.mark.parametrize(("stack", "marks"), [(299_00, []), (300_00, ["big-pot"])])
def test_a_big_pot_is_the_size_that_its_goal_names(stack, marks):
    [room] = (room for room in ROOMS if room.feat is Feat.BIG_POT)
    assert "a pot of $600 or more" in goal_sentence(room, Goal.FEAT)
    rules = GAMES["iron-cross"].at_stakes(room.rules.bet, room.rules.ante)
    deal = Deal((tuple(parse_cards(FULL_HOUSE)), tuple(parse_cards(LOW))), tuple(parse_cards(CROSS)))
    hand, _ = Hand.start(rules, [stack] * 2, deal)
    while not hand.over:
        view = hand.view(hand.decider)
        hand, _ = hand.apply(aggressive(view) or passive(view))
    assert marks_of(Feat.BIG_POT, hand.view(), 0) == marks
