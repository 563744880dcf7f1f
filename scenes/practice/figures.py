"""What a pay table gives under perfect play, in a few figures."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.casino import Bet, PayTable
from game.casino.solver import Analysis
from game.coach.casino.grades import Accuracy
from scenes.stage import fonts, palette
from scenes.stage.shapes import Box
from scenes.tables.casino.amounts import is_standard
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Centered, Column, Over, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, note

WORKING = "Working it out…"


class Figure(NamedTuple):
    label: str
    value: str
    note: str
    term: str = ""  # of the glossary, if the label holds one

    def part(self, form: Form | None = None, stale: bool = False) -> Part:
        """A stale figure is dimmed."""
        title = note(self.label)
        return Column(
            form.term(title, self.term) if form and self.term else title,
            Text(self.value, fonts.bold(30), palette.MONEY, opacity=0.35 if stale else 1).tall(35),
            Text(self.note, fonts.regular(16), palette.SECONDARY),
            gap=0,
        )


def edge_percent(share: float, places: int = 2) -> str:
    """For an edge, which unlike a chance may be below zero or above 100%."""
    return f"{share:,.{places}%}".replace("-", "−")


def pays_note(paytable: PayTable) -> str:
    pays = "Standard pays" if is_standard(paytable) else f"Pay table: {paytable.name}"
    return pays + ", capped" * bool(paytable.cap)


def figures_of(analysis: Analysis) -> list[Figure]:
    edge, bonus, favored = analysis.house_edge, analysis.bonus_house_edge, "the player is favored"
    return [
        Figure("House edge", edge_percent(edge), favored if edge < 0 else "of the two antes", "house edge"),
        Figure(
            "Element of risk",
            edge_percent(analysis.element_of_risk),
            "of everything you bet",
            "element of risk",
        ),
        Figure(
            "Standard deviation", f"{analysis.standard_deviation:,.3f}", "per two antes", "standard deviation"
        ),
        Figure("Bonus edge", edge_percent(bonus), favored if bonus < 0 else "of the bonus bet", "bonus"),
    ]


def figure_row(figures: Iterable[Figure], form: Form | None = None, stale: bool = False) -> Part:
    return Row(*(figure.part(form, stale).share() for figure in figures)).tall(78)


def accuracy_row(accuracy: Mapping[Bet, Accuracy]) -> Part:
    return figure_row(
        Figure(bet.title(), made.label, f"{made.correct} of {made.decisions} right")
        for bet, made in accuracy.items()
    )


def dimmed(part: Part) -> Part:
    """For what no longer matches the fields beside it. It must lie on a panel."""
    return Over(part, Boxed(Space(), Box("#1D1A18B0", radius=8)))


def in_the_middle(words: str = WORKING, color: str = palette.SECONDARY) -> Part:
    return Centered(Paragraph(words, fonts.regular(20), color, "center"))
