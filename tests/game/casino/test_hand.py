import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import DECK, parse_cards, parse_cards_or_unknown, shuffled_deck
from game.casino import STANDARD, Bet, CasinoHand, Choice, PayTable, Row, Stakes
from game.cross import PLACES
from game.errors import IllegalDecisionError, InputError, UnknownCardError
from game.events import CardsTurned, HoleCardsDealt
from tests.game.ranking import oracle

# Five cards, and what they pay to 1 on an ante, on the Across, Down or Middle bet, and on the bonus.
PAYS = [
    ("Ah Kh Qh Jh Th", 1, 500, 250),
    ("Kh Qh Jh Th 9h", 1, 100, 100),
    ("Ah 2h 3h 4h 5h", 1, 100, 100),
    ("9h 8d 8h 8c 8s", 1, 40, 40),
    ("9h 8h 9d 9c 8s", 1, 12, 15),
    ("Ah 9h Qh 4h 2h", 1, 8, 10),
    ("Ah Kd Qh Jh Th", 1, 5, 6),
    ("Ah 2d 3h 4h 5h", 1, 5, 6),
    ("Ah 9d 2h 2d 2s", 1, 3, 4),
    ("2h 3d 2d 3h Ah", 1, 2, 3),
    ("Ah 9d As 4h 2h", 1, 1, 1),
    ("Jh 9d Js 4h 2h", 1, 1, 1),
    ("Th Ad Ts 4h 2h", 0, 0, 1),
    ("Kh 9d 6s 6h 2h", 0, 0, 1),
    ("5h Ad 5s Kh Qh", -1, -1, -1),
    ("Kh Ad 2s 3h 4h", -1, -1, -1),
]
# With these two cards and the hole and middle of any hand above, a line is no better than that hand.
BLANKS = "7c 3c"
ACES_DOWN = "Ah 9d  As Kc 4h 2c 7d"
NO_BONUS = Stakes(10)


def play(cards, choices="", stakes=NO_BONUS, bankroll=1000, paytable=STANDARD):
    """`cards` lists the hole, then top, right, bottom, left and middle."""
    hand, _ = CasinoHand.start(paytable, stakes, bankroll, parse_cards_or_unknown(cards))
    for choice in choices.split():
        hand, _ = hand.apply(choice)
    return hand.view()


def nets(view):
    return {settlement.bet: settlement.net for settlement in view.settled}


@pytest.mark.parametrize(("five", "ante_pays", "bet_pays", "_"), PAYS)
def test_each_hand_settles_its_own_ante_and_bet_and_the_better_one_the_middle(five, ante_pays, bet_pays, _):
    first, second, one_end, other_end, middle = five.split()
    blank, other_blank = BLANKS.split()
    across = nets(play(f"{first} {second} {blank} {one_end} {other_blank} {other_end} {middle}", "1x 2x 3x"))
    down = nets(play(f"{first} {second} {one_end} {blank} {other_end} {other_blank} {middle}", "1x 2x 3x"))
    assert (across["ante across"], across["across"]) == (10 * ante_pays, 10 * bet_pays)
    assert (down["ante down"], down["down"]) == (10 * ante_pays, 20 * bet_pays)
    assert across["middle"] == down["middle"] == 30 * bet_pays


@pytest.mark.parametrize("choices", ["fold", "1x fold", "3x 3x fold", "1x 1x 1x"])
@pytest.mark.parametrize(("five", "pays"), [(row[0], row[3]) for row in PAYS])
def test_the_bonus_settles_on_the_cross_even_after_a_fold(five, pays, choices):
    view = play(f"{BLANKS} {five}", choices, Stakes(10, bonus=7))
    assert (nets(view)["bonus"], len(view.cross), view.over) == (7 * pays, 5, True)


def test_one_line_wins_while_the_other_loses():
    view = play(ACES_DOWN, "2x 3x 1x")
    assert nets(view) == {"ante across": -10, "across": -20, "ante down": 10, "down": 30, "middle": 10}
    assert (view.net, view.bankroll) == (20, 1020)


def test_the_middle_goes_by_rank_and_not_by_pay():
    pays = list(STANDARD.pays)
    pays[Row.STRAIGHT] = 50
    view = play("9h 8h  7h 7c 2h 6d Th", "1x 1x 1x", paytable=PayTable(pays=tuple(pays)))
    assert [nets(view)[bet] for bet in ("across", "down", "middle")] == [500, 80, 80]


@pytest.mark.parametrize(
    ("choices", "lost", "face_up"), [("fold", 20, 0), ("3x fold", 50, 2), ("2x 3x fold", 70, 4)]
)
def test_a_fold_loses_both_antes_and_all_bets_made(choices, lost, face_up):
    view = play("Ah Ad  As Kc Kd Ac 7d", choices)
    assert (view.over, view.folded, view.bankroll, len(view.cross)) == (True, True, 1000 - lost, face_up)


@pytest.mark.parametrize(
    ("choices", "deciding", "face_up"),
    [
        ("", "across", {}),
        ("1x", "down", {"left": "2c", "right": "Kc"}),
        ("1x 1x", "middle", {"left": "2c", "right": "Kc", "top": "As", "bottom": "4h"}),
    ],
)
def test_each_bet_comes_before_its_cards(choices, deciding, face_up):
    view = play(ACES_DOWN, choices)
    assert (view.deciding, view.hole) == (deciding, parse_cards("Ah 9d"))
    assert {place: str(card) for place, card in view.cross.items()} == face_up


