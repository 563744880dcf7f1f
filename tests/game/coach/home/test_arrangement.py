import random

from game.cards import format_cards, parse_cards
from game.coach.home.arrangement import Slot, example
from game.home import PRESETS


def written(arrangement):
    return [format_cards(cards) for cards in (*arrangement.holes, arrangement.board)]


def test_a_card_is_never_in_two_places():
    (ace,) = parse_cards("Ah")
    assert written(example().placing(ace)) == ["? Kc Qh 9s", "7c 7d 2d 4s", "Kh 9d 7h Ah ?"]
    assert written(example().toggled(ace)) == ["? Kc Qh 9s", "7c 7d 2d 4s", "Kh 9d 7h ? ?"]


def test_erasing_works_backward():
    assert written(example().erased().erased())[-1] == "Kh ? ? ? ?"
    assert example().cleared().erased() == example().cleared()


def test_removing_a_hand_moves_the_others_up():
    assert written(example().with_hand().without_hand(0)) == ["7c 7d 2d 4s", "? ? ? ?", "Kh 9d 7h ? ?"]


def test_fewer_hole_cards_free_the_fifth():
    five = example().under(PRESETS["iron-cross-five"]).at(Slot(0, 4)).dealt(random.Random(1))
    four = five.under(PRESETS["iron-cross"])
    assert (len(five.cards), len(four.cards)) == (15, 13)
    assert four.cursor in four.slots


def test_dealing_keeps_what_was_picked_until_nothing_is_left_to_fill():
    full = example().dealt(random.Random(1))
    assert full.cards.items() >= example().cards.items()
    assert example().showdown() is None
    assert full.showdown().verdicts
    assert full.dealt(random.Random(2)).holes != full.holes
