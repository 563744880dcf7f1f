"""The panel right of the cross: how to play before the deal, and each bet's fate after it."""

from pygame import FRect

from game.casino import Bet, CasinoView
from game.casino.bets import BetSettled
from game.money import short_dollars, signed_dollars
from game.ranking import rank_hand
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_panel
from scenes.stage.shapes import STRIPE
from scenes.tables.casino.amounts import brief
from scenes.tables.casino.circles import COLORS, TITLES, outcome
from scenes.widgets.layout import Part, Row, Space, rule
from scenes.widgets.parts import Paragraph, label, labeled, numeral, panel

AREA = FRect(1204, 92, 372, 530)
_STEPS = (
    "Put up two equal antes. Your two cards make an Across hand and a Down hand.",
    "Fold, or bet 1 to 3 antes on Across to see the cards at left and right.",
    "Fold, or bet on Down to see the top and bottom cards.",
    "Fold, or bet on the Middle, which pays on your better hand.",
)
_BONUS = "Optional. It pays on the five cards of the cross, even if you fold."


def draw_how_to_play(canvas: Canvas) -> None:
    canvas.keep(draw_how_to_play, None, lambda: _how_to_play().draw(canvas, AREA))


def _how_to_play() -> Part:
    steps = (
        Row(numeral(number, 30, 18), Paragraph(step, fonts.regular(19)), top=True)
        for number, step in enumerate(_STEPS, 1)
    )
    bonus = labeled(label(TITLES[Bet.BONUS], palette.BONUS), Paragraph(_BONUS, fonts.NOTE, palette.SECONDARY))
    return panel("How it goes", *steps, Space(), rule(), bonus, gap=20)


def draw_bets(canvas: Canvas, view: CasinoView, settled: dict[Bet, BetSettled]) -> None:
    draw_panel(canvas, AREA, "This hand", f"{short_dollars(sum(view.bets.values()))} bet")
    order = (Bet.ANTE_ACROSS, Bet.ACROSS, Bet.ANTE_DOWN, Bet.DOWN, Bet.MIDDLE, Bet.BONUS)
    for index, bet in enumerate(order):
        row = FRect(AREA.left + 10, AREA.top + 60 + 65 * index, AREA.w - 20, 60)
        canvas.box(row, STRIPE)
        stake, settlement = view.bets.get(bet), settled.get(bet)
        title = canvas.text(TITLES[bet].upper(), (row.left + 12, row.top + 19), fonts.LABEL, COLORS[bet])
        if stake:
            canvas.text(short_dollars(stake), (title.right + 10, title.centery), fonts.semibold(17), fit=90)
        at = row.left + 12, row.top + 42
        canvas.text(_standing(view, bet, settlement), at, fonts.NOTE, palette.SECONDARY, fit=220)
        if settlement:
            at, color = (row.right - 12, row.centery), palette.of_result(settlement.net)
            canvas.text(outcome(settlement, 10), at, fonts.bold(24), color, "right", fit=110)
    y = AREA.bottom - 40
    canvas.text("Net result", (AREA.left + 22, y), fonts.HAND_NAME)
    net = sum(settlement.net for settlement in settled.values())
    figure = brief(net, 15, signed_dollars) if settled else "—"
    color = palette.of_result(net) if settled else palette.SECONDARY
    canvas.text(figure, (AREA.right - 22, y), fonts.bold(30), color, "right", fit=200)


def _standing(view: CasinoView, bet: Bet, settlement: BetSettled | None) -> str:
    if settlement:
        return "Folded" if settlement.row is None else rank_hand(view.hand_for(bet)).name
    if bet is view.deciding:
        return "Your decision"
    if bet in view.bets:
        return "In play"
    return "Not bet" if bet is Bet.BONUS or view.folded else "To come"
