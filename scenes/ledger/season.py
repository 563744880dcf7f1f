"""A season's standings, beside a graph of everyone's net from evening to evening."""

from collections.abc import Sequence

from pygame import FRect

from game.money import short_dollars
from game.play.ledger import LedgerEvening
from game.play.ledger_words import season_text
from game.play.season import careers
from game.plurals import counted
from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import Box
from scenes.tables.results import LIST_PADDING, career_row
from scenes.widgets.chart import Series, draw_chart
from scenes.widgets.form import Form
from scenes.widgets.layout import Drawn, Part, Row
from scenes.widgets.parts import panel, portrait

_COLORS = (
    palette.MONEY,
    palette.ACROSS,
    palette.GOOD,
    palette.HIGH,
    palette.LOW,
    "#F29BC5",
    "#B7D968",
    palette.TEXT,
)
_MOST_YEARS, _ALL_TIME = 5, 0
_LEAST_SPAN = -1_00, 1_00


class SeasonPage:
    """A season is a calendar year. The graph has a line for each of those who came most often."""

    def __init__(self, form: Form, evenings: Sequence[LedgerEvening]) -> None:
        self._form, self._all = form, evenings
        years = sorted({evening.began.year for evening in evenings if evening.began})[-_MOST_YEARS:]
        self._seasons = {year: str(year) for year in years} | {_ALL_TIME: "All time"}
        self._choose(max(self._seasons))

    @property
    def title(self) -> str:
        return f"Season {self._year}" if self._year else "All seasons"

    def text(self) -> str:
        return season_text(self.title, self._careers)

    def content(self) -> Part:
        form = self._form
        rows = form.scrolling("Standings", len(self._careers), 10, self._row, subject=self._year)
        seasons = form.choice(self._seasons, self._year, self._choose)
        count = counted(len(self.shown), "evening")
        return Row(
            panel(self.title, Drawn(self._paint_graph), aside=seasons).share(),
            panel("Standings", rows, aside=count, gap=10, padding=LIST_PADDING).wide(440),
        )

    def _choose(self, year: int) -> None:
        self._year = year
        self.shown = [each for each in self._all if not year or (each.began and each.began.year == year)]
        self._careers = careers([evening.results for evening in self.shown])
        regulars = sorted(self._careers, key=lambda career: -len(career.places))
        self._colors = {career.player.id: color for career, color in zip(regulars, _COLORS, strict=False)}

    def _row(self, at: int) -> Part:
        career = self._careers[at]
        key = Box(self._colors.get(career.player.id, palette.PLAIN))
        dot = Drawn(lambda canvas, area: canvas.box(around(area.center, 12, 12), key)).wide(12)
        return career_row(career, lead=Row(dot, portrait(career.player.avatar, 48), gap=10))

    def _paint_graph(self, canvas: Canvas, area: FRect) -> None:
        lines = [
            Series(list(enumerate(career.running)), color, career.player.name)
            for career in self._careers
            if (color := self._colors.get(career.player.id))
        ]
        draw_chart(canvas, area, lines, short_dollars, "evenings", _LEAST_SPAN)
