"""What Odds says of each hand, and what it all comes to."""

from pygame import FRect

from game.chances import percent
from game.coach.home.arrangement import Arrangement
from game.coach.home.reading import Showdown
from game.home.equity import Odds, margin_percent
from game.home.sides import Side
from game.layouts import line_title
from game.plurals import counted
from game.ranking import RankedHand, names_among
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_token
from scenes.tables.coaching import draw_callout
from scenes.tables.home.hands import SIDE_COLORS
from scenes.widgets.layout import Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, badge, label, meter

_STALE = 0.35
_HOW = (
    "Each share is the hand’s average if nobody folds{}, with every ? dealt from the cards that are left. "
    "Fill in every card to see who wins, and why."
)


def method(odds: Odds) -> str:
    deals = counted(odds.deals, "deal")
    return f"Exact, over {deals}" if odds.exact else f"Estimated from {deals}, within ±{margin_percent(odds)}"


def figures(cards: Arrangement, hand: int, odds: Odds | None, *, stale: bool) -> Part:
    """`odds` may be those from before the last change, which are then drawn faint."""
    holding = Text(cards.holding(hand), fonts.serif(21)).share()
    if odds is None or len(odds.hands) != cards.hands:
        return Row(holding)
    chances, opacity = odds.hands[hand], _STALE if stale else 1
    leads = chances.equity == max(each.equity for each in odds.hands)
    shares = {"Wins": chances.win, "Ties": chances.tie}
    if cards.rules.plays_both:
        shares = {"High": chances.high, "Low": chances.low, "Scoops": chances.scoop}
    equity = percent(chances.equity, 1, certain=odds.exact)
    details = " · ".join(f"{name} {percent(share, 1, certain=odds.exact)}" for name, share in shares.items())
    return Column(
        Row(
            holding, Text(equity, fonts.bold(27), palette.GOOD if leads else palette.TEXT, "right", opacity)
        ).tall(32),
        meter(chances.equity, palette.GOOD if leads else palette.DARK_BRASS, "#FFFFFF1A", opacity).tall(8),
        Text(details, fonts.regular(16), palette.SECONDARY, opacity=opacity),
        gap=1,
    )


def shown_down(cards: Arrangement, hand: int, result: Showdown) -> Part:
    """Its best five: under their name where one side is played, and beside it where both are."""
    rows: list[Part] = []
    for side, hands in result.hands.items():
        made, winners = hands[hand], result.winners(side)
        if made is None:
            rows.append(Row(Text("No low", fonts.serif(19), palette.SECONDARY)).tall(28))
            continue
        name = names_among(made, filter(None, hands))[0] if side is Side.HIGH else made.name
        if len(result.hands) > 1:
            won = hand in winners and badge(side.upper(), SIDE_COLORS[side], palette.ON_BRASS)
            rows.append(Row(_tokens(made), Text(name, fonts.serif(19)).share(), won, gap=8).tall(28))
        else:
            won = hand in winners and badge(
                "SPLITS" if len(winners) > 1 else "WINS", palette.GOOD, palette.ON_BRASS
            )
            line = len(cards.rules.lines) > 1 and label(
                line_title(made.line or ""), palette.of_line(made.line or "")
            )
            rows += [
                Row(Text(name, fonts.serif(21)).share(), won).tall(30),
                Row(_tokens(made), line, Space()),
            ]
    return Column(*rows, gap=2)


def summary(cards: Arrangement, result: Showdown | None) -> Part:
    if result is None:
        how = _HOW.format(" and cards speak" * cards.rules.declare)
        return Row(Paragraph(how, color=palette.SECONDARY)).tall(76)
    numbers = [str(hand + 1) for hand in range(cards.hands)]

    def outcome(side: Side) -> str:
        return f"Hand{'s' * (len(result.winners(side)) > 1)} {result.outcome(side, numbers)}"

    if len(result.verdicts) > 1:
        lines = (
            Row(
                Text(outcome(side), fonts.bold(20), SIDE_COLORS[side]).wide(270),
                Paragraph(result.reason(side), fonts.NOTE),
            ).tall(37)
            for side in (Side.HIGH, Side.LOW)
        )
        return Column(*lines, gap=2)
    (verdict,) = result.verdicts
    callout = Drawn(lambda canvas, area: draw_callout(canvas, area, "Showdown", outcome(verdict.side)))
    width = 250 if len(verdict.winners) == 1 else 400
    return Row(callout.wide(width), Paragraph(result.reason(verdict.side)), gap=18).tall(76)


def _tokens(hand: RankedHand) -> Part:
    def paint(canvas: Canvas, area: FRect) -> None:
        for index, card in enumerate(hand.cards):
            draw_token(canvas, card, (area.left + 16 + 34 * index, area.centery), card in hand.wilds)

    return Drawn(paint).wide(168).tall(26)
