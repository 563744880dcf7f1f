"""The four choices of a decision: as buttons, and as bars that show what each is worth."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from pygame import FRect

from game.casino import Choice
from game.coach.casino.advice import CasinoAdvice
from game.coach.casino.grades import GradeVerdict
from game.coach.casino.words import choice_name, times
from game.money import short_dollars, signed_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.tables.casino.amounts import brief
from scenes.widgets.action_bar import Offer

BEST = "BEST"
VERDICT_COLORS = {
    GradeVerdict.BEST: palette.GOOD,
    GradeVerdict.FINE: palette.MONEY,
    GradeVerdict.MISTAKE: palette.BAD,
}
_KEYS = Shortcut.CASINO_FOLD, Shortcut.BET_1X, Shortcut.BET_2X, Shortcut.BET_3X  # by antes
_LESSER_WIN = "#44775C"
_LONGEST_LABEL = 7  # characters


def choice_label(choice: Choice, ante: int) -> str:
    return f"{times(choice)}  {brief(choice.antes * ante, 7)}" if choice.antes else "Fold"


def choice_in_full(choice: Choice, ante: int) -> str:
    """`Fold` or `Bet 3× ($15)`."""
    return choice_name(choice) + (f" ({short_dollars(choice.antes * ante)})" if choice.antes else "")


def choice_offers(
    ante: int, legal: Collection[Choice], choose: Callable[[Choice], object], ringed: Choice | None = None
) -> list[Offer]:
    # Amounts too long for one button are left off all three, which keeps them in one size of type.
    roomy = all(len(choice_label(choice, ante)) <= _LONGEST_LABEL for choice in Choice)
    return [
        Offer(
            choice_label(choice, ante) if roomy else choice_name(choice),
            _KEYS[choice.antes],
            palette.CALL if choice.antes else palette.FOLD,
            partial(choose, choice) if choice in legal else None,
            1 if choice.antes else 0.9,
            choice is ringed,
        )
        for choice in Choice
    ]


def tags_of(advice: CasinoAdvice, chosen: Choice | None) -> dict[Choice, str]:
    names = {GradeVerdict.BEST: BEST, GradeVerdict.FINE: "FINE", GradeVerdict.MISTAKE: ""}
    grades = advice.grades
    tags = {choice: names[grades[choice].verdict] if choice in grades else "NO CHIPS" for choice in Choice}
    return {choice: tag or "CHOSEN" * (choice is chosen) for choice, tag in tags.items()}


def draw_values(
    canvas: Canvas, area: FRect, values: Mapping[Choice, int], ante: int, tags: Mapping[Choice, str]
) -> None:
    """A heading and a bar for each choice. Losses run left from zero, and gains right."""
    low, high = min(0, *values.values()), max(0, *values.values())
    heading = canvas.text("EXPECTED VALUE", (area.left, area.top + 8), fonts.LABEL, palette.BRASS)
    note = f"with {short_dollars(ante)} antes" if high else "shorter bar, smaller loss"
    room = area.right - heading.right - 12
    canvas.text(note, (area.right, heading.centery), fonts.regular(16), palette.SECONDARY, "right", fit=room)
    pitch, per_cent = (area.h - 22) / len(Choice), area.w / (high - low)
    zero = area.left - low * per_cent
    for index, choice in enumerate(Choice):
        y, value, tag = area.top + 38 + index * pitch, values[choice], tags.get(choice, "")
        best = tag == BEST
        font, ink = (fonts.bold(20), palette.GOOD) if best else (fonts.semibold(20), palette.TEXT)
        name = canvas.text(choice_label(choice, ante), (area.left, y), font, fit=0.36 * area.w)
        if tag:
            box, on = (Box(palette.GOOD), palette.INK) if best else (Box("#FFFFFF1F"), palette.TEXT)
            name = canvas.pill(tag, (name.right + 10, y), box, on, fonts.BADGE, "left")
        room = area.right - name.right - 8
        canvas.text(brief(value, 14, signed_dollars), (area.right, y), fonts.bold(20), ink, "right", fit=room)
        track = FRect(area.left, y + 16, area.w, min(12, pitch - 32))
        canvas.box(track, Box("#FFFFFF14"))
        length = max(3, abs(value) * per_cent)
        bar = FRect(zero if value > 0 else zero - length, track.top, length, track.h).clamp(track)
        canvas.box(bar, Box(palette.GOOD if best else _LESSER_WIN if value > 0 else palette.LOSS_BAR))
        if high:
            canvas.bar(around((zero, track.centery), 2, track.h + 6), palette.SECONDARY)
