"""The outcome table: summed up by hand, and cell by cell."""

from game.casino import Choice
from game.casino.bets import DECISIONS
from game.casino.solver import DEALS, Analysis, Outcome
from scenes.practice.grid import short_name
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.tables.casino.circles import COLORS
from scenes.tables.casino.pay_panel import ROW_TITLES
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Part
from scenes.widgets.parts import Heading, Table
from scenes.widgets.sliders import BAR_ROOM

_ROWS_SHOWING = 13
_SIZES = (Choice.ONE, Choice.THREE)
_FONT = fonts.regular(19)
_SUMS = Table(
    Heading("Share of all deals", 200, color=palette.BRASS),
    *(
        Heading(f"{bet.title()} {short_name(size)}", align="right", color=COLORS[bet])
        for bet in DECISIONS
        for size in _SIZES
    ),
    font=_FONT,
)
_CELLS = Table(
    Heading("Bets", 136, color=palette.BRASS),
    *(Heading(title, 184, color=palette.BRASS) for title in ("Across hand", "Down hand")),
    *(Heading(title, align="right", color=palette.BRASS) for title in ("Result in antes", "Deals", "Chance")),
    font=_FONT,
)

Cells = tuple[str, ...]


class Outcomes:
    def __init__(self, analysis: Analysis) -> None:
        counts = [analysis.counts(bet) for bet in DECISIONS]
        self._sums = [
            (ROW_TITLES[row], *(_chance(of_bet[row][size]) for of_bet in counts for size in _SIZES))
            for row in counts[0]
        ]
        folds = [analysis.deals_with(bet, Choice.FOLD) for bet in DECISIONS]
        cells = (text for deals in folds for text in ("", f"Fold {_chance(deals)}" if deals else "—"))
        self._sums.append(("Not played out", *cells))
        self._cells = [_cells(each) for each in sorted(analysis.outcomes, key=lambda each: -each.deals)]

    def part(self, form: Form, summed: bool) -> Part:
        table, rows = (_SUMS, self._sums) if summed else (_CELLS, self._cells)

        def row(index: int) -> Part:
            return table.row(rows[index], None if index % 2 else STRIPE)

        head = Boxed(table.head(fonts.TAG), padding=(0, 0 if summed else BAR_ROOM, 0, 0))
        return Column(head, form.scrolling("Outcomes", len(rows), _ROWS_SHOWING, row, 0, summed), gap=10)


def _chance(deals: int) -> str:
    """Always a percentage, with the places that a rare thing needs to show two figures."""
    if not deals:
        return "—"
    share = deals / DEALS
    power = int(f"{share:.1e}".partition("e")[2])  # after rounding, which can carry
    return f"{share:.{max(2, -1 - power)}%}"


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
