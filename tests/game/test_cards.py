import random

import pytest

from game.cards import DECK, format_cards, parse_cards, parse_cards_or_unknown, shuffled_deck
from game.errors import InputError


def test_the_deck_has_each_rank_in_each_suit_and_every_card_is_true():
    assert [(card.rank, card.suit) for card in DECK] == [
        (rank, suit) for rank in range(2, 15) for suit in "cdhs"
    ]
    assert all(DECK)
    assert parse_cards(format_cards(DECK)) == DECK


def test_a_shuffle_keeps_every_card_and_follows_its_generator():
    first, again, other = (shuffled_deck(random.Random(seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert tuple(sorted(first)) == DECK


@pytest.mark.parametrize(
    "typed",
    [
        "Ah Td 2c",
        "ah td 2c",
        "AH TD 2C",
        "Ah 10d 2c",
        "A♥ 10♦ 2♣",
        "A♡T♢2♧",
        "A♥\ufe0f T♦\ufe0f 2♣\ufe0f",
        "Ah,Td,2c",
        " Ah, Td ,\t2c,\r\n",
        "Ah\u00a0Td\u00a02c",
        "Ah Td / 2c",
        "Ah|Td 2c",
        "AhTd2c",
        "ah10d2c",
    ],
)
def test_cards_as_people_type_them(typed):
    assert format_cards(parse_cards(typed)) == "Ah Td 2c"


@pytest.mark.parametrize("typed", ["1h", "11h", "Ax", "A", "10", "hA", "AhK", "A?", "0h", "\x1b[2J"])
def test_what_is_no_card_is_quoted_in_the_refusal(typed):
    with pytest.raises(InputError, match="is not a card") as refusal:
        parse_cards(f"2c {typed} 3c")
    assert repr(typed) in str(refusal.value)


def test_a_long_mistake_gets_a_short_refusal():
    with pytest.raises(InputError) as refusal:
        parse_cards("x" * 60_000)
    assert len(str(refusal.value)) < 120


@pytest.mark.parametrize(
    ("typed", "words"),
    [("Th 2c 10♥", "'Th' is given twice, the second time as '10♥'"), ("[10S,2c10S]", "'10S' is given twice")],
)
def test_a_card_given_twice_is_quoted_as_typed(typed, words):
    with pytest.raises(InputError, match=f"^The card {words}.$"):
        parse_cards_or_unknown(typed)


def test_unknown_cards_are_read_only_where_allowed():
    assert format_cards(parse_cards_or_unknown("2c??Kd ?")) == "2c ? ? Kd ?"
    with pytest.raises(InputError, match=r"none can be '\?'"):
        parse_cards("2c ?")


@pytest.mark.parametrize("typed", ["[Th Ts]", "['Th', 'Ts']", '["Th","Ts"]', "(Th) [Ts]", "“Th”\uff0c“Ts”"])
def test_cards_as_hand_histories_and_programs_write_them(typed):
    assert format_cards(parse_cards(typed)) == "Th Ts"


@pytest.mark.parametrize(
    ("typed", "count", "read"),
    [
        ("Ah Xx xx XX", None, "Ah ? ? ?"),
        ("Kh 9d 7h ??", 5, "Kh 9d 7h ? ?"),
        ("Kh 9d 7h ?? ??", 5, "Kh 9d 7h ? ?"),
        ("Kh9d7h????", 5, "Kh 9d 7h ? ?"),
        ("????", 4, "? ? ? ?"),
        ("????????", 4, "? ? ? ?"),
        ("Th Ts ?? ?? ??", 4, "Th Ts ? ? ?"),  # so the complaint is of five cards, not of eight
        ("Ah ?? ??", 4, "Ah ? ? ? ?"),  # one of each may be meant, so the count is left wrong
    ],
)
def test_two_marks_are_one_card_only_where_the_count_leaves_no_doubt(typed, count, read):
    assert format_cards(parse_cards_or_unknown(typed, count)) == read


@pytest.mark.parametrize("typed", ["1♥", "Z♠", "\uff21x"])
def test_a_refusal_quotes_what_was_typed(typed):
    with pytest.raises(InputError, match=f"'{typed}' is not a card"):
        parse_cards(typed)
