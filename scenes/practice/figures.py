"""What a pay table gives under perfect play, in a few figures."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.casino import STANDARD, Bet, PayTable
from game.casino.solver import Analysis
from game.coach.casino import Accuracy
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns
from scenes.widgets.controls import Controls
from scenes.widgets.term import Term

WORKING = "Working it out…"


class Figure(NamedTuple):
    label: str
    value: str
    note: str


def percent(share: float, places: int = 2) -> str:
    return f"{share:,.{places}%}".replace("-", "−")


def pays_note(paytable: PayTable) -> str:
    return "Standard pays" if paytable == STANDARD else f"Pay table: {paytable.name}"


def figures_of(analysis: Analysis) -> list[Figure]:
    edge, bonus, favored = analysis.house_edge, analysis.bonus_house_edge, "the player is favored"
    return [
        Figure("House edge", percent(edge), favored if edge < 0 else "of the two antes"),
        Figure("Element of risk", percent(analysis.element_of_risk), "of everything you bet"),
        Figure("Standard deviation", f"{analysis.standard_deviation:,.3f}", "per two antes"),
        Figure("Bonus edge", percent(bonus), favored if bonus < 0 else "of the bonus bet"),
    ]


def explain(ui: Controls, area: FRect, term: str) -> None:
    """Make the label of the figure in this area explain itself."""
    Term(ui, FRect(area.left - 4, area.top - 4, min(area.w, 170), 26), term)


def draw_figure(canvas: Canvas, area: FRect, figure: Figure, stale: bool = False) -> None:
    """It suits a height of 76. A stale figure is dimmed."""
    left, top, opacity = area.left, area.top, 0.35 if stale else 1
    canvas.text(figure.label, (left, top + 8), fonts.NOTE, palette.SECONDARY, fit=area.w)
    canvas.text(figure.value, (left, top + 37), fonts.bold(30), palette.MONEY, fit=area.w, opacity=opacity)
    canvas.text(figure.note, (left, top + 65), fonts.regular(16), palette.SECONDARY, fit=area.w)


def draw_working(canvas: Canvas, area: FRect) -> None:
    canvas.text(WORKING, area.center, fonts.regular(20), palette.SECONDARY, "center")


def draw_accuracy(canvas: Canvas, area: FRect, accuracy: Mapping[Bet, Accuracy]) -> None:
    for (bet, made), column in zip(accuracy.items(), columns(area, *[1] * len(accuracy)), strict=True):
        figure = Figure(bet.title(), made.label, f"{made.correct} of {made.decisions} right")
        draw_figure(canvas, column, figure)
