"""Which cards are ringed, and in what color: those that won a pot, or those that play for the viewer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.cards import Card
from game.home import View
from game.home.events import PotAwarded
from game.home.sides import Side
from scenes.stage import fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.cards import ASPECT, RING, CardSprite
from scenes.stage.shapes import Box
from scenes.tables.home.hands import SIDE_COLORS
from scenes.tables.home.own_hands import OwnHand, strength
from scenes.tables.home.pot_panels import winning_hands


class Lighting(NamedTuple):
    rings: Mapping[Card, str] = {}
    marks: Sequence[tuple[str, str]] = ()  # lines of the board, each with its color
    sides: Mapping[Card, Side] = {}  # what each of the viewer's cards plays for, where there are two sides
    dims_the_rest: bool = False


def for_award(view: View, shape: BoardShape, award: PotAwarded) -> Lighting | None:
    """None if it was won without a showdown."""
    if not (hands := winning_hands(view, award)):
        return None
    color = SIDE_COLORS[award.side] if view.rules.plays_both else RING
    lines = dict.fromkeys(hand.line for hand in hands if hand.line and not _is_printed(view, shape))
    rings = {card: color for hand in hands for card in hand.cards}
    return Lighting(rings, [(line, color) for line in lines][:2], dims_the_rest=True)


def for_viewer(view: View, shape: BoardShape, hands: Sequence[OwnHand]) -> Lighting:
    marks = [
        (own.line, own.color) for own in hands if own.line and view.cross and not _is_printed(view, shape)
    ]
    if view.rules.plays_both:
        sides: dict[Card, Side] = {}
        for own in hands:
            for card in set(own.hand.cards if own.hand else ()).intersection(view.hole):
                sides[card] = Side.BOTH if card in sides else own.side
        return Lighting({card: SIDE_COLORS[side] for card, side in sides.items()}, marks, sides)
    best = max(hands, key=lambda own: strength(own.side, own.hand)).hand if hands else None
    # Where a line has more cards than a hand needs, those that play are ringed on the board too.
    chooses = max(map(len, shape.layout.lines)) > 3
    return Lighting(
        {card: RING for card in (best.cards if best else ()) if chooses or card in view.hole}, marks
    )


def _is_printed(view: View, shape: BoardShape) -> bool:
    """Whether the felt shows the lines well enough, in the colors of their labels."""
    return len(shape.layout.lines) == 1 or (shape.is_plus and not view.rules.plays_both)


def draw_side_tag(canvas: Canvas, sprite: CardSprite, side: Side) -> None:
    """On the top edge of one of the viewer's raised cards."""
    at = sprite.x, sprite.y - sprite.width * ASPECT / 2 - 13
    box = Box(SIDE_COLORS[side], halo="#00000066", blur=3, drop=2)
    canvas.pill(side.upper(), at, box, palette.ON_BRASS, fonts.BADGE, opacity=sprite.rise.in_steps(1 / 8))