@pytest.mark.parametrize(
    ("bankroll", "choices", "legal"),
    [
        (57, "", "fold 1x"),
        (66, "", "fold 1x"),
        (67, "", "fold 1x 2x"),
        (77, "", "fold 1x 2x 3x"),
        (77, "3x", "fold 1x"),
        (77, "2x", "fold 1x 2x"),
        (77, "2x 2x", "fold 1x"),
        (77, "1x 1x", "fold 1x 2x 3x"),
    ],
)
def test_a_larger_bet_is_offered_only_while_the_later_ones_stay_covered(bankroll, choices, legal):
    assert " ".join(play(ACES_DOWN, choices, Stakes(10, 7), bankroll).legal) == legal


@pytest.mark.parametrize(
    ("cards", "stakes", "bankroll", "cause"),
    [
        (ACES_DOWN, Stakes(10, 7), 56, r"does not cover .* \$0\.57"),
        (ACES_DOWN, Stakes(0), 100, "ante must be above zero"),
        (ACES_DOWN, Stakes(10, -1), 100, "bonus cannot be below zero"),
        ("Ah 9d As Kc 4h 2c", Stakes(10), 100, "five for the cross"),
    ],
)
def test_a_hand_that_cannot_start_is_refused(cards, stakes, bankroll, cause):
    with pytest.raises(InputError, match=cause):
        play(cards, "", stakes, bankroll)


def test_only_cards_that_the_result_depends_on_must_be_known():
    assert play("?? ?????", "1x fold").net == -30
    assert play("?? Ah Kh Qh Jh Th", "fold", Stakes(10, 1)).net == 230
    for cards, choices in (("Ah ? As Kc 4h 2c 7d", "1x 1x 1x"), ("Ah 9d As Kc 4h 2c ?", "fold")):
        with pytest.raises(UnknownCardError):
            play(cards, choices, Stakes(10, 1))


@st.composite
def played_hands(draw):
    """Every step of a hand played at random."""
    rng = random.Random(draw(st.integers(0, 1 << 32)))
    stakes = Stakes(draw(st.integers(1, 500)), draw(st.just(0) | st.integers(1, 500)))
    bankroll = stakes.bonus + rng.randint(5 * stakes.ante, 12 * stakes.ante)
    hand, steps = CasinoHand.start(STANDARD, stakes, bankroll, shuffled_deck(rng))
    while not hand.over:
        hand, more = hand.apply(rng.choice(hand.legal + hand.legal[1:] * 2))
        steps += more
    return steps


@settings(max_examples=80)
@given(played_hands())
def test_chips_are_conserved_and_every_bet_settles_once(steps):
    for step in steps:
        view = step.after.view()
        assert view.bankroll + view.on_table == step.after.starting_bankroll + view.net
        assert view.bankroll >= 0
    assert sorted((each.bet, each.stake) for each in view.settled) == sorted(view.bets.items())


@settings(max_examples=30)
@given(played_hands())
def test_every_legal_choice_applies_and_every_other_is_refused(steps):
    for hand in (step.after for step in steps if step.after.deciding or step.after.over):
        assert hand.over or hand.legal[:2] == ("fold", "1x")
        for choice in (*Choice, "4x", ""):
            if choice in hand.legal:
                assert hand.apply(str(choice))[0].choices == (*hand.choices, choice)
            else:
                with pytest.raises(IllegalDecisionError):
                    hand.apply(choice)


def row_by_brute_force(five):
    category, (top, *_) = oracle.score(five)
    return category + 1 if category > 1 else 0 if category == 0 else (top >= 6) + (top >= 11)


@settings(max_examples=80)
@given(played_hands())
def test_bets_stand_on_the_right_rows_which_never_fall(steps):
    hand = steps[-1].after
    for bet in Bet:
        rows = [step.after.view().row(bet) for step in steps]
        assert (rows[0], rows) == (Row.NOTHING, sorted(rows))
    across, down = (
        row_by_brute_force(*oracle.playable_fives(hand.hole, hand.cross, "two", line))
        for line in ("across", "down")
    )
    expected = {"across": across, "down": down, "middle": max(across, down)}
    for settlement in hand.settled:
        if settlement.bet == "bonus":
            assert settlement.row == row_by_brute_force(hand.cross)
        else:
            assert settlement.row == (None if hand.view().folded else expected[settlement.bet.split()[-1]])


@settings(max_examples=30)
@given(played_hands(), st.integers(0, 1 << 32).map(random.Random))
def test_no_view_or_event_depends_on_a_card_not_yet_seen(steps, rng):
    seen = set()
    for length, step in enumerate(steps, 1):
        hand, view = step.after, step.after.view()
        if isinstance(step.event, HoleCardsDealt):
            seen |= set(hand.hole)
        elif isinstance(step.event, CardsTurned):
            seen |= {hand.cross[PLACES.index(place)] for place in step.event.places}
        others = rng.sample([card for card in DECK if card not in seen], 7)
        deck = [card if card in seen else others.pop() for card in hand.hole + hand.cross]
        twin, twin_steps = CasinoHand.start(STANDARD, hand.stakes, hand.starting_bankroll, deck)
        for choice in hand.choices:
            twin, more = twin.apply(choice)
            twin_steps += more
        assert (twin_steps[length - 1].event, twin_steps[length - 1].after.view()) == (step.event, view)
