"""Drills in reading the board and judging hole cards, under any rules."""

import random
from collections.abc import Collection, Iterator
from enum import StrEnum
from itertools import count

from msgspec import Struct

from game.cards import Card, shuffled_deck
from game.chances import roughly
from game.coach.home.holes import coordination, described
from game.coach.home.reading import best_for, made_with, mirage, plays_best, showdown, why_better
from game.coach.home.words import ranks_in_words
from game.home import Rules
from game.home.equity import odds
from game.home.showdown import Board
from game.home.sides import Side
from game.home.wording import with_wilds
from game.layouts import line_title
from game.ranking import Category, RankedHand, Use

HAND_NAMES = ("Hand A", "Hand B")

_OPPONENTS, _DEALS = 3, 5000
_CLEAR_GAP = 0.07  # about eight standard errors
_HANDS_COMPARED = 8
_MOST_LINES_OFFERED = 3
_PATIENCE = 200  # deals; some rules never give the kind that teaches most

Hole = tuple[Card, ...]


class Drill(StrEnum):
    LINE = "line"
    CARDS = "cards"
    WINNER = "winner"
    HOLES = "holes"
    BETTING = "betting"


class Favorite(StrEnum):
    """Of two hands."""

    FIRST = "first hand"
    SECOND = "second hand"
    NEITHER = "neither hand"


class Question(Struct, frozen=True):
    """Answered with one of `options`, or if there are none by choosing cards of the first hole."""

    drill: Drill
    rules: Rules
    prompt: str
    holes: tuple[Hole, ...]
    cross: Board
    options: tuple[str, ...]
    right: tuple[str, ...]  # the options that count as correct, best first
    answer: str
    explanation: str
    hands: tuple[RankedHand, ...] = ()  # what each hole makes
    pot: int = 0
    story: tuple[str, ...] = ()  # the betting so far, a line for each round
    side: Side = Side.HIGH  # that `hands` are made for
    codes: tuple[str, ...] = ()  # what each option stands for: a line, a choice or a `Favorite`

    def accepts(self, response: str | Collection[Card]) -> bool:
        if isinstance(response, str):
            return response in self.right
        return plays_best(self.side, self.rules, self.holes[0], self.cross, response)

    def explained(self, response: str | Collection[Card]) -> str:
        """The explanation, and after a wrong choice of cards what those would have made."""
        if isinstance(response, str) or self.accepts(response):
            return self.explanation
        made = made_with(self.side, self.rules, self.holes[0], self.cross, response)
        why = why_better(self.side, self.hands[0], made)
        return f"{self.explanation}\n\nYour choice: {with_wilds(made)}. {why}"


def which_line(rules: Rules, rng: random.Random) -> Question:
    side, names = rng.choice(rules.sides), rules.board.line_names
    for (hole,), board, anything_goes in _deals(rules, 1, rng):
        hands = {line: best_for(side, rules, hole, board, line) for line in names}
        values = {line: hand.value if hand else 0 for line, hand in hands.items()}
        first, *others = sorted(names, key=values.__getitem__, reverse=True)
        others = [line for line in others if values[line] < values[first]][: _MOST_LINES_OFFERED - 1]
        if (best := hands[first]) and others:
            worse = hands[others[0]]
            if (
                anything_goes
                or side is Side.LOW
                or (best.category >= Category.TWO_PAIR and worse and worse.category)
            ):
                break
    assert best
    made = [
        f"{line_title(line)}: {with_wilds(hand) if (hand := hands[line]) else 'no low'}."
        for line in (first, *others)
    ]
    why = why_better(side, best, worse) if worse else "A low needs five different ranks, Eight or lower."
    offered = tuple(line for line in names if line in (first, *others))
    return Question(
        Drill.LINE,
        rules,
        f"Which line makes your best {_hand(rules, side)}?",
        (hole,),
        board,
        tuple(map(line_title, offered)),
        (line_title(first),),
        line_title(first),
        " ".join([*made, why, _mirage(side, rules, hole, board)]).strip(),
        (best,),
        side=side,
        codes=offered,
    )


