"""The chart of the Middle bet: what the lines hold, against the points."""

from collections.abc import Callable

from game.chances import percent
from game.coach.casino.holdings import HOLDING_NAMES, POINTS
from game.coach.casino.middle import Cell, MiddleChart
from game.coach.casino.rules import POINTS_RULE
from scenes.practice.grid import COLORS, ink_on, short_name, tile
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Centered, Column, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, label, labeled, note, panel

_BEFORE = {False: "1× twice so far", True: "A 3× so far"}
_NAMES_WIDTH = 210
_STEPS = {
    "1. Find your row": "Look at both lines: your two cards with left and right, and with top and bottom. "
    "Take the first row that either fits. An out is an unseen card that completes a draw, and a small "
    "pair is twos to fives.",
    "2. Count the points": POINTS_RULE,
    "3. Read off the bet": "“Hole 2+” means bet only if at least 2 of the points are in your own two cards, "
    "and otherwise fold. A percentage says how often the bet shown is the best one. A bet on its own is "
    "nearly always right.",
    "Why it matters": "You are betting on the better of two hands with one card to come, so this is where "
    "your edge is. A pair of sixes cannot lose, and a good draw wins more than it loses.",
}


def middle_grid(chart: MiddleChart, raised: bool) -> Part:
    def row(first: Part, cells: list[Part]) -> Part:
        return Row(first.wide(_NAMES_WIDTH), *(cell.share() for cell in cells), gap=4)

    numbers: list[Part] = [Text(str(each), fonts.bold(18), palette.SECONDARY, "center") for each in POINTS]
    rows = (
        row(
            Paragraph(HOLDING_NAMES[holding].capitalize(), fonts.semibold(18)),
            [_cell(chart.get((raised, holding, points))) for points in POINTS],
        ).share()
        for holding in sorted({holding for after, holding, _ in chart if after == raised})
    )
    return Column(row(label("Points", palette.BRASS, "right"), numbers), *rows, gap=4)


def middle_guide(
    form: Form, raised: bool, set_raised: Callable[[bool], object], drill: Callable[[], object]
) -> Part:
    steps = (
        labeled(label(title, palette.BRASS), Paragraph(words, fonts.regular(19)))
        for title, words in _STEPS.items()
    )
    return panel(
        "How to read it",
        form.choice(_BEFORE, raised, set_raised),
        *steps,
        Space(),
        form.button("Drill the Middle bet", drill, "practice"),
        gap=20,
    )


def _cell(cell: Cell | None) -> Part:
    if cell is None:
        return Boxed(Space(), STRIPE._replace(radius=6))
    ink = ink_on(cell.choice)
    doubt = "" if cell.clear else percent(cell.right)
    doubt = f"hole {cell.hole_points}+" if cell.hole_points else doubt
    words = Column(
        Text(short_name(cell.choice), fonts.bold(21), ink, "center"),
        bool(doubt) and note(doubt, ink, "center"),
        gap=0,
    )
    return Boxed(Centered(words), tile(COLORS[cell.choice]))
