"""How a hand fares against random hands. The same cards always give the same estimate."""

from functools import cache, lru_cache

import numpy as np

from game.bots.buckets import Floats, Ints
from game.cards import Card, known
from game.home import Rules, View, showdown
from game.home.equity import Cards, unseen_cards

Hole = tuple[Card, ...]
Board = tuple[Card | None, ...]  # in the order of the rules' places; None is face down

_DEALS = 2000


def board_in_round(view: View, round_index: int) -> Board:
    """The board as it lay during one round of the hand so far."""
    face_up = view.turned[: sum(map(len, view.rules.rounds[: round_index + 1]))]
    return tuple(view.cross[place] if place in face_up else None for place in view.rules.places)


def board_now(view: View) -> Board:
    return tuple(map(view.cross.get, view.rules.places))


def strength(rules: Rules, hole: Hole, board: Board) -> float:
    """The share of the pot against one random hand, if cards speak."""
    return float(half_strengths(rules, hole, board).mean())


@lru_cache(maxsize=256)
def half_strengths(rules: Rules, hole: Hole, board: Board) -> Floats:
    """The share of each half of the pot against one random hand."""
    own, theirs = _claims(rules, hole, board, 1, _DEALS).swapaxes(0, 1)
    return np.asarray((np.sign(own - theirs).mean(axis=1) + 1) / 2)


@lru_cache(maxsize=256)
def share_against(rules: Rules, hole: Hole, board: Board, opponents: int) -> float:
    """The share of the pot against several random hands, if cards speak."""
    if opponents == 1:
        return strength(rules, hole, board)
    return float(showdown.shares(_claims(rules, hole, board, opponents, _DEALS // 2))[0].mean())


def dealt_out(board: Board, unseen: Cards, extra: int, deals: int) -> Cards:
    """Whole boards, each followed by `extra` more of the unseen cards, by [deal, card]."""
    drawn = [column for column, card in enumerate((*board, *[None] * extra)) if card is None]
    cards = np.empty((len(board) + extra, deals), np.uint8)
    cards[: len(board)] = [[card or 0] for card in board]
    cards[drawn] = unseen.take(_shuffles(len(unseen))[: len(drawn), :deals])
    return cards.T


def _claims(rules: Rules, hole: Hole, board: Board, opponents: int, deals: int) -> showdown.Claims:
    """By [half, seat, deal], with this hole first."""
    cards = dealt_out(board, unseen_cards((*hole, *known(board))), opponents * len(hole), deals)
    # All seats are ranked in one call, which is quicker than one for each.
    own = np.array(hole, np.uint8)[:, None].repeat(deals, axis=1)
    holes = np.hstack([own, *np.split(cards.T[len(board) :], opponents)])
    claims = showdown.claims(rules, holes.T, np.tile(cards.T[: len(board)], opponents + 1).T)
    return claims.reshape(-1, opponents + 1, deals)


@cache
def _shuffles(size: int) -> Ints:
    """Orders of the unseen cards, by [position, deal]. Each run of `size` puts every card everywhere."""
    generator = np.random.default_rng(size)
    cuts = np.add.outer(np.arange(size), np.arange(size)) % size
    runs = [generator.permutation(size)[generator.permutation(cuts)] for _ in range(_DEALS // size + 1)]
    return np.hstack(runs).astype(np.uint8)
