"""Why a choice is the best: one sentence drawn from the cards, and one from the values."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

import numpy as np

from game.cards import SUIT_NAMES, Card, rank_symbol, rest_of_deck
from game.casino import Bet, CasinoView, Choice, Row
from game.casino.solver import StartingHand, best_choice
from game.casino.solver.spots import spots_of
from game.chances import percent
from game.coach.casino.spot import turned_cards
from game.coach.casino.words import small_amount, times
from game.cross import Line
from game.money import short_dollars
from game.ranking import Category, rank_hand, rank_name

_LINES, _LINE_WIDTH = 3, 42


def reasons(view: CasinoView, values: Mapping[Choice, Fraction]) -> dict[Choice, str]:
    """The case for the best choice, made against each one on offer. `values` are in cents."""
    sources = {Bet.ACROSS: _across_facts, Bet.DOWN: _down_facts, Bet.MIDDLE: _middle_facts}
    facts = list(sources[view.deciding or Bet.MIDDLE](view))
    return {choice: _fitted(facts, _verdict(values, choice)) for choice in values}


def _fitted(facts: Sequence[str], verdict: str) -> str:
    """The fullest wording that fits the panel."""
    wordings = [f"{fact} {verdict}" for fact in facts]
    return next((text for text in wordings if len(textwrap.wrap(text, _LINE_WIDTH)) <= _LINES), wordings[-1])


def _verdict(values: Mapping[Choice, Fraction], rival: Choice) -> str:
    best = best_choice(values)
    if rival is best:
        rival = _likeliest_rival(values, best)
    gap, given_up = values[best] - values[rival], short_dollars(int(-values[Choice.FOLD]))
    if best is Choice.FOLD:
        return f"Folding gives up {given_up}; {times(rival)} loses {small_amount(gap)} more."
    if rival is Choice.FOLD:
        if not gap:
            return f"{times(best)} is worth the same as giving up {given_up}."
        return f"Folding gives up {given_up}; {times(best)} is {small_amount(gap)} better."
    if not gap:
        return f"{times(rival)} and {times(best)} are worth the same."
    if rival.antes < best.antes:
        return f"Betting {times(best)} gains {small_amount(gap)} over {times(rival)}."
    return f"{times(best)} is enough: {times(rival)} costs {small_amount(gap)}."


def _likeliest_rival(values: Mapping[Choice, Fraction], best: Choice) -> Choice:
    if best is Choice.FOLD:
        return best_choice({choice: value for choice, value in values.items() if choice is not best})
    if best is not Choice.ONE:
        return Choice.ONE
    return Choice.THREE if values[best] > 0 and Choice.THREE in values else Choice.FOLD


def _across_facts(view: CasinoView) -> Iterator[str]:
    hand = StartingHand.of(view.hole)
    if view.row(Bet.ACROSS) > Row.NOTHING:
        yield f"With {_made(view.hole)} on both lines, no bet can lose."
        return
    chances = _chances(view)
    yield f"On each line, {_made(view.hole) if hand.paired else hand.name} {chances}."
    yield f"Each line {chances}."


def _down_facts(view: CasinoView) -> Iterator[str]:
    if view.row(Bet.DOWN) > Row.NOTHING:
        yield f"With {_made(view.hole)} in the hole, the Down bet cannot lose."
        return
    chances = _chances(view)
    if view.row(Bet.ACROSS) > Row.NOTHING:
        yield f"Across is safe, but this bet rides on Down, which {chances}."
    showing = {card.rank for card in turned_cards(view)}
    if taken := [card.rank for card in view.hole if card.rank in showing]:
        yield f"With fewer {rank_name(max(taken), plural=True)} left, Down {chances}."
    suit = view.hole[0].suit
    if view.hole[1].suit == suit and any(card.suit == suit for card in turned_cards(view)):
        yield f"With fewer {SUIT_NAMES[suit]}s left, Down {chances}."
    yield f"From your hole cards, Down {chances}."
    yield f"Down {chances}."


def _middle_facts(view: CasinoView) -> Iterator[str]:
    unseen = rest_of_deck((*view.hole, *view.cross.values()))
    spots = spots_of(StartingHand.of(view.hole))
    lines = spots.place_of(view.hole, turned_cards(view))
    rows = spots.rows[spots.kinds_of(view.hole, unseen)][:, lines].max(axis=1)
    pays = [view.paytable.pays[row] for row in rows]
    wins = [card for card, pay in zip(unseen, pays, strict=True) if pay > 0]
    pushes = [card for card, pay in zip(unseen, pays, strict=True) if pay == 0]
    if view.row(Bet.MIDDLE) > Row.NOTHING:
        line = max(Line, key=lambda line: rank_hand(view.cards(line)).value)
        has = f"{line.capitalize()} has {_made(view.cards(line))}"
        if not pushes:
            yield f"{has}, so the Middle bet is sure to win."
            return
        if wins:
            yield f"{has}: the Middle bet cannot lose, and {len(wins)} of {len(unseen)} cards win."
        yield f"{has}: the Middle bet cannot lose."
        return
    winning = f"{len(wins)} of {len(unseen)} middle cards win" if wins else "No middle card wins"
    briefly = f"{len(wins)} of {len(unseen)} win" if wins else winning
    pushing = f"{len(pushes)} push" if pushes else "none push"
    yield f"{winning}{_listed(wins, unseen)}; {pushing}{_listed(pushes, unseen, wins)}."
    yield f"{briefly}{_listed(wins, unseen)}; {pushing}."
    yield f"{winning}; {pushing}."


def _made(cards: Sequence[Card]) -> str:
    """`a pair of Nines`, `Kings and Fours` or `three Twos`."""
    hand = rank_hand(cards)
    if hand.category is Category.TWO_PAIR:
        return hand.name
    return ("a " if hand.category is Category.PAIR else "") + hand.name[0].lower() + hand.name[1:]


def _listed(cards: Sequence[Card], unseen: Sequence[Card], named_before: Sequence[Card] = ()) -> str:
    """` (hearts, K, 10)`: whole suits, then whole ranks, then any cards left over."""
    whole = {*cards, *named_before}
    suits = [suit for suit in SUIT_NAMES if all(card in cards for card in unseen if card.suit == suit)]
    names = [f"{SUIT_NAMES[suit]}s" for suit in suits]
    for card in sorted(cards, reverse=True):
        if card.suit not in suits:
            every = all(other in whole for other in unseen if other.rank == card.rank)
            names.append(rank_symbol(card.rank) if every else str(card))
    return f" ({', '.join(dict.fromkeys(names))})" if names else ""


def _chances(view: CasinoView) -> str:
    """How the bet now being made would end, if the hand were played out."""
    pays = view.paytable.pays
    spots = spots_of(StartingHand.of(view.hole))
    # The cards of the other line are out of the deck, but those still face down change no chance.
    showing = spots.place_of(view.hole, turned_cards(view))
    if showing:
        ways = spots.down_ways[:, showing[0]] * (spots.left - spots.used[:, showing])
    else:
        ways = spots.across_ways * spots.left
    paid = np.array(pays)[spots.rows]
    wins, pushes = (percent(ways[which].sum() / ways.sum(), certain=True) for which in (paid > 0, paid == 0))
    return f"wins {wins} and pushes {pushes}"
