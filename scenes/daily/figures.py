"""The panels beside the hands: the total, the costliest decision and the rating."""

from functools import partial

from pygame import FRect

from game.coach.home.advice import Advice
from game.coach.home.rating import Rating
from game.coach.home.words import rough_dollars
from game.home import View
from game.money import signed_dollars
from game.play.daily import words
from game.play.daily.scorecard import Scorecard
from game.records.marks import Mark
from game.records.wording import better, deed
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import FELT, Box
from scenes.tables.rating import draw_rating, rating_note
from scenes.tables.summaries import cards_seen
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, label, note, panel

_COST, _SMALL = fonts.bold(20), fonts.regular(16)


def on_felt(*parts: Part) -> Part:
    return Boxed(Row(*parts, gap=20), FELT._replace(radius=14), (16, 20, 14, 20))


def total(card: Scorecard) -> Part:
    margin = card.against_par
    against_par = Column(
        label("Practice, against par" if card.is_practice else "Against par", palette.MONEY),
        Text("—" if margin is None else signed_dollars(margin), fonts.bold(54)).tall(62),
        Text(words.verdict(card), fonts.HEADING, palette.MONEY),
        note(words.tally(card) if card.margins else "", palette.ON_FELT),
        gap=1,
    )
    divider = Drawn(lambda canvas, area: canvas.bar(area, palette.WHITE, 0.2)).wide(1)
    return on_felt(against_par.share(), divider, _decisions(card).wide(184))


def _decisions(card: Scorecard) -> Part:
    grade = card.grade
    figure = Text("—" if grade.percent is None else f"{grade.percent}%", fonts.bold(42))
    kinds = {"Hands to bet": grade.to_bet, "Other hands": grade.others}
    counts = (
        Row(
            Text(name, _SMALL, palette.ON_FELT), Space(), Text(f"{sound} of {hands}", _SMALL, palette.ON_FELT)
        )
        for name, (sound, hands) in kinds.items()
    )
    word = "" if card.attempt.is_graded else "so far"
    return Column(
        label("Coach’s grade", palette.MONEY),
        Row(figure, Text(word, fonts.regular(19), palette.ON_FELT), Space(), gap=6).tall(58),
        Drawn(partial(_paint_grade, grade.percent)).tall(8),
        Space(10),
        *counts,
        gap=1,
    )


def _paint_grade(percent: int | None, canvas: Canvas, area: FRect) -> None:
    canvas.box(area, Box("#00000040" if percent in (None, 100) else palette.BAD))
    if percent:
        canvas.box(FRect(area.topleft, (area.w * percent / 100, area.h)), Box(palette.GOOD))


def costliest_decision(number: int, mark: Mark, view: View, advice: Advice | None, button: Part) -> Part:
    """`view` is what the player saw at the time."""
    return panel(
        "",
        Row(
            label("Costliest decision", palette.BRASS),
            Space(),
            note(f"Hand {number} · about"),
            Text(f"−{rough_dollars(mark.cost)}", _COST, palette.BAD),
            gap=6,
        ),
        Text(f"{deed(mark, brief=True)}. Better: {better(mark)}.", fonts.serif(23)),
        Paragraph(advice.reason if advice else "", fonts.regular(16), palette.SECONDARY).share(),
        Row(cards_seen(view, 352), Space(), button, gap=0).tall(48),
        gap=2,
        padding=(12, 20, 12, 20),
    )


def skill(rating: Rating, title: str) -> Part:
    return panel(
        "",
        Text(title, fonts.serif(23)),
        Drawn(lambda canvas, area: draw_rating(canvas, area, rating, None)).share(),
        note(f"{rating_note(rating)}."),
        gap=4,
        padding=(16, 20),
    )
