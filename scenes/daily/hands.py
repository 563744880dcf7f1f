"""The ten hands, each against its par."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.money import signed_dollars
from game.play.daily.deal import HANDS
from game.play.daily.scorecard import Scorecard
from game.plurals import counted
from game.records.results import HandSummary
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import Box
from scenes.tables.summaries import cards_in_a_row, ending, hole_cards
from scenes.widgets.layout import Drawn, Part, Row, Space
from scenes.widgets.parts import Heading, Table, Text, badge, note

_FIGURE = fonts.bold(20)
_LONGEST_BAR, _LEAST_SCALE = 110, 15_00
_COSTLIEST = Box("#EE81771A", radius=9, edge=palette.faded(palette.BAD, 0.7))
_MONEY = (
    Heading("You", 90, "right"),
    Heading("Par", 86, "right", color=palette.PAR),
    Heading("Against par", 240, "center"),
    Heading("Coach", 100, "center"),
)


def _table(card: Scorecard) -> Table:
    cards = Heading("Your cards", 38 * card.attempt.evening.plan.rules.hole_cards + 8)
    return Table(Heading("Hand", 58, "center"), cards, Heading("Best hand"), *_MONEY, gap=8, inset=6)


def headings(card: Scorecard) -> Part:
    return _table(card).head()


def hand_row(card: Scorecard, summaries: Mapping[int, HandSummary], index: int) -> Part:
    """`summaries` are by hand number."""
    number, summary = index + 1, summaries.get(index + 1)
    count = Text(str(number), fonts.semibold(19), palette.SECONDARY)
    backs = cards_in_a_row([None] * card.attempt.evening.plan.rules.hole_cards, (), ())
    if index >= len(card.nets):
        is_next = index == len(card.nets)
        return _table(card).row((count, backs, note("Up next" * is_next, palette.MONEY), "", "", "", ""))
    widest = max([_LEAST_SCALE, *map(abs, card.margins)])
    cells = (
        count,
        hole_cards(summary) if summary else backs,
        ending(summary) if summary else Text("Not played", color=palette.SECONDARY),
        Text(signed_dollars(card.nets[index]), _FIGURE),
        Text(signed_dollars(card.pars[index]) if card.par else "—", fonts.regular(19), palette.PAR),
        Drawn(partial(_paint_margin, card.margins[index], widest)).tall(59) if card.par else "",
        _coach(card, number),
    )
    is_costliest = any(each.hand.number == number for each in card.mistakes[:1])
    return _table(card).row(cells, _COSTLIEST if is_costliest else None)


def totals(card: Scorecard, *buttons: Part) -> Part:
    margin, played = card.against_par, len(card.nets)
    title = "Ten hands" if played == HANDS else counted(played, "hand")
    cells = (
        Row(Text(title, fonts.serif(23)), Space(), *buttons, gap=8),
        Text(signed_dollars(sum(card.nets)), _FIGURE),
        Text(signed_dollars(sum(card.pars)) if card.par else "—", _FIGURE, palette.PAR),
        "" if margin is None else Text(signed_dollars(margin), fonts.bold(23), palette.of_result(margin)),
        note(counted(len(card.mistakes), "mistake") if card.mistakes else ""),
    )
    return Table(Heading(""), *_MONEY, gap=8, inset=6).row(cells)


def _paint_margin(margin: int, widest: int, canvas: Canvas, area: FRect) -> None:
    x, y = area.center
    canvas.bar(FRect(x - 0.5, y - 29.5, 1, 59), palette.WHITE, 0.2)
    if not margin:
        canvas.text("Level", (x + 10, y), fonts.NOTE, palette.SECONDARY)
        return
    length, color = max(4, _LONGEST_BAR * abs(margin) / widest), palette.of_result(margin)
    bar = FRect(x if margin > 0 else x - length, y - 10, length, 20)
    canvas.box(bar, Box(palette.GOOD if margin > 0 else palette.LOSS_BAR, radius=4))
    at = x + (-10 if margin > 0 else 10), y
    canvas.text(signed_dollars(margin), at, fonts.bold(19), color, "right" if margin > 0 else "left")


def _coach(card: Scorecard, number: int) -> Part | str:
    hand = next((each for each in card.attempt.hands if each.number == number), None)
    decisions = [each for each in card.attempt.decisions if each.hand is hand]
    if hand is None or hand.judgements is None:
        return "—" if hand else ""
    if any(each.judgement.cost for each in decisions):
        return Row(Space(), badge("MISTAKE", palette.BAD, "#2A0E0C", fonts.BADGE), Space(), gap=0)
    if any(each.hinted for each in decisions):
        return note("Hinted")
    return Drawn(lambda canvas, area: canvas.icon("check", area.center, 22, palette.GOOD))
