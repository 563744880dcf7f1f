"""The panels beside the hands: the total, the costliest decision and the rating."""

from functools import partial

from pygame import FRect

from game.coach.home.advice import Advice
from game.coach.home.rating import Rating
from game.coach.home.words import rough_dollars
from game.home import View
from game.money import signed_dollars
from game.play.attempts import Attempt
from game.play.daily import words
from game.play.daily.scorecard import Scorecard
from game.records.marks import Mark
from game.records.wording import better, deed
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import FELT, Box
from scenes.tables.rating import draw_rating, rating_note
from scenes.tables.summaries import CARD_WIDTH, cards_in_a_row
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, label, note, panel

_MOST_CARDS, _ROOM_FOR_CARDS = 9, 280  # with more, only the best line is shown
_COST = fonts.bold(20)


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
    return on_felt(against_par.share(), divider, _decisions(card.attempt).wide(184))


def _decisions(attempt: Attempt) -> Part:
    made, sound = len(attempt.decisions), sum(each.is_sound for each in attempt.decisions)
    cost = sum(each.judgement.cost for each in attempt.decisions)
    hints = sum(each.hinted for each in attempt.decisions)
    if not attempt.is_graded:
        count = "The coach is grading"
    else:
        count = (
            f"{sound} of {made}, " + (f"and {hints} hinted" if hints else "says the coach") if made else ""
        )
    mistakes = f"Mistakes cost about {rough_dollars(cost)}" if cost else "No clear mistake" * bool(made)
    figure = Text(words.share_sound(attempt) or "—", fonts.bold(42))
    return Column(
        label("Decisions", palette.MONEY),
        Row(figure, Text("sound" * bool(made), fonts.regular(19), palette.ON_FELT), Space(), gap=6).tall(58),
        Drawn(partial(_paint_share, sound, made)).tall(8),
        Space(10),
        Text(count, fonts.regular(16), palette.ON_FELT),
        Text(mistakes, fonts.regular(16), palette.ON_FELT),
        gap=1,
    )


def _paint_share(sound: int, made: int, canvas: Canvas, area: FRect) -> None:
    canvas.box(area, Box(palette.BAD if sound < made else "#00000040"))
    if sound:
        canvas.box(FRect(area.topleft, (area.w * sound / made, area.h)), Box(palette.GOOD))


def costliest_decision(number: int, mark: Mark, view: View, advice: Advice | None, button: Part) -> Part:
    """`view` is what the player saw at the time."""
    places = view.turned
    if len(view.hole) + len(places) > _MOST_CARDS and view.seat is not None:
        places = tuple(place for place in view.best_hand(view.seat).places if place in places)
    board = [view.cross[place] for place in places]
    width = min(CARD_WIDTH, _ROOM_FOR_CARDS // (len(view.hole) + len(board)))
    hole, turned = (cards_in_a_row(each, each, view.wilds, width) for each in (view.hole, board))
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
        Row(hole, bool(board) and note("+"), bool(board) and turned, Space(), button, gap=5).tall(48),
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
