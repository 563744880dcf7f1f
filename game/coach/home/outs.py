"""The cards that would improve a hand, line by line."""

from collections.abc import Sequence

from msgspec import Struct

from game.cards import DECK, Card
from game.cross import Line, Place
from game.home import View
from game.ranking import Category, Wild, best_hand


class Draw(Struct, frozen=True):
    category: Category
    cards: tuple[Card, ...]


class Outs(Struct, frozen=True):
    """What the line's next card, at `place`, could make. `draws` are best first, and share no card."""

    line: Line
    place: Place | None  # None once the whole line is face up
    draws: tuple[Draw, ...] = ()

    @property
    def count(self) -> int:
        return sum(len(draw.cards) for draw in self.draws)


def outs(view: View) -> tuple[Outs, ...]:
    """An out lifts a line to a better category than the seat has, or is sure of, on either line."""
    made = {line: _made_by_next_card(view, line) for line in Line}
    sure = max(
        best_hand(view.hole, view.cross, view.rules.use, view.rules.wild).category,
        *(min(categories.values(), default=Category.HIGH_CARD) for categories in made.values()),
    )
    found = []
    for line, categories in made.items():
        useful = {
            card: category
            for card, category in categories.items()
            if category > sure and not _helps_everyone(view, line, card, category)
        }
        draws = (
            Draw(category, tuple(card for card in useful if useful[card] is category))
            for category in sorted(set(useful.values()), reverse=True)
        )
        found.append(Outs(line, _next_place(view, line), tuple(draws)))
    return tuple(found)


def unseen_by(view: View) -> Sequence[Card]:
    seen = {*view.hole, *view.cross.values()}
    return [card for card in DECK if card not in seen]


def _next_place(view: View, line: Line) -> Place | None:
    order = (place for places in view.rules.rounds for place in places)
    return next((Place(place) for place in order if place in line.places and place not in view.cross), None)


def _made_by_next_card(view: View, line: Line) -> dict[Card, Category]:
    place, rules = _next_place(view, line), view.rules
    if place is None:
        return {}
    return {
        card: best_hand(view.hole, {**view.cross, place: card}, rules.use, rules.wild, line).category
        for card in unseen_by(view)
    }


def _helps_everyone(view: View, line: Line, card: Card, category: Category) -> bool:
    """Whether the card only pairs the line, which gives every player that pair."""
    if view.rules.wild is not Wild.NONE and _next_place(view, line) is Place.MIDDLE:
        return False
    on_line = {view.cross[place].rank for place in line.places if place in view.cross}
    return category < Category.STRAIGHT and card.rank in on_line - {own.rank for own in view.hole}
