"""Hand ranking by brute force: slow, and plainly right. A score is (category number, deciding ranks)."""

from functools import cache
from itertools import combinations, combinations_with_replacement

BY_SHAPE = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7, (5,): 10}


def score_five(ranks, one_suit):
    ranks = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    shape = tuple(ranks.count(rank) for rank in dict.fromkeys(ranks))
    if len(shape) < 5:
        return BY_SHAPE[shape], ranks
    if ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    straight = ranks[0] - ranks[4] == 4
    if straight and one_suit:
        return (9 if ranks[0] == 14 else 8), ranks
    return (5 if one_suit else 4 if straight else 0), ranks


@cache
def score_with_substitutes(ranks, one_suit):
    """Each missing card takes every rank in turn, in the suit of the others."""
    substitutes = combinations_with_replacement(range(2, 15), 5 - len(ranks))
    return max(score_five(ranks + others, one_suit) for others in substitutes)


def score(five, wilds=()):
    naturals = sorted(card for card in five if card not in wilds)
    one_suit = len({card.suit for card in naturals}) <= 1
    return score_with_substitutes(tuple(card.rank for card in naturals), one_suit)


@cache
def low_with_substitutes(ranks):
    """Aces count as one. Unlike other scores, the least is the best."""
    lows = []
    for others in combinations_with_replacement(range(1, 14), 5 - len(ranks)):
        five = sorted(ranks + others, key=lambda rank: ((ranks + others).count(rank), rank), reverse=True)
        lows.append((BY_SHAPE[tuple(five.count(rank) for rank in dict.fromkeys(five))], five))
    return min(lows)


def low_score(five, wilds=()):
    return low_with_substitutes(tuple(sorted(card.rank % 14 or 1 for card in five if card not in wilds)))


def under(rules, hole, board):
    """The best high's score and the best low's, or None if it does not qualify. `board` lists every card."""
    at = dict(zip(rules.places, board, strict=True))
    wilds = {card for card in (*hole, *board) if card.rank in rules.wild_ranks}
    if rules.wild != "none":
        wilds |= wilds_of(hole, (*board, at["middle"]), rules.wild)
    fives = []
    for line in rules.lines:
        shared = [at[place] for place in line]
        if rules.use == "two":
            fives += [own + three for own in combinations(hole, 2) for three in combinations(shared, 3)]
        else:
            fives += combinations((*hole, *shared), 5)
    low = min(low_score(five, wilds) for five in fives)
    qualifies = not rules.qualifier or (low[0] == 0 and low[1][0] <= 8)
    return max(score(five, wilds) for five in fives), low if qualifies else None


def wilds_of(hole, cross, wild):
    *outer, middle = cross
    eligible = {
        "none": [],
        "middle": [middle],
        "middle-and-hole": [middle, *hole],
        "middle-rank": [middle, *hole, *outer],
    }
    return {card for card in eligible[wild] if card.rank == middle.rank}


def playable_fives(hole, cross, use, line):
    top, right, bottom, left, middle = cross
    shared = {"across": (left, middle, right), "down": (top, middle, bottom)}[line]
    if use == "two":
        return [pair + shared for pair in combinations(hole, 2)]
    return list(combinations((*hole, *shared), 5))


def best_on_line(hole, cross, use, wild, line):
    wilds = wilds_of(hole, cross, wild)
    return max(score(five, wilds) for five in playable_fives(hole, cross, use, line))


def best(hole, cross, use, wild):
    return max(best_on_line(hole, cross, use, wild, line) for line in ("across", "down"))