def which_cards(rules: Rules, rng: random.Random) -> Question:
    side, tricky = rng.choice(rules.sides), rng.random() < 0.5
    for (hole,), board, anything_goes in _deals(rules, 1, rng):
        best = best_for(side, rules, hole, board)
        if best and (own := [card for card in best.cards if card in hole]):
            teaches = _mirage(side, rules, hole, board) if tricky else best.category >= Category.TWO_PAIR
            if teaches or anything_goes or side is Side.LOW:
                break
    assert best
    return Question(
        Drill.CARDS,
        rules,
        f"Which {'two ' * (rules.use is Use.TWO)}of your cards play{f' for {side}' * rules.plays_low}?",
        (hole,),
        board,
        (),
        (),
        ranks_in_words(own),
        f"The best is {made_on(rules, best)}. {_mirage(side, rules, hole, board)}".strip(),
        (best,),
        side=side,
    )


def who_wins(rules: Rules, rng: random.Random) -> Question:
    side = rng.choice(rules.sides)
    widest_gap = rng.choice((0, 1, 1))  # in categories; a rout teaches nothing
    wants_split = rng.random() < 0.08
    for holes, board, anything_goes in _deals(rules, len(HAND_NAMES), rng):
        result = showdown(rules, holes, board)
        hands, winners = tuple(filter(None, result.hands[side])), result.winners(side)
        if len(hands) == len(holes):
            least, most = sorted(hand.category for hand in hands)
            close = (least or side is Side.LOW) and most - least <= widest_gap
            if anything_goes or (len(winners) > 1 if wants_split else close):
                break
    options = (*HAND_NAMES, "Split")
    return Question(
        Drill.WINNER,
        rules,
        f"Who has the best {side}?" if rules.plays_low else "Who wins the showdown?",
        holes,
        board,
        options,
        (options[winners[0] if len(winners) == 1 else -1],),
        result.outcome(side, HAND_NAMES),
        result.reason(side),
        hands,
        side=side,
        codes=tuple(Favorite),
    )


def better_hole(rules: Rules, rng: random.Random) -> Question:
    for dealt, _, _ in _deals(rules, _HANDS_COMPARED, rng):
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
        f"{has}\n\nAgainst three random hands, {names[good]} takes {roughly(shares[good])} of the pots "
        f"and {names[poor]} {roughly(shares[poor])}.",
        codes=(Favorite.FIRST, Favorite.SECOND),
    )


def made_on(rules: Rules, hand: RankedHand) -> str:
    """Such as `Down: Flush, Ace high`. The only line goes unnamed."""
    return f"{line_title(hand.line or '')}: " * (len(rules.lines) > 1) + with_wilds(hand)


def _hand(rules: Rules, side: Side) -> str:
    return side if rules.plays_low else "hand"


def _mirage(side: Side, rules: Rules, hole: Hole, board: Board) -> str:
    return mirage(rules, hole, board) if side is Side.HIGH else ""


def _share(rules: Rules, hole: Hole, rng: random.Random) -> float:
    face_down = [None] * len(rules.places)
    return odds(rules, [hole], face_down, _OPPONENTS, _DEALS, rng.getrandbits(32)).hands[0].equity


def _deals(rules: Rules, seats: int, rng: random.Random) -> Iterator[tuple[tuple[Hole, ...], Board, bool]]:
    """Holes and a board, and whether it is time to stop being choosy."""
    for tried in count():
        deck, dealt = shuffled_deck(rng), seats * rules.hole_cards
        holes = tuple(deck[seat:dealt:seats] for seat in range(seats))
        yield holes, dict(zip(rules.places, deck[dealt:], strict=False)), tried > _PATIENCE
