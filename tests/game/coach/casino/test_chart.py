import re

import pytest

from game.casino import STANDARD, Choice
from game.casino.solver import StartingHand
from game.casino.solver.values import totals_for
from game.coach.casino.starts import chart
from tests.game.casino.solver.plain import NO_PAY

FOLD, ONE, TWO, THREE = Choice
SYMBOLS = "2 3 4 5 6 7 8 9 10 J Q K A"
RANK = {symbol: rank for rank, symbol in enumerate(SYMBOLS.split(), start=2)}


def test_the_standard_chart():
    found = chart(STANDARD, 5_00)
    assert found.legend == {
        THREE: "Every pair, QJs",
        ONE: "Everything else",
        FOLD: "Offsuit, no pair, top card Five or less",
    }
    assert [round(share, 3) for share in found.shares.values()] == [0.062, 0.884, 0.054]
    entry = found.entries[2 * 13 + 3]
    assert (entry.hand, entry.hand.name) == (StartingHand(12, 11, suited=True), "Queen-Jack suited")
    assert entry.values == {FOLD: -1000, ONE: 967, TWO: 976, THREE: 985}
    assert entry.remark == "The only unpaired hand worth 3×. It is close: betting 1× costs 17¢."
    assert found.entries[-1].exceptions == ("Bet 1× if left or right is 2.",)


def kinds(words):
    """Read `2–5/J or off-suit 6–10` as a person would."""
    found = set()
    for part in words.split(" or "):
        prefix, _, spans = part.rpartition(" ")
        suits = {"": (False, True), "suited": (True,), "off-suit": (False,)}[prefix]
        for ends in (span.split("–") for span in spans.split("/")):
            found |= {(rank, suit) for rank in range(RANK[ends[0]], RANK[ends[-1]] + 1) for suit in suits}
    return found


def reading(condition):
    if condition == "left and right are any cards at all":
        return lambda left, right: True
    if match := re.fullmatch("left or right is (.*)", condition):
        ones = kinds(match[1])
        return lambda left, right: left in ones or right in ones
    if match := re.fullmatch("left and right are (unpaired and )?both (.*)", condition):
        ones = kinds(match[2])
        return lambda left, right: {left, right} <= ones and not (match[1] and left[0] == right[0])
    ones, others = map(kinds, re.fullmatch("one card is (.*), and the other (.*)", condition).groups())
    return lambda left, right: (left in ones and right in others) or (right in ones and left in others)


@pytest.mark.parametrize("paytable", [STANDARD, NO_PAY], ids=lambda paytable: paytable.name)
def test_the_exceptions_as_worded_give_exactly_the_best_down_bets(paytable):
    for entry in chart(paytable).entries:
        if entry.best is FOLD:
            continue
        parsed = [re.fullmatch(r"(?:Fold|Bet (\d)×) if (.*)\.", text) for text in entry.exceptions]
        rules = [(int(match[1] or 0), reading(match[2])) for match in parsed]
        totals = totals_for(paytable.pays, entry.hand)
        cards = list(zip(totals.spots.rank.tolist(), totals.spots.in_suit.tolist(), strict=True))
        bests = totals.best_down(entry.best.antes)
        for first, second, best in zip(totals.spots.first, totals.spots.second, bests, strict=True):
            said = {bet for bet, applies in rules if applies(cards[first], cards[second])}
            assert (said or {entry.best.antes}) == {best}, entry.hand.label
