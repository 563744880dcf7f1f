"""The viewer's hands so far: the best for each side, and on request those of the other lines."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.cards import Card
from game.home import View
from game.home.sides import Side
from game.ranking import RankedHand
from game.ranking.values import HAND_SIZE
from scenes.stage import fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_token
from scenes.stage.shapes import Box
from scenes.tables.home.hands import SIDE_COLORS, draw_side, fullest, hand_for, line_names


class OwnHand(NamedTuple):
    side: Side
    line: str | None  # None if no line can make a low
    hand: RankedHand | None
    color: str
    best: bool


def _hand_so_far(view: View, side: Side, line: str | None = None) -> RankedHand | None:
    assert view.seat is not None
    return hand_for(view, view.seat, side, line)


def holds_cards(view: View) -> bool:
    return bool(view.hole) and view.seat in view.live and not (view.pots or view.shown)


def pages(view: View) -> int:
    """How many sets of labels there are to leaf through."""
    lines = len(view.rules.lines)
    if not holds_cards(view) or lines == 1:
        return 1
    return lines + 1 if view.rules.plays_both else lines - 1


def own_hands(view: View, page: int = 0) -> list[OwnHand]:
    """What the two labels show. With two sides, page 0 has the best of each and the others a line each."""
    if not holds_cards(view):
        return []
    sides, lines = view.rules.sides, view.rules.board.line_names
    if len(sides) == 2:
        return [_for_side(view, side, lines[page - 1] if page else None) for side in sides]
    hands = {line: _hand_so_far(view, sides[0], line) for line in lines}
    values = {line: strength(sides[0], hand) for line, hand in hands.items()}
    if len(lines) > 2:
        best, *others = sorted(lines, key=values.__getitem__, reverse=True)
        colors = {best: palette.DOWN, others[page]: palette.ACROSS}
    else:
        colors = dict(zip(lines, (palette.ACROSS, palette.DOWN)[-len(lines) :], strict=True))
    top, ahead = max(values.values()), len(set(values.values())) > 1
    return [
        OwnHand(sides[0], line, hands[line], color, ahead and values[line] == top)
        for line, color in colors.items()
    ]


def strength(side: Side, hand: RankedHand | None) -> tuple[bool, int]:
    """Orders the hands of one side. A low that is made comes before any in the making."""
    return (side is Side.LOW and len(hand.cards) == HAND_SIZE, hand.value) if hand else (False, -1)


def _for_side(view: View, side: Side, line: str | None) -> OwnHand:
    best = _hand_so_far(view, side)
    hand = _hand_so_far(view, side, line) if line else best
    is_best = hand is not None and strength(side, hand) == strength(side, best)
    return OwnHand(side, line or (hand.line if hand else None), hand, SIDE_COLORS[side], is_best)


def draw_own_hands(
    canvas: Canvas, shape: BoardShape, areas: Sequence[FRect], view: View, hands: Sequence[OwnHand]
) -> None:
    for own, area in zip(hands, areas, strict=True):
        shape.draw_label(
            canvas, own.line, area, palette.panel_on(canvas.decor.felt), own.color, strong=own.best
        )
        _draw_heading(canvas, area, view, own)
        at = area.left + 14, area.top + 47
        if own.hand and own.line:
            canvas.text(own.hand.name, at, fonts.HAND_NAME, fit=area.w - 26)
            _draw_cards(canvas, area, view, own.hand, own.line)
        else:
            canvas.text("No low", at, fonts.HAND_NAME, palette.SECONDARY)
            note = "on this line" if own.line else "on any line"
            canvas.text(note, (at[0], area.top + 80), fonts.NOTE, palette.SECONDARY)


def _draw_heading(canvas: Canvas, area: FRect, view: View, own: OwnHand) -> None:
    rules, (left, y), right = view.rules, (area.left + 14, area.top + 20), area.right - 12
    names = line_names(rules, own.line) if own.line and len(rules.lines) > 1 else []
    if rules.plays_both:
        words = f"best {own.side}" if own.best else own.side
        room = right - draw_side(canvas, own.side, words.upper(), (left, y), fonts.BADGE).right - 8
        if names and own.line:
            font, color = fonts.semibold(16), palette.of_line(own.line)
            canvas.text(fullest(canvas, names, font, room), (right, y), font, color, "right", fit=room)
        return
    if own.best:
        pill = canvas.pill("BEST", (right + 4, y), Box(own.color), palette.ON_BRASS, fonts.bold(14), "right")
        right = pill.left - 4
    kind = "low" if own.side is Side.LOW else "hand"
    wordings = [f"{name} {kind}" if " " not in name else name for name in names] or [f"Your {kind}"]
    heading = fullest(canvas, map(str.upper, wordings), fonts.LABEL, right - left)
    canvas.text(heading, (left, y), fonts.LABEL, own.color, fit=right - left)


def _draw_cards(canvas: Canvas, area: FRect, view: View, hand: RankedHand, line: str) -> None:
    """The hole cards that play, plus those of the line, with a question mark for each still to come."""
    own = [card for card in hand.cards if card in view.hole]
    on_line = (view.cross.get(place) for place in view.rules.board.line(line))
    shared: list[Card | None] = [card for card in on_line if card is None or card in hand.cards]
    while len(own) + len(shared) > HAND_SIZE:
        shared.remove(None)
    wilds = view.wilds
    for index, card in enumerate((*own, *shared)):
        x = area.left + 30 + 35 * index + (14 if own and index >= len(own) else 0)
        draw_token(canvas, card, (x, area.top + 80), card in wilds)
    if own and shared:
        plus = area.left + 19.5 + 35 * len(own), area.top + 80
        canvas.text("+", plus, fonts.bold(17), palette.SECONDARY, "center")
