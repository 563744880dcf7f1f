"""The right-hand panel of Odds: a row for each hand, and what it all comes to."""

from pygame import FRect

from game.coach.home.layout import Layout
from game.coach.home.reading import Showdown
from game.cross import Line
from game.home.equity import Chances, Odds
from game.plurals import counted
from game.ranking import RankedHand
from scenes.practice.tab import BODY
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import ASPECT, draw_token
from scenes.stage.chrome import draw_panel
from scenes.stage.shapes import STRIPE, Box
from scenes.tables.coaching import draw_callout

PANEL_AREA = FRect(826, BODY.top, 750, BODY.h)
BUTTONS = FRect(PANEL_AREA.left + 20, PANEL_AREA.bottom - 62, PANEL_AREA.w - 40, 44)
_ROWS = FRect(PANEL_AREA.left + 12, PANEL_AREA.top + 58, PANEL_AREA.w - 24, 560)
_SUMMARY = FRect(BUTTONS.left, _ROWS.bottom + 14, BUTTONS.w, 76)
_TALLEST_ROW, _CARDS_ROOM = 140, 330
_STALE = 0.35


def row_area(layout: Layout, hand: int) -> FRect:
    height = min(_TALLEST_ROW, _ROWS.h / layout.hands)
    return FRect(_ROWS.left, _ROWS.top + hand * height, _ROWS.w, height - 4)


def card_area(layout: Layout, hand: int, index: int) -> FRect:
    row = row_area(layout, hand)
    width = round(min((row.h - 10) / ASPECT, _CARDS_ROOM / layout.rules.hole_cards - 8))
    return around((row.left + 44 + (width + 8) * index + width / 2, row.centery), width, width * ASPECT)


def draw_chances(canvas: Canvas, layout: Layout, odds: Odds | None, *, stale: bool) -> None:
    """`odds` may be those of the layout before the last change, which are then drawn faint."""
    result = layout.showdown()
    method = "Every card is known" if result else "Working…" if stale or not odds else _method(odds)
    draw_panel(canvas, PANEL_AREA, "Share of the pot", method)
    best = max(hand.equity for hand in odds.hands) if odds else 0
    for hand in range(layout.hands):
        row = row_area(layout, hand)
        canvas.box(row, STRIPE)
        canvas.text(str(hand + 1), (row.left + 22, row.centery), fonts.bold(22), palette.BRASS, "center")
        left = card_area(layout, hand, layout.rules.hole_cards - 1).right + 20
        figures = FRect(left, row.centery - 33, row.right - 48 - left, 66)
        canvas.text(_holding(layout, hand), (left, figures.top + 16), fonts.serif(21), fit=figures.w - 100)
        if result:
            _draw_shown(canvas, figures, result.hands[hand], hand in result.winners, len(result.winners) > 1)
        elif odds and len(odds.hands) == layout.hands:
            chances = odds.hands[hand]
            _draw_figures(canvas, figures, chances, chances.equity == best, _STALE if stale else 1)
    _draw_summary(canvas, result)


def _holding(layout: Layout, hand: int) -> str:
    made = layout.made_by(hand)
    if made is None:
        return "Partly known" if any(layout.holes[hand]) else "Any cards"
    return made.name


def _method(odds: Odds) -> str:
    deals = counted(odds.deals, "deal")
    return f"Exact, over {deals}" if odds.exact else f"Estimated from {deals}, within ±{odds.margin:.2%}"


def _share(share: float) -> str:
    """Rounding never makes a chance look certain, or hopeless."""
    return "<0.1%" if 0 < share < 0.001 else ">99.9%" if 0.999 < share < 1 else f"{share:.1%}"


def _draw_figures(canvas: Canvas, area: FRect, chances: Chances, leads: bool, opacity: float) -> None:
    color = palette.GOOD if leads else palette.TEXT
    at = area.right, area.top + 16
    canvas.text(_share(chances.equity), at, fonts.bold(27), color, "right", fit=94, opacity=opacity)
    track = FRect(area.left, area.top + 33, area.w, 8)
    canvas.box(track, Box("#FFFFFF1A"))
    if chances.equity:
        filled = FRect(*track.topleft, max(track.h, track.w * chances.equity), track.h)
        canvas.box(filled, Box(palette.GOOD if leads else palette.DARK_BRASS), opacity)
    note = f"Wins {_share(chances.win)} · Ties {_share(chances.tie)}"
    canvas.text(note, (area.left, area.top + 54), fonts.regular(16), palette.SECONDARY, opacity=opacity)


def _draw_shown(canvas: Canvas, area: FRect, hand: RankedHand, wins: bool, split: bool) -> None:
    assert hand.line
    y = area.top + 46
    for index, card in enumerate(hand.cards):
        draw_token(canvas, card, (area.left + 16 + 35 * index, y), card in hand.wilds)
    canvas.text(hand.line.upper(), (area.left + 186, y), fonts.LABEL, palette.LINES[Line(hand.line)])
    if wins:
        word, at = "SPLITS" if split else "WINS", (area.right, area.top + 16)
        canvas.pill(word, at, Box(palette.GOOD), palette.ON_BRASS, fonts.BADGE, "right")


def _draw_summary(canvas: Canvas, result: Showdown | None) -> None:
    if result is None:
        words = (
            "Each share is the hand’s average if nobody folds, with every ? dealt from the cards that are "
            "left. Fill in every card to see who wins, and why."
        )
        canvas.paragraph(words, _SUMMARY.move(0, 26).topleft, _SUMMARY.w, fonts.BODY, palette.SECONDARY)
        return
    numbers = [str(hand + 1) for hand in range(len(result.hands))]
    verdict = f"Hand{'s' * (len(result.winners) > 1)} {result.verdict(numbers)}"
    callout = FRect(*_SUMMARY.topleft, 250 if len(result.winners) == 1 else 400, _SUMMARY.h)
    draw_callout(canvas, callout, "Showdown", verdict)
    room = _SUMMARY.right - callout.right - 18
    height = min(_SUMMARY.h, canvas.paragraph_height(result.reason, room))
    at = callout.right + 18, callout.centery - height / 2 + 12
    canvas.paragraph(result.reason, at, room, height=height)
