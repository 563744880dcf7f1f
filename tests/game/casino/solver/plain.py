"""A plain enumeration over real cards, to check the solver against. It shares none of its shortcuts."""

from fractions import Fraction
from functools import cache
from itertools import combinations

import numpy as np

from game.cards import DECK
from game.casino import STANDARD, Choice, PayTable
from game.casino.paytable import ANTE_PAYS, LOSE, MAX_PAY, PUSH, row_of
from game.ranking import hand_values

AT_THE_LIMIT = PayTable("Limit", (LOSE, PUSH, *[MAX_PAY] * 9))
UPSIDE_DOWN = PayTable("Upside down", (LOSE, PUSH, 2, 0, 1, 30, 0, 7, 1, MAX_PAY, 0))
NO_PAY = PayTable("No pay", (LOSE, PUSH, *[0] * 9))
CAPPED = PayTable("Capped", cap=12)
PAYTABLES = (STANDARD, AT_THE_LIMIT, UPSIDE_DOWN, NO_PAY, CAPPED)


def random_paytable(rng):
    return PayTable("Random", (LOSE, PUSH, *(rng.randint(0, rng.choice((1, 3, 9, 40))) for _ in range(9))))


_row_of_value = {}


def rows(hands):
    """The engine's own row for each hand, asked once for each category and top rank."""
    found, examples, back = np.unique(hand_values(hands) >> 16, return_index=True, return_inverse=True)
    for value, example in zip(found, examples, strict=True):
        if value not in _row_of_value:
            _row_of_value[value] = row_of([DECK[card] for card in hands[example]])
    return np.array([_row_of_value[value] for value in found], np.int8)[back]


@cache
def _lines(hole):
    """Every two other cards, which middle cards are free beside them, and the row that each makes."""
    pairs = np.array(list(combinations([card for card in range(52) if card not in hole], 2)))
    free = (pairs[:, :, None] != np.arange(52)).all(axis=1) & ~np.isin(np.arange(52), hole)
    pair, middle = free.nonzero()
    made = np.zeros(free.shape, np.int8)
    made[free] = rows(np.column_stack([np.tile(hole, (len(pair), 1)), pairs[pair], middle]))
    return pairs, free, made


def _sums(paytable, hole, across):
    """For each top and bottom: the antes, Across, Down and Middle pays, summed over the middle cards."""
    pairs, free, made = _lines(hole)
    (line,) = np.isin(pairs, across).all(axis=1).nonzero()
    others = ~np.isin(pairs, across).any(axis=1)
    live, first, second = free[others] & free[line], made[line], made[others]
    antes, pays = np.array(ANTE_PAYS), np.array(paytable.pays)
    paid = antes[first] + antes[second], pays[first], pays[second], pays[np.maximum(first, second)]
    sums = [(each * live).sum(axis=1) for each in paid]
    if not paytable.cap:
        return pairs[others], [*sums, lambda *bets: 0]
    wins = [np.maximum(0, each) for each in (antes[first], antes[second], *paid[1:])]

    def withheld(*bets):
        won = sum(bet * win for bet, win in zip((1, 1, *bets), wins, strict=True))
        return (np.maximum(0, won - paytable.cap) * live).sum(axis=1)

    return pairs[others], [*sums, withheld]


def _middle(sums, across, down, bet):
    antes, on_across, on_down, on_middle, withheld = sums
    if not bet:
        return np.full_like(antes, -46 * (2 + across + down))
    return antes + across * on_across + down * on_down + bet * on_middle - withheld(across, down, bet)


def _offered(spare):
    return [bet for bet in range(4) if bet - 1 <= spare]


def _down(sums, across, bet, spare):
    if not bet:
        return Fraction(-2 - across)
    best = np.max([_middle(sums, across, bet, last) for last in _offered(spare - bet + 1)], axis=0)
    return Fraction(int(best.sum()), 46 * len(best))


def plain_values(paytable, hole, turned, bets, spare=6):
    hole, antes = tuple(map(int, hole)), [bet.antes for bet in bets]
    choices = {bet: list(Choice)[bet] for bet in _offered(spare)}
    if bets:
        pairs, sums = _sums(paytable, hole, turned[:2])
        if len(bets) == 1:
            return {choice: _down(sums, *antes, bet, spare) for bet, choice in choices.items()}
        shown = np.isin(pairs, turned[2:]).all(axis=1).argmax()
        return {
            choice: Fraction(int(_middle(sums, *antes, bet)[shown]), 46) for bet, choice in choices.items()
        }
    every = [_sums(paytable, hole, across)[1] for across in _lines(hole)[0]]
    values = {Choice.FOLD: Fraction(-2)}
    for bet in list(choices)[1:]:
        left = spare - bet + 1
        total = sum(max(_down(sums, bet, down, left) for down in _offered(left)) for sums in every)
        values[choices[bet]] = total / len(every)
    return values
