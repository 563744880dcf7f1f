"""Reading a whole cross: who wins and why, which hole cards play, and what only looks like a hand."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from msgspec import Struct

from game.cards import Card
from game.coach.home.words import a_category, sentence
from game.cross import Line, Place
from game.home import Rules
from game.home.story import listed
from game.ranking import Category, RankedHand, Use, best_hand, rank_hand, rank_name, wild_cards
from game.ranking.values import HAND_SIZE, unpack

Cross = Mapping[Place, Card]
_RUNS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)


class Showdown(Struct, frozen=True):
    hands: tuple[RankedHand, ...]
    winners: tuple[int, ...]

    def verdict(self, names: Sequence[str]) -> str:
        winners = listed([names[index] for index in self.winners])
        return f"{winners} {'wins' if len(self.winners) == 1 else 'split the pot'}"

    @property
    def reason(self) -> str:
        best, second, *_ = sorted(self.hands, key=lambda hand: -hand.value)
        if best.value == second.value:
            return f"Their best five cards are equal: {best.name}. Suits and unused cards never break a tie."
        return why_better(best, second)


def showdown(rules: Rules, holes: Sequence[Sequence[Card]], cross: Cross) -> Showdown:
    hands = tuple(best_hand(hole, cross, rules.use, rules.wild) for hole in holes)
    highest = max(hand.value for hand in hands)
    return Showdown(hands, tuple(index for index, hand in enumerate(hands) if hand.value == highest))


def why_better(better: RankedHand, worse: RankedHand) -> str:
    if better.category is not worse.category:
        return sentence(f"{a_category(better.category)} beats {a_category(worse.category)}")
    (category, ours), (_, theirs) = unpack(better.value), unpack(worse.value)
    high, low = next(pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1])
    both = f"Both make {a_category(category)}" if category else "Neither makes a pair"
    if ours.count(high) > 1:
        return f"{both}, and {rank_name(high, plural=True)} beat {rank_name(low, plural=True)}."
    if category in _RUNS:
        return f"{both}, and {rank_name(high)} high beats {rank_name(low)} high."
    decider = "the first card that differs" if len(set(ours)) == HAND_SIZE else "the kicker"
    return f"{both}, so {decider} decides: {rank_name(high)} beats {rank_name(low)}."


def plays_best(rules: Rules, hole: Sequence[Card], cross: Cross, chosen: Collection[Card]) -> bool:
    """Whether exactly these hole cards, filled up from one line, make a hand as good as the best."""
    if len(chosen) < 2 or (rules.use is Use.TWO and len(chosen) != 2):
        return False
    return made_with(rules, hole, cross, chosen).value == best_hand(hole, cross, rules.use, rules.wild).value


def made_with(rules: Rules, hole: Sequence[Card], cross: Cross, chosen: Collection[Card]) -> RankedHand:
    """The best hand that uses exactly these hole cards, of which there are at least two."""
    wilds = wild_cards(hole, cross, rules.wild)
    hands = (
        rank_hand([*chosen, *shared], wilds)
        for line in Line
        for shared in combinations([cross[place] for place in line.places], HAND_SIZE - len(chosen))
    )
    return max(hands, key=lambda hand: hand.value)


def mirage(rules: Rules, hole: Sequence[Card], cross: Cross) -> str:
    """The better hand that a player might see here, and the rule that forbids it. Empty if there is none."""
    real = best_hand(hole, cross, rules.use, rules.wild).category
    loose = best_hand(hole, cross, Use.ANY, rules.wild).category
    if loose > real:
        return sentence(f"{a_category(loose)} would take more than two hole cards, and exactly two play")
    wilds = wild_cards(hole, cross, rules.wild)
    mixed = max(
        rank_hand([*own, *shared], wilds).category
        for own in (combinations(hole, 2) if rules.use is Use.TWO else [tuple(hole)])
        for shared in combinations(cross.values(), 3)
    )
    if mixed > max(real, Category.THREE_OF_A_KIND):
        return sentence(f"{a_category(mixed)} would take cards from both lines, which never mix")
    return ""
