"""A month of Daily deals. A day that was missed looks like any other, and can be played for practice."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

import pygame

from game.play.daily.diary import Diary
from game.play.daily.scorecard import Scorecard
from game.play.daily.words import long_day, sign
from game.plurals import counted
from scenes.daily.par_sign import par_sign
from scenes.stage import fonts, palette
from scenes.stage.shapes import Box
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Part, Row, Space, grid
from scenes.widgets.parts import Text, label, note, panel

_FILLS = {1: "#1C6A4A", 0: "#4A423B", -1: "#5E302E"}
_LEGEND = {1: "Above par", 0: "Level", -1: "Below par"}


def calendar(
    form: Form, diary: Diary, cards: Mapping[date, Scorecard], chosen: date, choose: Callable[[date], object]
) -> Part:
    """The chosen day's month, whose counted tries are `cards`."""
    days = list(Calendar(SUNDAY).itermonthdates(chosen.year, chosen.month))
    cells = (
        _day(form, day, cards.get(day), diary.today, chosen, choose) if day.month == chosen.month else Space()
        for day in days
    )
    before = chosen.replace(day=1) - timedelta(1)
    after = (chosen.replace(day=1) + timedelta(31)).replace(day=1)
    is_this_month = after > diary.today
    after = diary.today if (after.year, after.month) == (diary.today.year, diary.today.month) else after
    earlier = form.icon("chevron-left", "Earlier month", partial(choose, before))
    later = form.icon("chevron-right", "Later month", partial(choose, after), enabled=not is_this_month)
    earlier.control.hotkeys, later.control.hotkeys = (pygame.K_PAGEUP,), (pygame.K_PAGEDOWN,)
    in_a_row = f" · {diary.days_in_a_row} in a row" * (is_this_month and diary.days_in_a_row > 1)
    played = f"{counted(len(cards), 'day')} played{in_a_row}" if cards else ""
    title = f"{chosen:%B}" + f" {chosen.year}" * (chosen.year != diary.today.year)
    legend = (Row(par_sign(way, 12), note(words), gap=6) for way, words in _LEGEND.items())
    return panel(
        "",
        Row(Text(title, fonts.HEADING), Space(), note(played), earlier, later, gap=8).tall(36),
        grid((label(f"{day:%a}", align="center") for day in days[:7]), 7, 5).tall(24),
        grid(cells, 7, 5, len(days) // 7).share(),
        Row(Space(), *legend, Space(), gap=20).tall(26),
        gap=4,
        padding=(12, 20, 8, 20),
    )


def _day(
    form: Form, day: date, card: Scorecard | None, today: date, chosen: date, choose: Callable[[date], object]
) -> Part:
    if day > today:
        return Boxed(Row(Text(str(day.day), fonts.regular(17), palette.FOLDED, "center").share()), Box())
    margin = card.against_par if card and card.is_final else None
    box = Box("#FFFFFF0A" if margin is None else _FILLS[sign(margin)], radius=7)
    if day == today:
        box = box._replace(edge=palette.MONEY, edge_width=2, halo=palette.faded(palette.MONEY, 0.4), blur=4)
    elif day == chosen:
        box = box._replace(edge=palette.WHITE, edge_width=2)
    font, color = (fonts.bold(17), palette.TEXT) if card else (fonts.regular(17), palette.SECONDARY)
    face = Row(
        Space(), Text(str(day.day), font, color), margin is not None and par_sign(margin, 11), Space(), gap=3
    )
    cell = Boxed(Column(face.share()), box)
    return form.pressable(cell, long_day(day), partial(choose, day), 7)
