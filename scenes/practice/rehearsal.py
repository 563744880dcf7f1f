"""Setting up a rehearsal, and the report on it."""

from functools import partial

from game.cards import Card
from game.casino import PayTable
from game.coach.casino import REHEARSAL_HANDS, Briefing, Lesson, Report, briefing, parse_spot, report
from game.coach.casino.spot import turned_cards
from game.coach.casino.words import small_amount
from game.money import MAX_AMOUNT, dollars, parse_amount, short_dollars, signed_dollars
from game.play.rehearsal import Rehearsal
from game.plurals import counted
from scenes.practice.drill import DrillTab
from scenes.practice.figures import WORKING, Figure, accuracy_row, budget_fault, in_the_middle, pays_note
from scenes.practice.rehearsal_table import RehearsalScene
from scenes.practice.tab import CasinoTab, Practice
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.cards import draw_token
from scenes.stage.shapes import STRIPE
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import Entry
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, label, labeled, panel

_LESSONS_SHOWING = 4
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
        amounts = self.app.club.setting(_SETTING, _FIRST_AMOUNTS, list[int])
        if len(amounts) != len(_FIRST_AMOUNTS) or not all(0 < amount <= MAX_AMOUNT for amount in amounts):
            amounts = _FIRST_AMOUNTS
        self._briefing, self._report = (
            Pending[Briefing](self.app.executor),
            Pending[Report](self.app.executor),
        )
        self._budget = Entry("Budget", short_dollars(amounts[0]), parse_amount)
        self._ante = Entry("Table minimum", short_dollars(amounts[1]), parse_amount)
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
        if played:
            self._report.ask(report, played.paytable, played.stakes.ante, played.all_grades)
        self._edited()

    def take_up(self, paytable: PayTable) -> None:
        self._edited()

    def update(self, seconds: float) -> bool:
        return self._report.arrived() | self._briefing.arrived()

    def content(self) -> Part:
        form = self.form
        amounts = (
            labeled(label(entry.label, palette.BRASS), form.entry(entry, self._edited))
            for entry in (self._budget, self._ante)
        )
        offers = [Offer("Start the rehearsal", "Enter", palette.RAISE, None if self._fault else self._start)]
        if self._waiting:
            offers = [
                Offer("End it here", "", palette.PLAIN, partial(self._end, self._waiting)),
                Offer("Resume", "Enter", palette.RAISE, partial(self._play, self._waiting), 1.4),
            ]
        before = panel(
            "Before you go",
            Paragraph(_ABOUT, fonts.regular(19), palette.SECONDARY),
            Row(*amounts),
            self._briefed().share(),
            form.actions(*offers),
            aside=pays_note(self.practice.paytable),
            gap=28,
        )
        if self._played:
            found = self._report.answer
            reported = self._reported(self._played, found) if found else in_the_middle()
        else:
            reported = in_the_middle(_so_far(self._waiting) if self._waiting else _BEFORE)
        return Row(before.wide(560), panel("Your report", reported))

    def _briefed(self) -> Part:
        if self._fault:
            return Paragraph(self._fault, fonts.regular(19), palette.BAD)
        if self._briefing.waiting or not (told := self._briefing.answer):
            return Paragraph(WORKING, fonts.regular(20), palette.SECONDARY)
        figure = Figure(
            "A hand really puts on the table", dollars(told.average), "on average, not just one ante"
        )
        return Column(figure.part(), Paragraph("\n\n".join(told.lines), fonts.regular(20)), gap=32)

    def _reported(self, played: Rehearsal, found: Report) -> Part:
        net, hands, lessons = (
            signed_dollars(played.bankroll - played.budget),
            played.hands_played,
            found.lessons,
        )
        result = Figure("Result", net, f"over {counted(hands, 'hand')}, luck included")
        drill = self.form.button(
            "Drill my mistakes", lambda: self.practice.show(DrillTab).keep_to(), "practice"
        )
        return Column(
            Text(found.summary, fonts.semibold(22)),
            Row(result.part().share(1.2), accuracy_row(found.accuracy).share(3)).tall(108),
            label("What to work on", palette.BRASS),
            not lessons and Text("Nothing: you made no mistakes.", fonts.regular(20), palette.GOOD),
            self.form.scrolling(
                "What to work on", len(lessons), _LESSONS_SHOWING, lambda row: _lesson(lessons[row]), 8
            ),
            bool(lessons) and Row(Space(), drill.wide(260)),
        )

    def _edited(self) -> None:
        self._fault = budget_fault(self._budget, self._ante)
        if not self._fault:
            self._briefing.ask(briefing, self.practice.paytable, self._ante.value, self._budget.value)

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


def _lesson(lesson: Lesson) -> Part:
    times, view = len(lesson.spots), parse_spot(lesson.spots[0])
    cost = f"{'Once' if times == 1 else f'{times} times'} · cost {small_amount(lesson.cost)}"
    cards = *view.hole, *turned_cards(view)
    pairs = (
        Column(
            Text(name, fonts.regular(16), palette.SECONDARY, "center"),
            Row(*map(_token, cards[at : at + 2]), gap=0),
            gap=0,
        )
        for at, name in zip(range(0, len(cards), 2), ("Hole", "Across", "Down"), strict=False)
    )
    heading = Row(
        Text(lesson.title, fonts.semibold(21)), Space(), Text(cost, fonts.bold(20), palette.BAD, "right")
    )
    body = Row(
        Paragraph(lesson.tip, color=palette.SECONDARY), Row(*pairs, gap=18).wide(252), gap=60, top=True
    )
    return Boxed(Column(heading, body, gap=6), STRIPE, (10, 16, 4, 16))


def _token(card: Card) -> Part:
    return Drawn(lambda canvas, area: draw_token(canvas, card, area.center)).wide(36).tall(34)
