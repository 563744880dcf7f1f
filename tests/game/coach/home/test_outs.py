from game.cards import parse_cards
from game.coach.home.advice import advise
from game.coach.home.outs import count_outs, improvements, outs
from game.cross import Place
from game.home import GAMES, PRESETS
from game.ranking import Category
from tests.game.coach.home.spots import table_with


def drawn(line):
    return {draw.category: set(draw.cards) for draw in line.draws}


def cards(text):
    return set(parse_cards(text))


def test_each_line_has_its_own_outs():
    across, down = improvements(table_with("Ah Kc Qh 9s", "Kh 9d 7h").view)
    assert (across.place, down.place) == (Place.LEFT, Place.MIDDLE)
    assert drawn(down) == {
        Category.FLUSH: cards("2h 3h 4h 5h 6h 8h 9h Th Jh"),
        Category.THREE_OF_A_KIND: cards("Kd Ks"),
        Category.TWO_PAIR: cards("Ac Ad As Qc Qd Qs 9c"),
    }
    assert drawn(across) == {
        Category.THREE_OF_A_KIND: cards("9c 9h"),
        Category.TWO_PAIR: cards("Ac Ad As Kd Ks Qc Qd Qs"),
    }
    assert (across.count, down.count) == (10, 18)


def test_a_flush_needs_two_hole_cards_only_where_exactly_two_play():
    hole, cross = "Ah Qh 8h 2c", "Kh 9d 4s 5c"
    assert all(Category.FLUSH not in drawn(line) for line in improvements(table_with(hole, cross).view))
    _, down = improvements(table_with(hole, cross, PRESETS["criss-cross"]).view)
    assert len(drawn(down)[Category.FLUSH]) == 9


def test_a_card_that_does_not_beat_the_other_line_is_no_out():
    across, down = improvements(table_with("Kc Kd 9s 2c", "Kh 9d 7h 4s").view)
    assert across.count == 0
    assert drawn(down) == {Category.FOUR_OF_A_KIND: cards("Ks"), Category.FULL_HOUSE: cards("7c 7d 7s")}


def test_what_the_wild_middle_is_sure_to_make_is_no_draw():
    assert [
        line.count
        for line in improvements(table_with("Ah Kc Qh 9s", "Kh 9d 7h 2c", PRESETS["iron-cross-wild"]).view)
    ] == [0, 0]


def test_a_middle_that_makes_hole_cards_wild_is_an_out():
    table = table_with("5h 5c Qh 9s 2d", "Kh Jd 7s 3c", PRESETS["criss-cross-wild"])
    _, down = improvements(table.view)
    assert cards("5d 5s") <= {card for draw in down.draws for card in draw.cards}


def test_a_whole_cross_leaves_no_outs():
    found = improvements(table_with("Ah Kc Qh 9s", "Kh 9d 7h 2c 3h").view)
    assert [(line.place, line.count) for line in found] == [(None, 0)] * 2


def test_a_card_that_improves_but_would_lose_is_no_out():
    view = table_with("Jc 6d 3s 2d", "Kh 9d 7h Qs").play("0 bet, 1 raise, 0 raise, 1 raise").view
    assert count_outs(improvements(view)) >= 9
    assert count_outs(outs(view)) == 0


def test_outs_fit_the_chance_beside_them():
    advice = advise(table_with("Ah Qh 3s 2d", "Kh 9d 7h 9c").play("0 bet, 1 raise").view)
    assert 5 <= count_outs(advice.outs) <= 2 * 44 * advice.chance


def test_a_low_has_outs_of_its_own():
    _, down = outs(table_with("Ah 2c Ks Qd", "7d Jd 5c Ts", GAMES["high-low"]).view)
    (low,) = (draw for draw in down.draws if draw.is_low)
    assert {card.rank for card in low.cards} == {3, 4, 6, 8}
