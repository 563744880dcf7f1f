"""The value of each choice, and the reason, in the place of the bets."""

from pygame import FRect

from game.casino import Choice
from game.coach.casino.advice import CasinoAdvice
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_panel
from scenes.tables.casino.bets_panel import AREA
from scenes.tables.casino.choices import choice_in_full, draw_values, tags_of
from scenes.tables.coaching import draw_callout

_INSIDE = AREA.inflate(-40, 0)
VALUES = FRect(_INSIDE.left, AREA.top + 146, _INSIDE.w, 228)
_FOOTER = "The whole hand, played best from here.\nThe 5 Card Bonus is not counted."
_SHORT_FOOTER = "These allow for your short bankroll.\nNO CHIPS is valued as if you had enough."


def draw_advice(canvas: Canvas, advice: CasinoAdvice | None, ante: int, chosen: Choice | None = None) -> None:
    """The reason answers the choice that was made, if one was."""
    draw_panel(canvas, AREA, "Coach", f"{advice.bet.title()} decision" if advice else "")
    if advice is None:
        canvas.text("Working it out…", AREA.center, fonts.BODY, palette.SECONDARY, "center")
        return
    callout = FRect(AREA.left + 16, AREA.top + 56, AREA.w - 32, 76)
    caption = f"The best {advice.bet} bet was" if chosen else "Suggestion"
    draw_callout(canvas, callout, caption, choice_in_full(advice.suggestion, ante))
    draw_values(canvas, VALUES, advice.values, ante, tags_of(advice, chosen))
    left, y, width = _INSIDE.left, VALUES.bottom + 8, _INSIDE.w
    canvas.bar(FRect(left, y, width, 1), "#FFFFFF1F")
    canvas.paragraph(advice.reasons[chosen or advice.suggestion], (left, y + 22), width, height=74)
    footer = advice.bankroll_note or (_FOOTER if len(advice.grades) == len(Choice) else _SHORT_FOOTER)
    color = palette.MONEY if advice.bankroll_note else palette.SECONDARY
    canvas.paragraph(footer, (left, AREA.bottom - 43), width, fonts.regular(16), color, height=44)
