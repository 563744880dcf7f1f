"""Setting up a rehearsal, and the report on it."""

from functools import partial

from pygame import FRect

from game.casino import PayTable
from game.coach.casino import REHEARSAL_HANDS, Briefing, Lesson, Report, briefing, parse_spot, report
from game.coach.casino.spot import turned_cards
from game.coach.casino.words import small_amount
from game.money import MAX_AMOUNT, dollars, parse_amount, short_dollars, signed_dollars
from game.play.rehearsal import Rehearsal
from game.plurals import counted
from scenes.practice.drill import DrillTab
from scenes.practice.entries import ParsedField, budget_fault
from scenes.practice.figures import WORKING, Figure, draw_accuracy, draw_figure, draw_working, pays_note
from scenes.practice.rehearsal_table import RehearsalScene
from scenes.practice.tab import BODY, CasinoTab, Practice
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_token
from scenes.stage.chrome import columns, draw_panel
from scenes.stage.shapes import STRIPE
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import TextButton
from scenes.widgets.sliders import ScrollBar

_SETUP, _REPORT = FRect(BODY.left, BODY.top, 560, BODY.h), FRect(598, BODY.top, 978, BODY.h)
_LEFT, _RIGHT = _SETUP.inflate(-40, 0), _REPORT.inflate(-40, 0)
_LESSONS, _LESSONS_SHOWING = FRect(_RIGHT.left, 344, _RIGHT.w + 14, 456), 4
_SETTING, _FIRST_AMOUNTS = "rehearsal", [300_00, 5_00]  # the budget and the table minimum
_ABOUT = (
    f"Play {REHEARSAL_HANDS} hands as you would in a casino: on your own budget, with no coach and nobody "
    "naming your hands. Your bankroll and history are not touched."
)
_BEFORE = "Afterwards you will see how each of the three decisions went,\nand which mistakes cost the most."


