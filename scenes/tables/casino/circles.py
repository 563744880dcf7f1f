"""The six betting circles."""

from game.casino import Bet, CasinoView
from game.casino.bets import DECISIONS, BetSettled
from game.cross import Line
from game.money import in_chips, signed_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.chips import draw_chip
from scenes.stage.palette import faded
from scenes.stage.shapes import PILL, Box, ring
from scenes.tables.casino.amounts import brief

ACROSS, DOWN = palette.LINES[Line.ACROSS], palette.LINES[Line.DOWN]
COLORS = dict(zip(Bet, (palette.BONUS, ACROSS, DOWN, ACROSS, DOWN, palette.TEXT), strict=True))
TITLES = {bet: bet.title() for bet in Bet} | {Bet.BONUS: "5 Card Bonus"}
CENTERS: dict[Bet, Point] = {
    bet: (800 + 128 * (index - 2.5), 534 - 3.6 * (index - 2.5) ** 2) for index, bet in enumerate(Bet)
}
DIAMETER = 86
_TALLEST = 5
_LONGEST_SPAN = 9  # characters


def outcome(settlement: BetSettled, most_characters: int = 8) -> str:
    if not settlement.net:
        return "Push"
    return brief(settlement.net, most_characters, lambda net: signed_dollars(net).removesuffix(".00"))


def draw_circle(
    canvas: Canvas, bet: Bet, view: CasinoView, amount: int, settlement: BetSettled | None
) -> None:
    """`amount` is what lies in the circle at this instant of an animation."""
    center, color = CENTERS[bet], COLORS[bet]
    area = around(center, DIAMETER, DIAMETER)
    canvas.box(area, Box("#0000002E", edge=faded(color, 0.7), edge_width=1.6))
    canvas.box(area.inflate(-12, -12), Box(edge=faded(color, 0.3)))
    canvas.box(area.inflate(2, 2), ring(color, PILL, 3, 0.8), bet is view.deciding)
    canvas.text(TITLES[bet].upper(), (center[0], center[1] + 60), fonts.bold(15, 0.5), color, "center")
    if amount:
        _draw_stake(canvas, center, amount)
    elif settlement:
        canvas.box(area.inflate(-13, -13), Box("#071628E0"))
        ink = palette.of_result(settlement.net)
        canvas.text(outcome(settlement), center, fonts.bold(22), ink, "center", fit=DIAMETER - 16)
    elif bet is view.deciding:
        ends = dict.fromkeys((view.legal[1], view.legal[-1]))
        amounts = [brief(choice.antes * view.stakes.ante, 7) for choice in ends]
        lines = (
            ["–".join(amounts)]
            if len("–".join(amounts)) <= _LONGEST_SPAN
            else [f"{amounts[0]}–", amounts[-1]]
        )
        for index, line in enumerate(lines):
            at = center[0], center[1] + 20 * (index - (len(lines) - 1) / 2)
            canvas.text(line, at, fonts.bold(19), palette.MONEY, "center", fit=DIAMETER - 10)
    elif bet in DECISIONS and not view.folded:
        canvas.text("1×–3×", center, fonts.semibold(17), "#B3C6D8", "center")


def _draw_stake(canvas: Canvas, center: Point, amount: int) -> None:
    chips = [chip for chip, count in in_chips(amount).items() for _ in range(min(count, _TALLEST))][:_TALLEST]
    for level, chip in enumerate(reversed(chips)):
        draw_chip(canvas, chip, (center[0], center[1] - 3 * level), 62)
    if len(chips) > 1:
        # The largest chip lies on top, and a tag at the stack's foot gives the total.
        tag = Box("#071628", edge=palette.BRASS)
        canvas.pill(brief(amount, 8), (center[0], center[1] + 30), tag, palette.MONEY, fonts.bold(17))
