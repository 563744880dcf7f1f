"""The tiles by which a game is chosen, each with its layout in miniature."""

from functools import partial

from pygame import FRect

from game.cards import RANKS
from game.home import Rules, wording
from game.layouts import MIDDLE
from game.ranking import Wild
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import Box, ring
from scenes.widgets.buttons import Button, Command
from scenes.widgets.form import Form, Held
from scenes.widgets.layout import Boxed, Column, Drawn, Over, Part, Row, Space
from scenes.widgets.parts import CHECKED_TILE, PLAIN_TILE, Name, Text, badge

GAP = 12
_UNLIT = "#BDB3A1"
_LARGEST_CARD = 20


def badges(rules: Rules) -> list[Part]:
    kinds = (
        (has_wilds(rules), "Wild", palette.WILD),
        (rules.plays_low, "High-low" if rules.plays_both else "Low", "#2B4468"),
        (rules.declare, "Declare", "#6E3B2B"),
    )
    return [badge(words, fill) for applies, words, fill in kinds if applies]


def has_wilds(rules: Rules) -> bool:
    return rules.wild is not Wild.NONE or bool(rules.wild_ranks)


def game_tile(
    form: Form,
    rules: Rules,
    command: Command,
    *,
    checked: bool = False,
    checkable: bool = False,
    ringed: bool = False,
) -> Held["Tile"]:
    tile = form.control((Tile, rules.name), partial(Tile, label=rules.title, command=command))
    tile.command, tile.state = command, (rules, checked, checkable, ringed)
    return Held(tile)


def tile_face(picture: Part, title: str, words: str, checked: bool = False) -> Part:
    soft = palette.ON_FELT if checked else palette.SECONDARY
    names = Text(title, fonts.serif(22)), Name(words, fonts.regular(16), soft).tall(25)
    return Boxed(Column(picture.share(), Space(8), *names, gap=0), padding=(16, 12, 11, 16))


def draw_check(canvas: Canvas, area: FRect, checked: bool) -> None:
    canvas.box(area, Box(palette.BRASS, radius=7) if checked else Box(radius=7, edge=palette.FOLDED))
    canvas.icon("check", area.center, 21, palette.ON_BRASS, checked)


class Tile(Button):
    state: tuple[Rules, bool, bool, bool]

    def paint(self, canvas: Canvas) -> None:
        look = self.state, self.held, self.highlight.value, *self.area
        canvas.keep(("tile", self.label), look, partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        rules, checked, checkable, ringed = self.state
        area = self.paint_face(canvas, self.area, CHECKED_TILE if checked else PLAIN_TILE)
        if ringed:
            canvas.box(area, ring(palette.MONEY, 12, 2, 0.35))
        if checked or checkable:
            draw_check(canvas, FRect(area.right - 40, area.top + 14, 26, 26), checked)
        marks = badges(rules)
        # Three badges would reach the check mark, and a declare is always high-low.
        tags = Column(Space(), *(Row(Space(), mark) for mark in marks[:1] + marks[1:][-1:]), gap=4)
        picture = Over(miniature(rules, lit=checked or (not checkable and ringed)), tags)
        tile_face(picture, rules.title, wording.tagline(rules), checked).draw(canvas, area)


def miniature(rules: Rules, *, lit: bool) -> Part:
    return Drawn(partial(_draw_miniature, rules=rules, lit=lit))


def _draw_miniature(canvas: Canvas, area: FRect, rules: Rules, lit: bool) -> None:
    layout, gap = rules.board, 2.5
    columns, rows = layout.size
    width = min(_LARGEST_CARD, 102 / columns - gap, (area.h / rows - gap) / 1.3)
    height = 1.3 * width
    top = area.centery - (rows * (height + gap) - gap) / 2
    shared = set(layout.places).intersection(*layout.lines)
    picked_out = (shared or set(layout.lines[-1])) if len(layout.lines) > 2 else set()
    wild_ranks = dict(zip(layout.places, rules.wild_ranks, strict=False))
    hub = MIDDLE if layout.has_middle else layout.places[len(layout.places) // 2]
    # The order is worth the ink where it is all that sets a game apart.
    turns = [places for places in rules.rounds if places]
    numbered = rules.layout == Rules().layout and len(turns) < len(layout.places)
    for place, (column, row) in zip(layout.places, layout.cells, strict=True):
        card = FRect(area.left + column * (width + gap), top + row * (height + gap), width, height)
        is_wild = place == MIDDLE and rules.wild is not Wild.NONE
        paper = palette.BRASS if place in picked_out else palette.PAPER if lit else _UNLIT
        canvas.box(card, Box("#8F55DB" if is_wild or place in wild_ranks else paper, radius=3))
        if is_wild or (place in wild_ranks and width < _LARGEST_CARD):
            canvas.icon("star", card.center, 0.7 * width, palette.MONEY)
        elif place in wild_ranks:
            canvas.text(RANKS[wild_ranks[place] - 2], card.center, fonts.bold(17), palette.WHITE, "center")
        elif place == hub and rules.plays_low:
            for side, shift in (("high", -0.2 * height), ("low", 0.2 * height))[not rules.plays_high :]:
                canvas.icon(side, card.move(0, shift).center, 0.55 * width, palette.INK)
        elif numbered:
            number = next(number for number, places in enumerate(turns, 1) if place in places)
            canvas.text(str(number), card.center, fonts.bold(15), "#5A0F1B", "center")
