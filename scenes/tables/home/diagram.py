"""The reveal order on a patch of felt, with the rules in plain words under it."""

from collections.abc import Sequence

from pygame import FRect

from game.cross import PLACES, Line, Place
from game.home import Rules, wording
from game.layouts import CROSS
from game.ranking import Wild
from scenes.stage import fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import FELT, Box

_WELL = Box("#06180FB8", radius=9)
_CARD = Box(palette.PAPER, "#F5EEDD", 6, halo="#00000066", blur=3, drop=2)
_WORDS = fonts.regular(17)


def draw_games(canvas: Canvas, area: FRect, games: Sequence[Rules]) -> None:
    """In the diagram's place, at a dealer's choice table."""
    canvas.box(area, FELT)
    canvas.text("THE DEALER MAY CALL", (area.centerx, area.top + 22), fonts.LABEL, palette.MONEY, "center")
    height = min(52, (area.h - 60) / len(games))
    for index, game in enumerate(games):
        row = FRect(area.left + 12, area.top + 48 + height * index, area.w - 24, height - 3)
        canvas.box(row, _WELL)
        canvas.text(game.name, row.center, fonts.serif(min(22, height - 7)), align="center", fit=row.w - 20)


def draw_diagram(canvas: Canvas, area: FRect, rules: Rules) -> None:
    canvas.box(area, FELT)
    canvas.text("REVEAL ORDER", (area.centerx, area.top + 22), fonts.LABEL, palette.MONEY, "center")
    shape = BoardShape(CROSS, (area.centerx, area.top + 182), 68, 84, 8)
    shape.draw_lines(canvas)
    turns = [places for places in rules.rounds if places]
    for place in PLACES:
        card = shape.area(place)
        wild = place is Place.MIDDLE and rules.wild is not Wild.NONE
        canvas.box(card, _CARD._replace(edge=palette.WILD, edge_width=3) if wild else _CARD)
        number = next(number for number, places in enumerate(turns, 1) if place in places)
        mark = "?" if rules.dealer_picks and place is not Place.MIDDLE else str(number)
        color = palette.WILD if wild else palette.CARD_BACK
        canvas.text(mark, (card.centerx, card.top + 34), fonts.serif_bold(38), color, "center")
        canvas.text(
            place.title(), (card.centerx, card.bottom - 17), fonts.semibold(16), palette.INK, "center"
        )
    down, across = shape.outline(Line.DOWN), shape.outline(Line.ACROSS)
    canvas.text("ACROSS", (down.left - 8, across.bottom + 18), fonts.LABEL, "#A5DEF8", "right")
    canvas.text("DOWN", (down.right + 10, down.bottom - 20), fonts.LABEL, palette.LINES[Line.DOWN])

    words = FRect(area.left + 12, down.bottom + 12, area.w - 24, area.bottom - down.bottom - 24)
    canvas.box(words, _WELL)
    left, room = words.left + 14, words.w - 24
    sentences = f"{wording.use_sentence(rules)} {wording.wild_sentence(rules)}".strip()
    top = words.centery - 11 * len(canvas.wrap(sentences, _WORDS, room)) - 2
    canvas.text(wording.rounds_sentence(rules), (left, top), fonts.semibold(17), palette.MONEY, fit=room)
    canvas.paragraph(sentences, (left, top + 25), room, _WORDS)
