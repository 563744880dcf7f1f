"""How one hand looks in the list."""

from collections.abc import Collection, Sequence
from datetime import datetime

from pygame import FRect

from game.cards import Card
from game.money import short_dollars, signed_dollars
from game.records.history import HandRow
from game.records.marks import Marking, costliest
from game.records.results import Game
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point
from scenes.stage.cards import draw_card, draw_lighting
from scenes.stage.shapes import Box

_HAND, _HOLE, _LINE, _OUTCOME, _RESULT, _COACH = 48, 160, 372, 584, 936, 968
_CARD_WIDTH, _CARD_PITCH = 34, 38
_SMALL = fonts.regular(15)


def draw_headings(canvas: Canvas, y: float, game: Game) -> None:
    line = "LINE PLAYED" if game is Game.HOME else "BETTER LINE"
    headings = {_HAND: "HAND", _HOLE: "YOUR CARDS", _LINE: line, _OUTCOME: "BEST HAND", _COACH: "COACH"}
    for x, heading in headings.items():
        canvas.text(heading, (x, y), fonts.LABEL, palette.SECONDARY)
    canvas.text("RESULT", (_RESULT, y), fonts.LABEL, palette.SECONDARY, "right")


def draw_row(canvas: Canvas, area: FRect, row: HandRow, marking: Marking) -> None:
    """Nothing is drawn right of `area`, where the row's buttons are."""
    summary, y = row.summary, area.centery
    canvas.text(f"#{row.number:,}", (_HAND, y - 10), fonts.semibold(19), palette.SECONDARY, fit=100)
    canvas.text(_when(row.ended), (_HAND, y + 13), _SMALL, palette.FOLDED, fit=102)
    if summary.hole:
        kept = () if summary.outcome.startswith("Folded") else summary.played or summary.hole
        _draw_cards(canvas, summary.hole, kept, summary.wilds, (_HOLE, y))
    else:
        canvas.text("Not shown", (_HOLE, y), fonts.BODY, palette.FOLDED)
    if summary.line:
        _draw_cards(canvas, summary.line_cards, summary.played, summary.wilds, (_LINE, y))
        canvas.text(summary.line.upper(), (_LINE + 121, y), fonts.BADGE, palette.LINES[summary.line])
        canvas.text(summary.outcome, (_OUTCOME, y - 10), fonts.serif(21), fit=226)
    else:
        canvas.text("—", (_LINE, y), fonts.BODY, palette.FOLDED)
        canvas.text(summary.outcome, (_OUTCOME, y - 10), fonts.BODY, palette.SECONDARY, fit=226)
    stakes = f"{short_dollars(summary.stake)} {'limit' if row.game is Game.HOME else 'antes'}"
    canvas.text(f"{stakes} · {summary.title}", (_OUTCOME, y + 14), _SMALL, palette.FOLDED, fit=226)
    color = palette.of_result(row.net)
    canvas.text(signed_dollars(row.net), (_RESULT, y), fonts.bold(21), color, "right", fit=122)
    _draw_marking(canvas, FRect(_COACH, area.top, area.right - _COACH, area.h), row.game, marking)


def _when(ended: datetime) -> str:
    return (
        f"{ended.day} {ended:%b %H:%M}" if ended.year == datetime.now().year else f"{ended.day} {ended:%b %Y}"
    )


def _draw_cards(
    canvas: Canvas, cards: Sequence[Card | None], bright: Collection[Card], wilds: Collection[Card], at: Point
) -> None:
    for index, card in enumerate(cards):
        center = at[0] + _CARD_WIDTH / 2 + index * _CARD_PITCH, at[1]
        draw_card(canvas, card, center, _CARD_WIDTH, wild=card in wilds)
        draw_lighting(canvas, center, _CARD_WIDTH, 0, 0 if card in bright else 0.35)


def _draw_marking(canvas: Canvas, area: FRect, game: Game, marking: Marking) -> None:
    x, y = area.midleft
    if worst := costliest(marking.marks):
        count = sum(mark.is_mistake for mark in marking.marks)
        badge = "MISTAKE" if count == 1 else f"{count} MISTAKES"
        left = canvas.pill(badge, (x, y), Box(palette.BAD), "#2A0E0C", fonts.BADGE, "left").right + 12
        room = area.right - left
        canvas.text(worst.deed, (left, y - 10), fonts.BODY, fit=room)
        canvas.text(
            f"{worst.price} · better: {worst.better}", (left, y + 13), _SMALL, palette.SECONDARY, fit=room
        )
    elif marking.is_game_night:
        canvas.text("Game night: not graded", (x, y), fonts.NOTE, palette.FOLDED)
    elif not marking.is_done:
        canvas.text("Being reviewed…", (x, y), fonts.NOTE, palette.FOLDED)
    else:
        canvas.icon("check", (x + 10, y), 22, palette.GOOD)
        words = "No clear mistake" if game is Game.HOME else "Well played"
        canvas.text(words, (x + 30, y), fonts.BODY, palette.SECONDARY)
