"""What makes hole cards work together."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.cards import SUIT_NAMES, Card, rank_symbol
from game.home import Rules
from game.plurals import NUMBERS, joined, spelled
from game.ranking import Use, rank_name
from game.ranking.values import ACE, HAND_SIZE, QUALIFYING_RANK

_TEN = 10


class Feature(NamedTuple):
    words: str
    points: float  # only to find likely examples; a sample of deals decides which hand is better


def features(rules: Rules, hole: Sequence[Card]) -> list[Feature]:
    natural = [card for card in hole if card.rank not in rules.wild_ranks]
    wilds = len(hole) - len(natural)
    found = [Feature(spelled(wilds, "wild card"), 8 * wilds)] if wilds else []
    if rules.plays_low:
        found.append(_lows(natural))
    if rules.plays_high:
        found += [*_matches(rules, natural), *_suits(rules, natural), _run(natural), *_height(natural)]
    return found


def coordination(rules: Rules, hole: Sequence[Card]) -> float:
    return sum(feature.points for feature in features(rules, hole))


def described(rules: Rules, hole: Sequence[Card]) -> str:
    """Such as `a pair of Kings, two hearts with the Ace and three cards to a straight`."""
    return joined([feature.words for feature in features(rules, hole) if feature.words])


def _lows(hole: Sequence[Card]) -> Feature:
    ranks = sorted({card.rank % ACE or 1 for card in hole} & set(range(1, QUALIFYING_RANK + 1)))
    if len(ranks) < 2:
        return Feature("little toward a low", 0)
    signs = "-".join(map(rank_symbol, ranks))
    return Feature(f"{signs} toward a low", 17 - ranks[0] - ranks[1] + len(ranks) - 2)


def _matches(rules: Rules, hole: Sequence[Card]) -> list[Feature]:
    found = []
    for rank, count in Counter(card.rank for card in sorted(hole, reverse=True)).items():
        name = rank_name(rank, plural=True)
        if count == 2:
            found.append(Feature(f"a pair of {name}", rank / 4))
        elif count > 2 and rules.use is Use.TWO:
            found.append(Feature(f"{NUMBERS[count]} {name} (only two can play)", -2))
        elif count > 2:
            found.append(Feature(f"{NUMBERS[count]} {name}", 6))
    return found or [Feature("no pair", 0)]


def _suits(rules: Rules, hole: Sequence[Card]) -> list[Feature]:
    found = []
    for suit, name in SUIT_NAMES.items():
        ranks = [card.rank for card in hole if card.suit == suit]
        if len(ranks) > 2 and rules.use is Use.TWO:
            found.append(Feature(f"{NUMBERS[len(ranks)]} {name}s (only two can play)", 0.5))
        elif len(ranks) > 1:
            with_ace = ACE in ranks
            words = f"{NUMBERS[len(ranks)]} {name}s{' with the Ace' * with_ace}"
            found.append(Feature(words, 1.5 * (len(ranks) - 1) + with_ace))
    return found or [Feature("no two of a suit", 0)]


def _run(hole: Sequence[Card]) -> Feature:
    ranks = {card.rank for card in hole} | {1 for card in hole if card.rank == ACE}
    most = max(len(ranks & set(range(low, low + HAND_SIZE))) for low in range(1, _TEN + 1))
    if most == HAND_SIZE:
        return Feature("five ranks in a row", 4)
    if most > 2:
        return Feature(f"{NUMBERS[most]} cards to a straight", 1.5 * (most - 2))
    return Feature("little toward a straight", 0)


def _height(hole: Sequence[Card]) -> list[Feature]:
    high = sum(card.rank >= _TEN for card in hole)
    words = f"{NUMBERS[high]} high cards" if high > 2 else "" if high else "no high card"
    return [Feature(words, 0.7 * high)]
