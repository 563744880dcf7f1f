"""The report on a rehearsal. Each mistake opens its hand."""

from functools import partial

from msgspec.structs import replace

from game.casino.bets import DECISIONS
from game.coach.casino.grades import Grade
from game.coach.casino.questions import Focus
from game.coach.casino.rehearsal import MistakeKind, Report, report
from game.coach.casino.spot import parse_spot, turned_cards
from game.coach.casino.words import choice_name, small_amount
from game.money import signed_dollars
from game.play.rehearsal import Rehearsal
from game.play.replay import replay_of
from game.plurals import counted
from game.records.marks import Mark
from game.records.results import Game
from scenes.practice.counting import token
from scenes.practice.drill import DrillTab
from scenes.practice.figures import Figure, accuracy_row, in_the_middle
from scenes.practice.tab import TabHolder
from scenes.shell import destinations as to
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, label, note

_ROWS_SHOWING = 7


class ReportPage:
    def __init__(self, practice: TabHolder, played: Rehearsal, found: Pending[Report]) -> None:
        self._practice, self._played, self._found = practice, played, found
        found.ask(report, played.paytable, played.stakes.ante, played.all_grades)

    def part(self, form: Form) -> Part:
        found, played = self._found.answer, self._played
        if found is None:
            return in_the_middle()
        net, hands = signed_dollars(played.bankroll - played.budget), counted(played.hands_played, "hand")
        result = Figure("Result", net, f"over {hands}, luck included")
        rows: list[MistakeKind | Grade] = []
        for lesson in found.lessons:
            rows += lesson, *lesson.mistakes

        def row(at: int) -> Part:
            each = rows[at]
            return _lesson(each) if isinstance(each, MistakeKind) else self._mistake(form, each)

        drill = form.button("Drill my mistakes", partial(self._drill, found), "practice")
        return Column(
            Text(found.summary, fonts.semibold(22)),
            Row(result.part().share(1.2), accuracy_row(found.accuracy).share(3)),
            Row(label("What to work on", palette.BRASS), Space(), bool(rows) and drill.wide(260)),
            not rows and Text("Nothing: you made no mistakes.", fonts.regular(20), palette.GOOD),
            form.scrolling("What to work on", len(rows), _ROWS_SHOWING, row, 4, found.summary),
            gap=10,
        )

    def _mistake(self, form: Form, mistake: Grade) -> Part:
        view = parse_spot(mistake.spot)
        cards = *view.hole, *turned_cards(view)
        pairs = (Row(*map(token, cards[at : at + 2]), gap=0) for at in range(0, len(cards), 2))
        words = f"You chose: {choice_name(mistake.choice)}. Best: {choice_name(mistake.best)}"
        line = Row(
            Row(*pairs, Space()).wide(260),
            Text(words),
            Space(),
            note(small_amount(mistake.cost), palette.BAD, "right"),
            form.button("Open", partial(self._open, mistake)).wide(96).tall(40),
        )
        return Boxed(line, STRIPE, (0, 12))

    def _open(self, mistake: Grade) -> None:
        """A hand that was never finished has no replay, so its decision is asked again."""
        app, played = self._practice.app, self._played
        if record := played.hand_with(mistake):
            hole = mistake.spot.partition("/")[0]
            alike = (each for each in played.all_grades if each.spot.startswith(hole) and not each.correct)
            marks = {each.bet: _mark(each) for each in alike if played.hand_with(each) is record}
            replay = replace(replay_of(record), marks=tuple(marks.values()))
            app.open(to.Replay(replay, caption="Rehearsal", decision=DECISIONS.index(mistake.bet)))
        else:
            app.open(to.CasinoRetry(parse_spot(mistake.spot, played.paytable, played.stakes.ante)))

    def _drill(self, found: Report) -> None:
        spots = dict.fromkeys(mistake.spot for lesson in found.lessons for mistake in lesson.mistakes)
        self._practice.show(DrillTab).keep_to(Focus(spots=tuple(spots), paytable=self._played.paytable))


def _mark(grade: Grade) -> Mark:
    judged = grade.choice, grade.best, grade.cost, grade.verdict
    return Mark(Game.CASINO, DECISIONS.index(grade.bet), (grade.bet,), *judged)


def _lesson(lesson: MistakeKind) -> Part:
    times = len(lesson.mistakes)
    cost = f"{'Once' if times == 1 else f'{times} times'} · cost {small_amount(lesson.cost)}"
    heading = Row(
        Text(lesson.title, fonts.semibold(21)), Space(), Text(cost, fonts.bold(20), palette.BAD, "right")
    )
    return Column(Space(), heading, Paragraph(lesson.tip, fonts.NOTE, palette.SECONDARY), gap=0)
