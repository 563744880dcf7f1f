"""The panel right of the cross: how to play before the deal, and each bet's fate after it."""

from pygame import FRect

from game.casino import Bet, CasinoView
from game.casino.bets import BetSettled
from game.money import short_dollars, signed_dollars
from game.ranking import rank_hand
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import draw_panel
from scenes.stage.shapes import STRIPE, Box
from scenes.tables.casino.amounts import brief
from scenes.tables.casino.circles import COLORS, TITLES, outcome

AREA = FRect(1204, 92, 372, 530)
_STEPS = (
    "Put up two equal antes. Your two cards play with each line: an Across hand and a Down hand.",
    "Fold, or bet 1 to 3 antes on Across. The cards left and right are turned up.",
    "Fold, or bet on Down. Those top and bottom are turned up.",
    "Fold, or bet on the Middle, which pays on your better hand.",
)


def draw_how_to_play(canvas: Canvas) -> None:
    draw_panel(canvas, AREA, "How it goes")
    y = AREA.top + 84
    for number, step in enumerate(_STEPS, 1):
        badge = around((AREA.left + 35, y + 1), 30, 30)
        canvas.box(badge, Box(palette.BRASS))
        canvas.text(str(number), badge.center, fonts.bold(18), palette.ON_BRASS, "center")
        y = canvas.paragraph(step, (AREA.left + 64, y), AREA.w - 84, fonts.regular(19)) + 24
    canvas.bar(FRect(AREA.left + 20, AREA.bottom - 106, AREA.w - 40, 1), "#FFFFFF1F")
    canvas.text("5 CARD BONUS", (AREA.left + 20, AREA.bottom - 82), fonts.LABEL, palette.BONUS)
    words = "Optional. It pays on the five cards of the cross, even if you fold."
    canvas.paragraph(words, (AREA.left + 20, AREA.bottom - 55), AREA.w - 40, fonts.NOTE, palette.SECONDARY)


def draw_ledger(canvas: Canvas, view: CasinoView, settled: dict[Bet, BetSettled]) -> None:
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