class RehearsalTab(CasinoTab):
    title = "Rehearsal"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        ui, amounts = self.ui, self.app.club.setting(_SETTING, _FIRST_AMOUNTS, list[int])
        if len(amounts) != len(_FIRST_AMOUNTS) or not all(0 < amount <= MAX_AMOUNT for amount in amounts):
            amounts = _FIRST_AMOUNTS
        self._briefing, self._report = (
            Pending[Briefing](self.app.executor),
            Pending[Report](self.app.executor),
        )
        areas = columns(FRect(_LEFT.left, 296, _LEFT.w, 46), 1, 1)
        self._budget, self._ante = (
            ParsedField(ui, area, label, short_dollars(amount), parse_amount, self._edited)
            for area, label, amount in zip(areas, ("Budget", "Table minimum"), amounts, strict=True)
        )
        self._bar = ActionBar(ui, FRect(_LEFT.left, 780, _LEFT.w, 78), 2)
        self._scroll = ScrollBar(ui, _LESSONS, "What to work on", _LESSONS_SHOWING)
        drill = FRect(_RIGHT.right - 260, 814, 260, 46)
        self._drill = TextButton(
            ui, drill, "Drill my mistakes", lambda: practice.show(DrillTab).keep_to(), "practice"
        )
        self._fault = ""
        self._waiting: Rehearsal | None = None  # left to be finished later
        self._played: Rehearsal | None = None
        self.uncovered()

    @property
    def expecting(self) -> bool:
        return self._briefing.waiting or self._report.waiting

    def uncovered(self) -> None:
        latest = Rehearsal.latest(self.app.club, self.app.executor)
        self._waiting = latest if latest and not latest.finished else None
        self._played = played = latest if latest and latest.finished and latest.all_grades else None
        self._report.forget()
        self._scroll.set_rows(0)
        self._drill.set_state(shown=False)
        if played:
            self._report.ask(report, played.paytable, played.stakes.ante, played.all_grades)
        self._edited()

    def take_up(self, paytable: PayTable) -> None:
        self._edited()

    def update(self, seconds: float) -> bool:
        if (reported := self._report.arrived()) and self._report.answer:
            self._scroll.set_rows(len(self._report.answer.lessons))
            self._drill.set_state(shown=bool(self._report.answer.lessons))
        return self._briefing.arrived() or reported

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, _SETUP, "Before you go", pays_note(self.practice.paytable))
        left, width = _LEFT.left, _LEFT.w
        canvas.paragraph(_ABOUT, (left, 170), width, fonts.regular(19), palette.SECONDARY, height=100)
        for field in (self._budget.field, self._ante.field):
            canvas.text(field.label.upper(), (field.area.left + 4, 278), fonts.LABEL, palette.BRASS)
        if self._fault:
            canvas.paragraph(self._fault, (left, 376), width, fonts.regular(19), palette.BAD)
        elif self._briefing.answer and not self._briefing.waiting:
            told = self._briefing.answer
            figure = Figure(
                "A hand really puts on the table", dollars(told.average), "on average, not just one ante"
            )
            draw_figure(canvas, FRect(left, 376, width, 76), figure)
            canvas.paragraph("\n\n".join(told.lines), (left, 496), width, fonts.regular(20), height=270)
        else:
            canvas.text(WORKING, (left, 384), fonts.regular(20), palette.SECONDARY)
        draw_panel(canvas, _REPORT, "Your report")
        if self._played and self._report.answer:
            self._draw_report(canvas, self._played, self._report.answer)
        elif self._played:
            draw_working(canvas, _REPORT)
        else:
            words = _so_far(self._waiting) if self._waiting else _BEFORE
            canvas.paragraph(words, _REPORT.center, _RIGHT.w, fonts.regular(20), palette.SECONDARY, "center")

    def _draw_report(self, canvas: Canvas, played: Rehearsal, found: Report) -> None:
        canvas.text(found.summary, (_RIGHT.left, 168), fonts.semibold(22), fit=_RIGHT.w)
        result, decisions = columns(FRect(_RIGHT.left, 206, _RIGHT.w, 76), 1.2, 3)
        net, hands = signed_dollars(played.bankroll - played.budget), played.hands_played
        draw_figure(canvas, result, Figure("Result", net, f"over {counted(hands, 'hand')}, luck included"))
        draw_accuracy(canvas, decisions, found.accuracy)
        canvas.text("WHAT TO WORK ON", (_RIGHT.left, 324), fonts.LABEL, palette.BRASS)
        if not found.lessons:
            canvas.text("Nothing: you made no mistakes.", (_RIGHT.left, 364), fonts.regular(20), palette.GOOD)
        pitch = _LESSONS.h / _LESSONS_SHOWING
        for index, lesson in enumerate(found.lessons[self._scroll.first_row :][:_LESSONS_SHOWING]):
            _draw_lesson(
                canvas, FRect(_RIGHT.left, _LESSONS.top + pitch * index, _RIGHT.w - 6, pitch - 8), lesson
            )

    def _edited(self) -> None:
        self._fault = budget_fault(self._budget, self._ante)
        if not self._fault:
            self._briefing.ask(briefing, self.practice.paytable, self._ante.value, self._budget.value)
        start = None if self._fault else self._start
        offers = [Offer("Start the rehearsal", "Enter", palette.RAISE, start)]
        if self._waiting:
            offers = [
                Offer("End it here", "", palette.PLAIN, partial(self._end, self._waiting)),
                Offer("Resume", "Enter", palette.RAISE, partial(self._play, self._waiting), 1.4),
            ]
        self._bar.offer(offers, self._waiting or self._played)

    def _start(self) -> None:
        app, ante, budget = self.app, self._ante.value, self._budget.value
        app.club.set_setting(_SETTING, [budget, ante])
        self._play(Rehearsal(app.club, self.practice.paytable, ante, budget, app.executor))

    def _end(self, rehearsal: Rehearsal) -> None:
        rehearsal.end()
        self.uncovered()

    def _play(self, rehearsal: Rehearsal) -> None:
        self.app.stack.push(RehearsalScene(self.app, rehearsal))


def _so_far(rehearsal: Rehearsal) -> str:
    return (
        f"A rehearsal is waiting: {rehearsal.hands_played} of {REHEARSAL_HANDS} hands played, with "
        f"{short_dollars(rehearsal.stakes.ante)} antes on a budget of {short_dollars(rehearsal.budget)}.\n"
        "Resume it, or end it here for a report on the decisions made so far."
    )


def _draw_lesson(canvas: Canvas, area: FRect, lesson: Lesson) -> None:
    canvas.box(area, STRIPE)
    left, right, times = area.left + 16, area.right - 16, len(lesson.spots)
    canvas.text(lesson.title, (left, area.top + 24), fonts.semibold(21), fit=520)
    cost = f"{'Once' if times == 1 else f'{times} times'} · cost {small_amount(lesson.cost)}"
    canvas.text(cost, (right, area.top + 24), fonts.bold(20), palette.BAD, "right", fit=330)
    canvas.paragraph(lesson.tip, (left, area.top + 57), 560, color=palette.SECONDARY, height=50)
    view = parse_spot(lesson.spots[0])
    cards = *view.hole, *turned_cards(view)
    for pair, name in zip(range(0, len(cards), 2), ("Hole", "Across", "Down"), strict=False):
        x = right - 216 + 45 * pair
        canvas.text(name, (x, area.top + 55), fonts.regular(16), palette.SECONDARY, "center")
        draw_token(canvas, cards[pair], (x - 18, area.top + 82))
        draw_token(canvas, cards[pair + 1], (x + 18, area.top + 82))
