"""A game at a glance: the order in which its cards turn, and its rules in a few words."""

from functools import partial

from pygame import FRect

from game.home import Rules, wording
from game.layouts import CROSS, LAYOUTS, MIDDLE, place_title
from game.plurals import counted
from game.ranking import Wild
from scenes.stage import fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import FELT, Box
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space, rule
from scenes.widgets.parts import Text, label

NUMBERED_CARD = Box(palette.PAPER, "#F5EEDD", 6, halo="#00000066", blur=3, drop=2)
LINE_COLORS = (palette.ACROSS, palette.DOWN, "#F2A0C8", "#B6F0A8")
_ROOM_FOR_A_NAME, _LONGEST_NAME = 60, 13


def reveal_order(rules: Rules, widest: float = 68) -> Part:
    title = label("Reveal order", palette.MONEY, "center")
    cards = Drawn(
        lambda canvas, area: canvas.keep(
            "order", (rules, *area), partial(_draw_order, canvas, area, rules, widest)
        )
    )
    return Boxed(Column(title, cards, gap=12), FELT, (10, 18, 18, 18))


def _draw_order(canvas: Canvas, area: FRect, rules: Rules, widest: float) -> None:
    layout = rules.board
    shape = BoardShape.fitted(layout, area, widest)
    shape.draw_lines(canvas)
    if shape.is_plus and layout.name:
        _name_the_lines(canvas, shape)
    elif not shape.is_plus and layout not in LAYOUTS.values() and len(layout.lines) <= len(LINE_COLORS):
        for order, (line, color) in enumerate(zip(layout.line_names, LINE_COLORS, strict=False)):
            shape.draw_line(canvas, line, color, 1.5 * order)
    for number, places in enumerate(filter(None, rules.rounds), 1):
        for place in places:
            mark = "?" if rules.dealer_picks and place != MIDDLE else str(number)
            wild = place == MIDDLE and rules.wild is not Wild.NONE
            draw_numbered_card(canvas, shape.area(place), mark, place, wild=wild)


def draw_numbered_card(canvas: Canvas, card: FRect, mark: str, place: str, *, wild: bool = False) -> None:
    box = NUMBERED_CARD._replace(fill="#F8E3A6", fill_to=palette.BRASS) if place == MIDDLE else NUMBERED_CARD
    canvas.box(card, box._replace(fill=palette.WILD, fill_to="#5E2CA0") if wild else box)
    name, font = place_title(place), fonts.semibold(16)
    named = card.w >= _ROOM_FOR_A_NAME and len(name) <= _LONGEST_NAME
    at, size = (card.centerx, card.centery - (0.14 * card.h if named else 0)), min(38, 0.62 * card.w)
    canvas.text(mark, at, fonts.serif_bold(size), palette.WHITE if wild else palette.CARD_BACK, "center")
    if named:
        at = card.centerx, card.bottom - 0.2 * card.h
        canvas.label(name, at, font, palette.WHITE if wild else palette.INK, "center", fit=card.w - 6)


def _name_the_lines(canvas: Canvas, shape: BoardShape) -> None:
    across, down = sorted(shape.layout.line_names, key=lambda line: shape.outline(line).h)
    wide, tall = shape.outline(across), shape.outline(down)
    if (across, down) == ("across", "down"):
        canvas.text("ACROSS", (tall.left - 8, wide.bottom + 16), fonts.LABEL, "#B5E4FA", "right")
        canvas.text("DOWN", (tall.right + 10, tall.bottom - 14), fonts.LABEL, palette.MONEY)


def rules_in_words(rules: Rules) -> str:
    lines = wording.use_sentence if rules.board.line_names == CROSS.line_names else wording.lines_sentence
    return f"{lines(rules)} {wording.wild_sentence(rules)}".strip()


def facts(rules: Rules) -> Part:
    rows = {
        "Your hand": wording.cards_label(rules),
        "Betting": counted(rules.betting_rounds, "round") + ("" if rules.rounds[0] else ", from the deal"),
        "The pot": wording.split_label(rules) or "The best hand takes it",
    }
    lines = (
        (
            rule(),
            Row(Text(name, color=palette.SECONDARY), Space(), Text(value, fonts.semibold(18), align="right")),
        )
        for name, value in rows.items()
    )
    return Column(*(part for pair in lines for part in pair), gap=7)
