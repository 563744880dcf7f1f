"""How one hand looks in the list."""

from collections.abc import Collection, Sequence
from datetime import datetime

from pygame import FRect

from game.cards import Card
from game.layouts import line_title
from game.ranking.naming import hand_name, short_low_name
from game.records.history import HandRow
from game.records.marks import Marking, costliest
from game.records.results import Ending, Game, HandSummary
from game.records.splits import Unit
from game.records.wording import better, deed, outcome, price, signed, stakes_title
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card, draw_lighting
from scenes.widgets.layout import Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Heading, Name, Table, Text, badge, note

_CARD_WIDTH, _CARD_PITCH = 34, 38
_SMALL = fonts.regular(15)


def _table(game: Game) -> Table:
    return Table(
        Heading("Hand", 102),
        Heading("Your cards", 202),
        Heading("Line played" if game is Game.HOME else "Better line", 250),
        Heading("Best hand", 236),
        Heading("Result", 112, "right"),
        Heading("", 4),
        Heading("Coach"),
        gap=10,
        inset=14,
    )


def headings(game: Game) -> Part:
    return _table(game).head()


def hand_row(row: HandRow, marking: Marking, counted_in: Unit) -> Part:
    summary, split = row.summary, row.split
    unit = split.unit if counted_in is Unit.DOLLARS else counted_in
    worth = split.worth_in(unit)
    kept = () if summary.ending in (Ending.FOLDED, Ending.MUCKED) else summary.played or summary.hole
    stakes = stakes_title(row.game, split.unit, summary.stake, split.limit)
    cells = (
        _two_lines(Text(f"#{row.number:,}", fonts.semibold(19), palette.SECONDARY), _when(row.ended)),
        _cards(summary.hole, kept, summary.wilds)
        if summary.hole
        else Text("Not shown", color=palette.FOLDED),
        _line(summary),
        _two_lines(_outcome(summary), f"{stakes} · {summary.title}"),
        Text(signed(round(row.net * worth), unit), fonts.bold(21), palette.of_result(row.net)),
        "",
        _marking(row.game, marking, unit, worth),
    )
    return _table(row.game).row(cells)


def _two_lines(first: Part, second: str, color: str = palette.FOLDED) -> Part:
    return Column(first.tall(26), Text(second, _SMALL, color).tall(20), gap=0)


def _when(ended: datetime) -> str:
    return (
        f"{ended.day} {ended:%b %H:%M}" if ended.year == datetime.now().year else f"{ended.day} {ended:%b %Y}"
    )


def _cards(cards: Sequence[Card | None], bright: Collection[Card], wilds: Collection[Card]) -> Part:
    def paint(canvas: Canvas, area: FRect) -> None:
        for index, card in enumerate(cards):
            center = area.left + _CARD_WIDTH / 2 + index * _CARD_PITCH, area.centery
            draw_card(canvas, card, center, _CARD_WIDTH, wild=card in wilds)
            draw_lighting(canvas, center, _CARD_WIDTH, 0, 0 if card in bright else 0.35)

    return Drawn(paint).wide(len(cards) * _CARD_PITCH)


def _line(summary: HandSummary) -> Part:
    if not summary.line:
        return Text("—", color=palette.FOLDED)
    name = Name(line_title(summary.line).upper(), fonts.BADGE, palette.of_line(summary.line))
    return Row(_cards(summary.line_cards, summary.played, summary.wilds), name.share(), gap=4)


def _outcome(summary: HandSummary) -> Part:
    if summary.ending is not Ending.SHOWN:
        return Text(outcome(summary, brief=True), color=palette.SECONDARY)
    if summary.high is None or summary.low is None:
        return Text(outcome(summary), fonts.serif(21), palette.TEXT if summary.low is None else palette.LOW)
    low = Text(short_low_name(summary.low), fonts.semibold(17), palette.LOW)
    return Row(Text(hand_name(summary.high), fonts.serif(21)), low, Space(), gap=8)


def _marking(game: Game, marking: Marking, unit: Unit, worth: float) -> Part:
    if worst := costliest(marking.marks):
        count = sum(mark.is_mistake for mark in marking.marks)
        words = f"{price(game, worst.cost * worth, unit)} · better: {better(worst)}"
        return Row(
            badge("MISTAKE" if count == 1 else f"{count} MISTAKES", palette.BAD, "#2A0E0C", fonts.BADGE),
            _two_lines(Text(deed(worst, brief=True)), words, palette.SECONDARY).share(),
            gap=12,
        )
    if marking.is_game_night:
        return note("Game night: not graded", palette.FOLDED)
    if not marking.is_done:
        return note("Being reviewed…", palette.FOLDED)
    tick = Drawn(lambda canvas, area: canvas.icon("check", area.center, 22, palette.GOOD)).wide(20)
    return Row(
        tick,
        Text("No clear mistake" if game is Game.HOME else "Well played", color=palette.SECONDARY),
        gap=10,
    )
