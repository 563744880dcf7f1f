"""Reading a whole board: who wins and why, which hole cards play, and what only looks like a hand."""

from collections.abc import Collection, Sequence
from itertools import combinations

from msgspec import Struct

from game.cards import Card
from game.coach.home.words import sentence
from game.home import Rules
from game.home.showdown import Board, Verdict, best_high, best_low, verdicts, wilds_of
from game.home.sides import Reason, Side
from game.home.story import listed
from game.ranking import Category, RankedHand, Use, rank_name, single
from game.ranking.values import ACE, HAND_SIZE, LOW_ACE, reverse, unpack

_RUNS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)


class Showdown(Struct, frozen=True):
    """Cards speak. Each side that is played has every hole's best hand, or None for no low."""

    hands: dict[Side, tuple[RankedHand | None, ...]]
    verdicts: tuple[Verdict, ...]

    def winners(self, side: Side) -> tuple[int, ...]:
        return next((verdict.winners for verdict in self.verdicts if verdict.side is side), ())

    def outcome(self, side: Side, names: Sequence[str]) -> str:
        winners = [names[index] for index in self.winners(side)]
        prize = f"the {side} half" if len(self.verdicts) > 1 else "the pot" * (len(winners) > 1)
        return f"{listed(winners)} {'wins' if len(winners) == 1 else 'split'} {prize}".strip()

    def reason(self, side: Side) -> str:
        best, *others = sorted(filter(None, self.hands[side]), key=lambda hand: -hand.value)
        if not others:
            return "No other low qualifies."
        if best.value == others[0].value:
            why = f"Their best five cards are equal: {best.name}. Suits and unused cards never break a tie."
        else:
            why = why_better(side, best, others[0])
        return f"No low qualifies. {why}" if self.verdicts[0].reason is Reason.NO_LOW else why


def best_for(
    side: Side, rules: Rules, hole: Sequence[Card], board: Board, line: str | None = None
) -> RankedHand | None:
    return (best_high if side is Side.HIGH else best_low)(rules, hole, board, line)


def showdown(rules: Rules, holes: Sequence[Sequence[Card]], board: Board) -> Showdown:
    hands = {side: tuple(best_for(side, rules, hole, board) for hole in holes) for side in rules.sides}
    return Showdown(hands, verdicts(rules, dict(enumerate(holes)), board))


def why_better(side: Side, better: RankedHand, worse: RankedHand) -> str:
    if side is Side.LOW:
        return _why_lower(better, worse)
    if better.category is not worse.category:
        return sentence(f"{better.category.with_article} beats {worse.category.with_article}")
    (category, ours), (_, theirs) = unpack(better.value), unpack(worse.value)
    high, low = next(pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1])
    both = f"Both make {category.with_article}" if category else "Neither makes a pair"
    if ours.count(high) > 1:
        return f"{both}, and {rank_name(high, plural=True)} beat {rank_name(low, plural=True)}."
    if category in _RUNS:
        return f"{both}, and {rank_name(high)} high beats {rank_name(low)} high."
    decider = "the first card that differs" if len(set(ours)) == HAND_SIZE else "the kicker"
    return f"{both}, so {decider} decides: {rank_name(high)} beats {rank_name(low)}."


def fewest_that_play(rules: Rules) -> int:
    """The fewest hole cards that a player may choose."""
    return 2 if rules.use is Use.TWO else max(1, HAND_SIZE - max(map(len, rules.lines)))


def plays_best(
    side: Side, rules: Rules, hole: Sequence[Card], board: Board, chosen: Collection[Card]
) -> bool:
    """Whether exactly these hole cards, filled up from one line, make a hand as good as the best."""
    if len(chosen) < fewest_that_play(rules) or (rules.use is Use.TWO and len(chosen) != 2):
        return False
    best = best_for(side, rules, hole, board)
    return best is not None and made_with(side, rules, hole, board, chosen).value == best.value


def made_with(
    side: Side, rules: Rules, hole: Sequence[Card], board: Board, chosen: Collection[Card]
) -> RankedHand:
    """The best hand that uses exactly these hole cards, of which there are enough to make one."""
    wilds, rank = wilds_of(rules, hole, board), single.best_high if side is Side.HIGH else single.best_low
    hands = (
        rank([*chosen], shared, Use.ANY, wilds)
        for line in rules.lines
        for shared in combinations([board[place] for place in line], HAND_SIZE - len(chosen))
    )
    return max(filter(None, hands), key=lambda hand: hand.value)


def mirage(rules: Rules, hole: Sequence[Card], board: Board) -> str:
    """The better high that a player might see here, and the rule that forbids it. Empty if there is none."""
    real, loose = best_high(rules, hole, board).category, best_high(rules.changed(use=Use.ANY), hole, board)
    if loose.category > real:
        count = "more" if sum(card in hole for card in loose.cards) > 2 else "fewer"
        return sentence(
            f"{loose.category.with_article} would take {count} than two hole cards, and exactly two play"
        )
    mixed = single.best_high(hole, [*board.values()], rules.use, wilds_of(rules, hole, board)).category
    if mixed > max(real, Category.THREE_OF_A_KIND):
        lines = "both lines, which" if len(rules.lines) == 2 else "different lines, which"
        return sentence(f"{mixed.with_article} would take cards from {lines} never mix")
    return ""


def _why_lower(better: RankedHand, worse: RankedHand) -> str:
    if better.category is not worse.category:
        ours = better.category.with_article if better.category else "any five different ranks"
        return f"In a low, {ours} beat{'s' * bool(better.category)} {worse.category.with_article}."
    pairs = zip(unpack(reverse(better.value))[1], unpack(reverse(worse.value))[1], strict=True)
    low, high = (
        rank_name(ACE if rank == LOW_ACE else rank) for rank in next(p for p in pairs if p[0] != p[1])
    )
    order = "repeated ranks first" if better.category else "from the highest card down"
    return f"Lows compare {order}, and {low} is lower than {high}."
