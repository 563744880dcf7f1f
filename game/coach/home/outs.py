"""The cards that would improve a hand and probably win with it, line by line."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from game.bots import Reads
from game.bots.pool import card_masks
from game.bots.ranges import Ranges, ranges
from game.cards import Card, rest_of_deck
from game.home import View, showdown
from game.layouts import MIDDLE
from game.ranking import Category, Wild

_HOLES, _ENDINGS = 300, 24  # that each card is tried against, and on
_PROBABLY = 0.5  # of the pot
_PROBABLY_HALF = 0.4  # where it is split, and even the best low is sometimes shared
_LEAST_HELP = 0.25  # of the way to a sure thing


class Draw(Struct, frozen=True):
    category: Category
    cards: tuple[Card, ...]
    is_low: bool = False  # these make a better low, and no better high


class Outs(Struct, frozen=True):
    """What the line's next card, at `place`, could make. `draws` are best first, and share no card."""

    line: str
    place: str | None  # None once the whole line is face up
    draws: tuple[Draw, ...] = ()

    @property
    def count(self) -> int:
        return sum(len(draw.cards) for draw in self.draws)


def outs(view: View, reads: Reads | None = None, chance: float = 0) -> tuple[Outs, ...]:
    """A card that leaves the hand little better than its present `chance` is no out."""
    rules, improving = view.rules, improvements(view)
    tried: dict[str, set[Card]] = {}
    for line in improving:
        if line.place and line.draws:
            tried.setdefault(line.place, set()).update(*(draw.cards for draw in line.draws))
    probably = _PROBABLY_HALF if rules.plays_both else _PROBABLY
    enough = max(probably, chance + _LEAST_HELP * (1 - chance))
    winning = {
        (place, card)
        for place, cards in tried.items()
        for card, share in _shares(view, ranges(view, reads), place, sorted(cards)).items()
        if share >= enough
    }
    return tuple(
        Outs(
            line.line,
            line.place,
            tuple(
                Draw(draw.category, cards, draw.is_low)
                for draw in line.draws
                if (cards := tuple(card for card in draw.cards if (line.place, card) in winning))
            ),
        )
        for line in improving
    )


def count_outs(lines: Sequence[Outs]) -> int:
    """A card counts once, though it may help on several lines."""
    return len({card for line in lines for draw in line.draws for card in draw.cards})


def improvements(view: View) -> list[Outs]:
    """The cards that make a better low, or a better category than the seat has or is sure of."""
    rules, places = view.rules, {line: _next_place(view, line) for line in view.rules.board.line_names}
    boards = {
        line: {card: {**view.cross, place: card} for card in unseen_by(view)} if place else {}
        for line, place in places.items()
    }
    highs = {
        line: {
            card: showdown.best_high(rules, view.hole, board, line).category for card, board in each.items()
        }
        for line, each in boards.items()
        if rules.plays_high
    }
    sure = max(
        [
            showdown.best_high(rules, view.hole, view.cross).category,
            *(min(each.values()) for each in highs.values() if each),
        ]
    )
    low = showdown.best_low(rules, view.hole, view.cross)
    found = []
    for line, place in places.items():
        useful = {
            card: category
            for card, category in highs.get(line, {}).items()
            if category > sure and not _helps_everyone(view, line, card, category)
        }
        draws = [
            Draw(category, tuple(card for card in useful if useful[card] is category))
            for category in sorted(set(useful.values()), reverse=True)
        ]
        lows = {
            card: showdown.best_low(rules, view.hole, board, line) for card, board in boards[line].items()
        }
        lower = tuple(
            card
            for card, made in lows.items()
            if made and not made.category and made.value > (low.value if low else 0) and card not in useful
        )
        found.append(
            Outs(line, place, (*draws, *[Draw(Category.HIGH_CARD, lower, is_low=True)] * bool(lower)))
        )
    return found


def unseen_by(view: View) -> Sequence[Card]:
    return rest_of_deck((*view.hole, *view.cross.values()))


def _next_place(view: View, line: str) -> str | None:
    order, on_line = (place for places in view.rules.rounds for place in places), view.rules.board.line(line)
    return next((place for place in order if place in on_line and place not in view.cross), None)


def _helps_everyone(view: View, line: str, card: Card, category: Category) -> bool:
    """Whether the card only pairs the line, which gives every player that pair."""
    if view.rules.wild is not Wild.NONE and _next_place(view, line) == MIDDLE:
        return False
    on_line = {view.cross[place].rank for place in view.rules.board.line(line) if place in view.cross}
    return category < Category.STRAIGHT and card.rank in on_line - {own.rank for own in view.hole}


def _shares(view: View, held: Ranges, place: str, cards: Sequence[Card]) -> dict[Card, float]:
    """The share of the pot if each card came at `place`, against the opponents' ranges, if cards speak."""
    rules, rng = view.rules, np.random.default_rng(0)
    later = [at for at, other in enumerate(rules.places) if other not in view.cross and other != place]
    endings = _ENDINGS if later else 1
    boards = np.tile(
        np.array([view.cross.get(each, 0) for each in rules.places], np.uint8), (len(cards), endings, 1)
    )
    boards[:, :, rules.places.index(place)] = np.array(cards)[:, None]
    # Every card meets the same endings, so that alike cards get alike verdicts.
    decks = rng.permuted(np.tile(unseen_by(view), (endings, 1)), axis=1)
    for board, card in zip(boards, cards, strict=True):
        board[:, later] = decks[decks != card].reshape(endings, -1)[:, : len(later)]
    rows = boards.reshape(-1, len(rules.places))

    blend = held.weights.mean(axis=0)
    drawn = blend.cumsum().searchsorted((np.arange(_HOLES) + 0.5) / _HOLES)
    holes, weights = held.holes[drawn], (held.weights[:, drawn] / blend[drawn]).T
    fits = card_masks(rows)[:, None] & card_masks(holes) == 0
    own, theirs = (showdown.grid_claims(rules, each, rows) for each in ([view.hole], holes))
    beaten = ((np.sign(own - theirs) + 1) / 2 * fits) @ weights / np.maximum(fits @ weights, 1e-12)
    shares = beaten.prod(axis=2).reshape(-1, len(cards), endings).mean(axis=(0, 2))
    return dict(zip(cards, shares.tolist(), strict=True))
