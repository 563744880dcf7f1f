"""The reveal order on a patch of felt, with the rules in plain words under it."""

from pygame import FRect

from game.cross import PLACES, Line, Place
from game.home import Rules, wording
from game.ranking import Wild
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cross import CrossShape
from scenes.stage.palette import faded
from scenes.stage.shapes import Box

_FELT = Box("#1F7652", "#135238", 12, faded(palette.BRASS, 0.5))
_CARD = Box(palette.PAPER, "#F5EEDD", 6, halo="#00000066", blur=3, drop=2)
_WORDS = fonts.regular(17)


def draw_diagram(canvas: Canvas, area: FRect, rules: Rules) -> None:
    canvas.box(area, _FELT)
    canvas.text("REVEAL ORDER", (area.centerx, area.top + 22), fonts.LABEL, palette.MONEY, "center")
    shape = CrossShape((area.centerx, area.top + 182), 68, 84, 8)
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
    canvas.box(words, Box("#06180FB8", radius=9))
    left, room = words.left + 14, words.w - 24
    sentences = f"{wording.use_sentence(rules)} {wording.wild_sentence(rules)}".strip()
    top = words.centery - 11 * len(canvas.wrap(sentences, _WORDS, room)) - 2
    canvas.text(wording.rounds_sentence(rules), (left, top), fonts.semibold(17), palette.MONEY, fit=room)
    canvas.paragraph(sentences, (left, top + 25), room, _WORDS)
