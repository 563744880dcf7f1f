"""The Middle bet's points and draws, marked on the cards, and what the coach makes of any decision."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.cards import Card
from game.casino import Choice
from game.coach.casino.holdings import HOLDING_NAMES
from game.coach.casino.middle import MiddleCount
from game.coach.casino.questions import CasinoQuestion
from game.cross import Line
from game.money import short_dollars
from game.plurals import counted
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import draw_token
from scenes.stage.shapes import Box
from scenes.tables.casino.choices import VERDICT_COLORS, choice_in_full, draw_values, tags_of
from scenes.tables.coaching import draw_callout
from scenes.widgets.layout import Column, Drawn, Part, grid, rule
from scenes.widgets.parts import Paragraph, Text, label, labeled, panel


def mark_card(canvas: Canvas, area: FRect, card: Card, count: MiddleCount, line: Line | None) -> None:
    """Its points at the top, and at the foot its line's outs."""
    points, disc = count.points.get(card, 0), around((area.right - 8, area.top + 8), 36, 36)
    canvas.box(disc, Box(palette.BRASS if points else "#3A3530", edge=palette.INK, edge_width=2))
    ink = palette.ON_BRASS if points else palette.SECONDARY
    canvas.text(f"+{points}" if points else "0", disc.center, fonts.bold(19), ink, "center")
    if line and (outs := count.outs[line]):
        tag = Box("#071628", edge=palette.LINES[line])
        words = counted(outs, "out").upper()
        canvas.pill(words, (area.centerx, area.bottom - 14), tag, palette.LINES[line], fonts.BADGE)


def count_part(count: MiddleCount, across: int = 8) -> Part:
    points = sum(count.points.values())
    doubled = f"{points + count.hole_points} if your hole cards count double"
    return Column(
        label("The count", palette.BRASS),
        Text(counted(points, "point"), fonts.bold(28), palette.MONEY),
        Paragraph(f"{doubled}.\nChart row: {HOLDING_NAMES[count.holding]}.", fonts.NOTE),
        *(
            labeled(
                Text(f"{counted(len(outs), 'out')} to a {name}", fonts.semibold(18)),
                _tokens(outs, across),
                gap=2,
            )
            for name, outs in (("flush", count.flush_outs), ("straight", count.straight_outs))
            if outs
        ),
        gap=6,
    )


def token(card: Card) -> Part:
    return Drawn(lambda canvas, area: draw_token(canvas, card, area.center)).wide(36).tall(34)


def verdict_panel(asked: CasinoQuestion, chosen: Choice | None = None) -> Part:
    """The grade of a choice, or else the best play; then the values and the reason."""
    advice, ante = asked.advice, asked.view.stakes.ante
    caption, words, color = f"Best {advice.bet} bet", choice_in_full(advice.best, ante), palette.GOOD
    if chosen:
        grade = advice.grades[chosen]
        caption, words = f"You chose: {choice_in_full(chosen, ante)}", grade.label
        color = VERDICT_COLORS[grade.verdict]
    card_says = "The strategy card says"
    if cap := asked.view.paytable.cap:
        caption += f" · cap {short_dollars(cap * ante)}"
        card_says = "With no cap, the card says"
    return panel(
        "",
        Drawn(partial(draw_callout, caption=caption, words=words, color=color)).tall(78),
        Drawn(partial(draw_values, values=advice.values, ante=ante, tags=tags_of(advice, chosen))).tall(228),
        rule(),
        Paragraph(advice.reasons[chosen or advice.best], fonts.regular(19)),
        labeled(label(card_says, palette.BRASS), Paragraph(asked.rule, color=palette.SECONDARY)),
        gap=12,
    )


def _tokens(cards: Sequence[Card], across: int) -> Part:
    return grid(map(token, cards), across, gap=0)
