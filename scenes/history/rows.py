"""How one hand looks in the list."""

from datetime import datetime
from functools import cache

from game.home.rules import title_of
from game.layouts import line_title
from game.records.history import HandRow
from game.records.marks import Marking, costliest
from game.records.results import Game, HandSummary
from game.records.splits import Unit
from game.records.wording import better, deed, price, signed, stakes_title
from scenes.stage import fonts, palette
from scenes.tables.summaries import cards_in_a_row, ending, hole_cards
from scenes.widgets.layout import Column, Drawn, Kept, Part, Row
from scenes.widgets.parts import Heading, Name, Table, Text, badge, note

_SMALL = fonts.regular(15)


@cache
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


@cache
def headings(game: Game) -> Part:
    return Kept("headings", _table(game).head())


def hand_row(row: HandRow, marking: Marking, counted_in: Unit) -> Part:
    summary, split = row.summary, row.split
    unit = split.unit if counted_in is Unit.DOLLARS else counted_in
    worth = split.worth_in(unit)
    stakes = stakes_title(row.game, split.unit, summary.stake, split.limit)
    cells = (
        _two_lines(Text(f"#{row.number:,}", fonts.semibold(19), palette.SECONDARY), _when(row.ended)),
        hole_cards(summary) if summary.hole else Text("Not shown", color=palette.FOLDED),
        _line(summary),
        _two_lines(
            ending(summary),
            f"{stakes} · {title_of(summary.title) if row.game is Game.HOME else summary.title}",
        ),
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


def _line(summary: HandSummary) -> Part:
    if not summary.line:
        return Text("—", color=palette.FOLDED)
    name = Name(line_title(summary.line).upper(), fonts.BADGE, palette.of_line(summary.line))
    return Row(cards_in_a_row(summary.line_cards, summary.played, summary.wilds), name.share(), gap=8)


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
