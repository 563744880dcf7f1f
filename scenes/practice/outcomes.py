"""The outcome table: summed up by hand, and cell by cell."""

from pygame import FRect

from game.casino import Choice
from game.casino.bets import DECISIONS
from game.casino.solver import DEALS, Analysis, Outcome
from scenes.practice.figures import percent
from scenes.practice.grid import short_name
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import STRIPE
from scenes.tables.casino.circles import COLORS
from scenes.tables.casino.pay_panel import ROW_TITLES
from scenes.widgets.controls import Controls
from scenes.widgets.sliders import ScrollBar

_ROWS_SHOWING, _HEADING = 13, 34
_SIZES = (Choice.ONE, Choice.THREE)
_CELL_HEADINGS = ("Bets", "Across hand", "Down hand", "Result in antes", "Deals", "Chance")
_CELL_EDGES = (0, 0.15, 0.35, 0.66, 0.84, 1)  # shares of the width: three left edges, then three right
_SUM_EDGES = (0, 0.33, 0.455, 0.6, 0.725, 0.875, 1)

Cells = tuple[str, ...]


class OutcomeTable:
    def __init__(self, ui: Controls, area: FRect) -> None:
        self._area = area
        self._sums: list[Cells] = []
        self._cells: list[Cells] = []
        rows = FRect(area.left, area.top + _HEADING, area.w, area.h - _HEADING)
        self.scroll = ScrollBar(ui, rows, "Outcomes", _ROWS_SHOWING)

    def take(self, analysis: Analysis) -> None:
        counts = [analysis.counts(bet) for bet in DECISIONS]
        self._sums = [
            (ROW_TITLES[row], *(_chance(of_bet[row][size]) for of_bet in counts for size in _SIZES))
            for row in counts[0]
        ]
        folds = [analysis.deals_with(bet, Choice.FOLD) for bet in DECISIONS]
        cells = (text for deals in folds for text in ("", f"Fold {_chance(deals)}" if deals else "—"))
        self._sums.append(("Not played out", *cells))
        self._cells = [_cells(each) for each in sorted(analysis.outcomes, key=lambda each: -each.deals)]
        self.scroll.set_rows(len(self._cells))

    def draw_sums(self, canvas: Canvas) -> None:
        headings = [
            (f"{bet.title()} {short_name(size)}", COLORS[bet]) for bet in DECISIONS for size in _SIZES
        ]
        self._draw(canvas, [("Share of all deals", palette.BRASS), *headings], self._sums, _SUM_EDGES, 1)

    def draw_cells(self, canvas: Canvas) -> None:
        headings = [(heading, palette.BRASS) for heading in _CELL_HEADINGS]
        self._draw(canvas, headings, self._cells[self.scroll.first_row :], _CELL_EDGES, 3)

    def _draw(
        self,
        canvas: Canvas,
        headings: list[tuple[str, str]],
        rows: list[Cells],
        edges: tuple[float, ...],
        words: int,
    ) -> None:
        """The first `words` columns are set left, and the rest right."""
        area, pitch = self._area, (self._area.h - _HEADING) / _ROWS_SHOWING

        def write(text: str, column: int, y: float, font: fonts.Font, color: str) -> None:
            at = area.left + 12 + edges[column] * (area.w - 44), y
            canvas.text(text, at, font, color, "left" if column < words else "right", fit=180)

        for column, (heading, color) in enumerate(headings):
            write(heading, column, area.top + 14, fonts.TAG, color)
        for index, cells in enumerate(rows[:_ROWS_SHOWING]):
            band = FRect(area.left, area.top + _HEADING + index * pitch, area.w - 20, pitch)
            canvas.box(band, STRIPE, index % 2 == 0)
            for column, text in enumerate(cells):
                write(text, column, band.centery, fonts.regular(19), palette.TEXT)


def _chance(deals: int) -> str:
    """A rare thing reads better as odds."""
    if not deals:
        return "—"
    return percent(deals / DEALS) if 1000 * deals >= DEALS else f"1 in {_rounded(DEALS / deals)}"


def _rounded(number: float) -> str:
    return f"{float(f'{number / 1e6:.3g}'):,g}M" if number >= 1e6 else f"{float(f'{number:.3g}'):,.0f}"


def _cells(outcome: Outcome) -> Cells:
    hands = ("—" if row is None else ROW_TITLES[row] for row in (outcome.across, outcome.down))
    net = f"{outcome.net:+,}".replace("-", "−") if outcome.net else "0"
    return (
        "  ".join(map(short_name, outcome.choices)),
        *hands,
        net,
        f"{outcome.deals:,}",
        _chance(outcome.deals),
    )
