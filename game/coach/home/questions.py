"""Drills in reading the cross and judging hole cards, under any rules."""

import random
from collections.abc import Collection, Iterator
from enum import StrEnum

from msgspec import Struct

from game.cards import Card, known, shuffled_deck
from game.coach.home.holes import coordination, described
from game.coach.home.reading import Cross, made_with, mirage, plays_best, showdown, why_better
from game.coach.home.words import percent, ranks_in_words
from game.cross import PLACES, Line
from game.home import Deal, Rules
from game.home.equity import odds
from game.home.wording import with_wilds
from game.ranking import Category, RankedHand, Use, best_hand

HAND_NAMES = ("Hand A", "Hand B")

_OPPONENTS, _DEALS = 3, 5000
_CLEAR_GAP = 0.07  # about eight standard errors
_HANDS_COMPARED = 8

Hole = tuple[Card, ...]


class Drill(StrEnum):
    LINE = "line"
    CARDS = "cards"
    WINNER = "winner"
    HOLES = "holes"
    BETTING = "betting"


class Question(Struct, frozen=True):
    """Answered with one of `options`, or if there are none by choosing cards of the first hole."""

    drill: Drill
    rules: Rules
    prompt: str
    holes: tuple[Hole, ...]
    cross: Cross
    options: tuple[str, ...]
    right: tuple[str, ...]  # the options that count as correct, best first
    answer: str
    explanation: str
    hands: tuple[RankedHand, ...] = ()  # what each hole makes
    pot: int = 0
    story: tuple[str, ...] = ()  # the betting so far, a line for each round

    def accepts(self, response: str | Collection[Card]) -> bool:
        if isinstance(response, str):
            return response in self.right
        return plays_best(self.rules, self.holes[0], self.cross, response)

    def explained(self, response: str | Collection[Card]) -> str:
        """The explanation, and after a wrong choice of cards what those would have made."""
        if isinstance(response, str) or self.accepts(response):
            return self.explanation
        made = made_with(self.rules, self.holes[0], self.cross, response)
        return f"{self.explanation}\n\nYour choice: {with_wilds(made)}. {why_better(self.hands[0], made)}"


def which_line(rules: Rules, rng: random.Random) -> Question:
    for (hole,), cross in _deals(rules, 1, rng):
        hands = (best_hand(hole, cross, rules.use, rules.wild, line) for line in Line)
        worse, best = sorted(hands, key=lambda hand: hand.value)
        if best.value > worse.value and best.category >= Category.TWO_PAIR and worse.category:
            break
    line = str(best.line).title()
    made = " ".join(f"{str(hand.line).title()}: {with_wilds(hand)}." for hand in (best, worse))
    return Question(
        Drill.LINE,
        rules,
        "Which line makes your best hand?",
        (hole,),
        cross,
        tuple(line.title() for line in Line),
        (line,),
        line,
        f"{made} {why_better(best, worse)} {mirage(rules, hole, cross)}".strip(),
        (best,),
    )


def which_cards(rules: Rules, rng: random.Random) -> Question:
    tricky = rng.random() < 0.5
    for (hole,), cross in _deals(rules, 1, rng):
        best = best_hand(hole, cross, rules.use, rules.wild)
        if mirage(rules, hole, cross) if tricky else best.category >= Category.TWO_PAIR:
            break
    own = ranks_in_words([card for card in best.cards if card in hole])
    return Question(
        Drill.CARDS,
        rules,
        f"Which {'two ' * (rules.use is Use.TWO)}of your cards play?",
        (hole,),
        cross,
        (),
        (),
        own,
        f"The best is {str(best.line).title()}: {with_wilds(best)}. {mirage(rules, hole, cross)}".strip(),
        (best,),
    )


def who_wins(rules: Rules, rng: random.Random) -> Question:
    widest_gap = rng.choice((0, 1, 1))  # in categories; a rout teaches nothing
    wants_split = rng.random() < 0.08
    for holes, cross in _deals(rules, len(HAND_NAMES), rng):
        result = showdown(rules, holes, cross)
        low, high = sorted(hand.category for hand in result.hands)
        if len(result.winners) > 1 if wants_split else low and high - low <= widest_gap:
            break
    options = (*HAND_NAMES, "Split")
    return Question(
        Drill.WINNER,
        rules,
        "Who wins the showdown?",
        holes,
        cross,
        options,
        (options[result.winners[0] if len(result.winners) == 1 else -1],),
        result.verdict(HAND_NAMES),
        result.reason,
        result.hands,
    )


def better_hole(rules: Rules, rng: random.Random) -> Question:
    for dealt, _ in _deals(rules, _HANDS_COMPARED, rng):
        poor, *_, good = sorted(dealt, key=lambda hole: coordination(rules, hole))
        shares = {hole: _share(rules, hole, rng) for hole in (good, poor)}
        if shares[good] - shares[poor] >= _CLEAR_GAP:
            break
    holes = tuple(rng.sample((good, poor), 2))
    names = dict(zip(holes, HAND_NAMES, strict=True))
    has = "\n\n".join(f"{names[hole]} has {described(rules, hole)}." for hole in shares)
    return Question(
        Drill.HOLES,
        rules,
        "Which hole cards work better together?",
        tuple(tuple(sorted(hole, reverse=True)) for hole in holes),
        {},
        HAND_NAMES,
        (names[good],),
        names[good],
        f"{has}\n\nAgainst three random hands, {names[good]} takes about {percent(shares[good])} of the pots "
        f"and {names[poor]} about {percent(shares[poor])}.",
    )


def _share(rules: Rules, hole: Hole, rng: random.Random) -> float:
    return odds(rules, [hole], [None] * len(PLACES), _OPPONENTS, _DEALS, rng.getrandbits(32)).hands[0].equity


def _deals(rules: Rules, seats: int, rng: random.Random) -> Iterator[tuple[tuple[Hole, ...], Cross]]:
    while True:
        deal = Deal.from_deck(shuffled_deck(rng), seats, rules.hole_cards)
        yield tuple(map(known, deal.holes)), dict(zip(PLACES, known(deal.cross), strict=True))
