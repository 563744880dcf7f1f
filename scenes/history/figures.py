"""The headline figures, beside the graph."""

from typing import NamedTuple

from pygame import FRect

from game.casino import Bet
from game.coach.casino.grades import Accuracy
from game.coach.home.words import rough_dollars
from game.money import dollars, signed_dollars
from game.plurals import counted
from game.records.history import Coaching, History, Totals
from game.records.results import Game
from scenes.history.graph import VIOLET, WITHOUT_LUCK
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns
from scenes.stage.shapes import PANEL

AREA = FRect(1168, 92, 408, 352)
_INSIDE = AREA.inflate(-40, 0)
_ROW_HEIGHT = 117
_LUCK_EXPLAINED = (
    "Luck-adjusted takes out what each turned card gave you or cost you. "
    "What remains is a steadier measure of how you played."
)


class Figure(NamedTuple):
    label: str
    value: str
    note: str
    color: str = palette.TEXT


class Figures:
    def __init__(self, history: History) -> None:
        totals, coaching, game = history.totals(), history.coaching(), history.game
        won = f"{totals.won / totals.hands:.0%} of those dealt" if totals.hands else ""
        self._rows = [
            [
                Figure(
                    "Winnings",
                    signed_dollars(totals.net),
                    f"in {counted(totals.hands, 'hand')}",
                    palette.MONEY,
                ),
                _without_luck(game, totals, coaching),
            ],
            [Figure("Hands won", f"{totals.won:,}", won), _mistakes(game, coaching)],
        ]
        self._accuracy = history.accuracy() if game is Game.CASINO else None

    def draw(self, canvas: Canvas) -> None:
        canvas.box(AREA, PANEL)
        for index in (1, 2):
            canvas.bar(FRect(_INSIDE.left, AREA.top + index * _ROW_HEIGHT, _INSIDE.w, 1), "#FFFFFF1F")
        for index, row in enumerate(self._rows):
            band = _INSIDE.move(0, index * _ROW_HEIGHT)
            for cell, figure in zip(columns(band, 1, 1, gap=10), row, strict=True):
                x, y = cell.topleft
                canvas.text(figure.label.upper(), (x, y + 27), fonts.LABEL, palette.SECONDARY, fit=cell.w)
                canvas.text(figure.value, (x, y + 60), fonts.bold(33), figure.color, fit=cell.w)
                canvas.text(figure.note, (x, y + 93), fonts.NOTE, palette.SECONDARY, fit=cell.w)
        if self._accuracy:
            _draw_accuracy(canvas, AREA.top + 2 * _ROW_HEIGHT, self._accuracy)
        else:
            at = _INSIDE.left, AREA.top + 2 * _ROW_HEIGHT + 34
            canvas.paragraph(_LUCK_EXPLAINED, at, _INSIDE.w, fonts.NOTE, height=90)


def _without_luck(game: Game, totals: Totals, coaching: Coaching) -> Figure:
    if not coaching.reviewed:
        return Figure(WITHOUT_LUCK[game], "—", "being worked out" if totals.hands else "", VIOLET)
    note = f"luck {'cost' if coaching.luck < 0 else 'gave'} you {dollars(abs(coaching.luck))}"
    note = note if coaching.luck else "no luck either way"
    return Figure(WITHOUT_LUCK[game], signed_dollars(totals.net - coaching.luck), note, VIOLET)


def _mistakes(game: Game, coaching: Coaching) -> Figure:
    if not coaching.mistakes:
        return Figure("Mistakes", "0", "none marked")
    cost = dollars(coaching.cost) if game is Game.CASINO else f"about {rough_dollars(coaching.cost)}"
    return Figure("Mistakes", f"{coaching.mistakes:,}", f"cost {cost}", palette.BAD)


def _draw_accuracy(canvas: Canvas, top: float, accuracy: dict[Bet, Accuracy]) -> None:
    left, middle, right = _INSIDE.left, _INSIDE.left + 250, _INSIDE.right
    canvas.text("DECISION", (left, top + 20), fonts.LABEL, palette.SECONDARY)
    for heading, x in (("ACCURACY", middle), ("COST", right)):
        canvas.text(heading, (x, top + 20), fonts.LABEL, palette.SECONDARY, "right")
    for index, (bet, made) in enumerate(accuracy.items()):
        y = top + 46 + 25 * index
        canvas.text(bet.title(), (left, y), fonts.semibold(18))
        room = canvas.text(made.label, (middle, y), fonts.bold(19), align="right").left - left - 84
        count = f"{made.correct:,} of {made.decisions:,}" if made.decisions else ""
        canvas.text(count, (left + 76, y), fonts.regular(16), palette.SECONDARY, fit=room)
        color = palette.BAD if made.cost else palette.SECONDARY
        canvas.text(
            dollars(made.cost), (right, y), fonts.semibold(18), color, "right", fit=right - middle - 10
        )
