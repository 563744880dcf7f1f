"""Every drill and rehearsal so far, and what the player's mistakes add to the house edge."""

from datetime import datetime
from functools import partial

from game.casino import STANDARD, Bet
from game.casino.bets import DECISIONS
from game.casino.solver import Analysis, analyze
from game.money import dollars, short_dollars
from game.play.rehearsal import Rehearsal
from game.play.scores import Exercise, ExerciseScore, Scores
from game.plurals import counted
from scenes.practice.figures import WORKING, Figure, edge_percent, figure_row, in_the_middle
from scenes.practice.tab import CasinoTab, TabHolder
from scenes.practice.trip import TripTab
from scenes.shell.dialog import tell
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.tables.casino.circles import COLORS
from scenes.widgets.chart import Series, draw_chart
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Heading, Paragraph, Table, note, panel
from scenes.widgets.sliders import BAR_ROOM

_EXERCISES = {None: "Both", Exercise.DRILL: "Drills", Exercise.REHEARSAL: "Rehearsals"}
_MEASURES = {False: "Accuracy", True: "Cost"}
_ROWS_SHOWING, _MOST_PLOTTED, _ENOUGH_HANDS = 10, 60, 200
_NO_HANDS = "To find out, play a rehearsal or at the casino table, under the standard pays and with no cap."
_TABLE = Table(
    Heading("When", 118),
    Heading("What", 88),
    *(Heading(bet.title(), align="right", color=COLORS[bet]) for bet in DECISIONS),
    Heading("Cost", align="right", share=1.2),
    Heading("", 84),
    gap=8,
)


class ProgressTab(CasinoTab):
    title = "Progress"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self._analysis = self.pending(Analysis)
        self._analysis.ask(analyze, STANDARD)
        self._exercise: Exercise | None = None
        self._by_cost = False
        self.uncovered()

    def uncovered(self) -> None:
        scores = Scores(self.app.club)
        self._scores, self._toll = scores.all(), scores.toll()

    def content(self) -> Part:
        form = self.form
        kept = [
            (number, each) for number, each in self._scores.items() if self._exercise in (None, each.exercise)
        ]
        choices = Row(
            form.choice(_EXERCISES, self._exercise, partial(setattr, self, "_exercise")),
            form.choice(_MEASURES, self._by_cost, partial(setattr, self, "_by_cost")),
        )
        over_time = panel("Over time", self._plot([score for _, score in kept]).share(), aside=choices)
        rows = form.scrolling("Scores", len(kept), _ROWS_SHOWING, lambda at: self._row(*kept[-1 - at]), 4)
        head = Boxed(_TABLE.head(), padding=(0, BAR_ROOM * (len(kept) > _ROWS_SHOWING), 0, 0))
        listed = panel("Scores", head, rows, aside=f"{len(kept):,} kept")
        return Column(self._edge(), Row(over_time.share(), listed.wide(740)).share())

    def _edge(self) -> Part:
        toll, analysis, title = self._toll, self._analysis.answer, "What your mistakes add to the house edge"
        if analysis is None or not toll.hands:
            words = _NO_HANDS if analysis else WORKING
            return panel(title, Paragraph(words, fonts.regular(20), palette.SECONDARY))
        added, edge = sum(toll.added_edge.values()), analysis.house_edge
        figures = (
            Figure("With perfect play", edge_percent(edge), "of the two antes"),
            *(
                Figure(f"{bet.title()} mistakes", f"+{edge_percent(share)}", "")
                for bet, share in toll.added_edge.items()
            ),
            Figure("As you play", edge_percent(edge + added), "of the two antes"),
        )
        lost = dollars(toll.cost(self.practice.ante, 100))
        words = (
            f"Your mistakes take the house edge from {edge_percent(edge)} to {edge_percent(edge + added)}. "
            f"At {short_dollars(self.practice.ante)} antes they cost {lost} in every 100 hands."
        )
        if toll.hands < _ENOUGH_HANDS:
            words += " So few hands give only a rough idea."
        source = f"From {counted(toll.hands, 'hand')} at the table and in rehearsals, under standard pays"
        return panel(title, figure_row(figures), Paragraph(words, fonts.regular(20)), aside=source, gap=6)

    def _plot(self, scores: list[ExerciseScore]) -> Part:
        def measure(score: ExerciseScore, bet: Bet) -> float:
            made = score.accuracy[bet]
            return 100 * (score.antes_lost(bet) if self._by_cost else made.correct) / made.decisions

        latest = list(enumerate(scores, 1))[-_MOST_PLOTTED:]
        series = [
            Series(points, palette.mixed(COLORS[bet], palette.WHITE, 0.2), bet.title())
            for bet in DECISIONS
            if (points := [(at, measure(each, bet)) for at, each in latest if each.accuracy[bet].decisions])
        ]
        if not series:
            return in_the_middle("Every drill and rehearsal that you play is kept here.")
        unit, span = ("{:,}", (0, 10)) if self._by_cost else ("{}%", (50, 100))
        meaning = "Antes lost to mistakes in 100 decisions" if self._by_cost else "Decisions made correctly"
        plot = Drawn(partial(draw_chart, series=series, y_label=unit.format, x_unit="scores", y_span=span))
        return Column(note(meaning), plot)

    def _row(self, number: int, score: ExerciseScore) -> Part:
        made = [score.accuracy[bet] for bet in DECISIONS]
        rehearsed, ended = score.exercise is Exercise.REHEARSAL, datetime.fromtimestamp(score.ended)
        cells: list[str | Part] = [
            f"{ended.day} {ended:%b %H:%M}",
            score.exercise.title(),
            *(f"{each.correct}/{each.decisions}" if each.decisions else "—" for each in made),
            dollars(sum(each.cost for each in made)),
            self.form.button("Report", partial(self._open, number)).tall(36) if rehearsed else Space(),
        ]
        return _TABLE.row(cells, STRIPE)

    def _open(self, number: int) -> None:
        if played := Rehearsal.kept(self.app.club, self.app.executor, number):
            self.practice.show(TripTab).report_on(played)
        else:
            tell(self.app, "No report", "The record of that rehearsal cannot be read.")
