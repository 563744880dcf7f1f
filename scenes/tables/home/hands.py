"""How a hand and its line are named and colored, wherever the table shows one."""

from collections.abc import Iterable

from pygame import FRect

from game.home import Rules, View
from game.home.showdown import low_draw
from game.home.sides import Side
from game.layouts import line_title
from game.ranking import RankedHand, names_among
from scenes.stage import fonts, palette
from scenes.stage.board import draw_line_map
from scenes.stage.canvas import Canvas, Point
from scenes.stage.fonts import Font
from scenes.stage.palette import faded
from scenes.stage.shapes import Box
from scenes.stage.tokens import draw_arrow

SIDE_COLORS = {Side.HIGH: palette.HIGH, Side.LOW: palette.LOW, Side.BOTH: palette.BOTH}


def hand_for(view: View, seat: int, side: Side, line: str | None = None) -> RankedHand | None:
    """The best so far. A low may still be in the making, and is None once none can come."""
    if side is Side.LOW:
        return view.best_low(seat, line) or low_draw(view.rules, view.hole_of(seat), view.cross, line)
    return view.best_hand(seat, line)


def shown_names(view: View, seat: int, side: Side) -> list[str]:
    """A shown hand's name in ever fewer words. It has the kicker if that won or lost it a pot."""
    hand = hand_for(view, seat, side)
    if hand is None:
        return ["No low"]
    if side is Side.LOW:
        return [hand.name, hand.short_name]
    rivals = [
        view.best_hand(other)
        for award in view.awards
        if award.side in (side, Side.BOTH) and seat in view.pots[award.index].contenders
        for other in (view.pots[award.index].contenders if seat in award.winners else award.winners)
        if other != seat
        and other in view.shown
        and side in view.sides_of(other)
        and other not in award.failed
    ]
    return names_among(hand, rivals)


def line_names(rules: Rules, line: str) -> list[str]:
    """A line's title. One that is called by its places has its number too, for where those are too long."""
    is_named = line != " ".join(rules.board.line(line))
    return [line_title(line), *([] if is_named else [f"Line {rules.board.line_names.index(line) + 1}"])]


def fullest(canvas: Canvas, wordings: Iterable[str], font: Font, room: float) -> str:
    """The first that fits, or else the last."""
    *longer, shortest = wordings
    return next((words for words in longer if canvas.fits(words, font, room)), shortest)


def draw_side(canvas: Canvas, side: Side, words: str, at: Point, font: Font, room: float = 300) -> FRect:
    """Words after a side's arrow, in its color."""
    draw_arrow(canvas, side, (at[0] + 6, at[1]), SIDE_COLORS[side])
    return canvas.text(words, (at[0] + 18, at[1]), font, SIDE_COLORS[side], fit=room - 18)


def draw_line_name(canvas: Canvas, rules: Rules, line: str, right_middle: Point, room: float) -> float:
    """In words if they fit, and otherwise as a map. Returns where it starts."""
    words = line_title(line).upper()
    if canvas.measure(words, fonts.BADGE) <= room:
        return canvas.text(words, right_middle, fonts.BADGE, palette.of_line(line), "right").left
    return draw_line_map(canvas, rules.board, line, right_middle).left


def draw_shown_label(canvas: Canvas, area: FRect, view: View, seat: int) -> None:
    """A row for each side that the seat plays, with its hand and its line."""
    sides, split = view.sides_of(seat), view.rules.plays_low
    canvas.box(area, Box(palette.panel_on(canvas.decor.felt), None, 9, faded(_edge(view, seat), 0.6)))
    height = (area.h - 4) / len(sides)
    font = fonts.serif(20 if height > 25 else 18)
    for row, side in enumerate(sides):
        left, right, y = area.left + 10, area.right - 10, area.top + 2 + (row + 0.5) * height
        if split:
            worded = area.w > 200
            draw_side(canvas, side, side.upper() * worded, (left - 2, y), fonts.BADGE, 56)
            left += 60 if worded else 16
        hand, names = hand_for(view, seat, side), shown_names(view, seat, side)
        if hand and hand.line and len(view.rules.lines) > 1:
            # The name says who won, so the line's words give way to it. Those of two lines are short.
            needed = 0.85 * canvas.measure(names[len(view.rules.lines) == 2], font)
            right = draw_line_name(canvas, view.rules, hand.line, (right, y), right - left - needed - 8) - 6
        color = palette.TEXT if hand else palette.SECONDARY
        canvas.text(fullest(canvas, names, font, right - left), (left, y), font, color, fit=right - left)


def draw_own_shown_label(canvas: Canvas, area: FRect, view: View, seat: int, sides: list[Side]) -> None:
    """Beside the viewer's plate: one hand under the name of its line, or one for each side."""
    split, left, room = view.rules.plays_low, area.left + 14, area.w - 24
    edge = SIDE_COLORS[sides[0]] if split and len(sides) == 1 else _edge(view, seat)
    canvas.box(area, Box(palette.panel_on(canvas.decor.felt), None, 9, faded(edge, 0.6)))
    font = fonts.HAND_NAME if len(sides) == 1 else fonts.serif(20)
    for row, side in enumerate(sides):
        hand, y = hand_for(view, seat, side), area.top + (43 if len(sides) == 1 else 19 + 26 * row)
        if len(sides) == 1:
            lines = line_names(view.rules, hand.line) if hand and hand.line else [side]
            line = fullest(canvas, map(str.upper, lines), fonts.BADGE, room)
            color = palette.of_line(hand.line) if hand and hand.line else palette.SECONDARY
            canvas.text(line, (left, area.top + 18), fonts.BADGE, color, fit=room)
        if split:
            draw_arrow(canvas, side, (left + 5, y), SIDE_COLORS[side])
        names = ["No low"] if not hand else [hand.name] if side is Side.LOW else names_among(hand, ())[1:]
        fit = room - 18 * split
        if len(sides) > 1 and hand and hand.line and len(view.rules.lines) > 1:
            fit -= draw_line_map(canvas, view.rules.board, hand.line, (area.right - 8, y)).w
        canvas.text(fullest(canvas, names, font, fit), (left + 18 * split, y), font, fit=fit)


def _edge(view: View, seat: int) -> str:
    return palette.BRASS if view.rules.plays_low else palette.of_line(view.best_hand(seat).line or "")
