"""The Practice screen: a row of tabs, and the one that is open."""

from itertools import groupby
from typing import TYPE_CHECKING, TypeVar, cast

import pygame
from pygame import FRect

from scenes.corner import corner_buttons
from scenes.practice.chart import ChartTab
from scenes.practice.tab import Tab
from scenes.scene import Scene
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns, draw_header
from scenes.stage.room import draw_room
from scenes.widgets.segments import Segment, Segments

if TYPE_CHECKING:
    from scenes.app import App

Kind = TypeVar("Kind", bound=Tab)

TABS: tuple[type[Tab], ...] = (ChartTab,)
_STRIP = FRect(330, 19, 1040, 52)


class PracticeScene(Scene):
    def __init__(self, app: "App", first: type[Tab] = ChartTab) -> None:
        super().__init__(app)
        self._tabs: dict[type[Tab], Tab] = {}
        self.tab: Tab = self.show(first)

    def show(self, kind: type[Kind]) -> Kind:
        by_keyboard = self.ui.focus_shows
        self.ui.let_go()
        if kind in self._tabs:
            self._tabs[kind].uncovered()
        else:
            self._tabs[kind] = self._build(kind)
        self.tab = self._tabs[kind]
        self.ui = self.tab.ui
        own = (each for each in self.ui.members if isinstance(each, Segment) and each.label == kind.title)
        self.ui.focus_shows = by_keyboard
        self.ui.focus(next(own, None) if by_keyboard else None)
        return cast(Kind, self.tab)

    def handle(self, event: pygame.Event) -> None:
        self.tab.handle(event)

    def uncovered(self) -> None:
        self.tab.uncovered()

    def advance(self, seconds: float) -> bool:
        return self.tab.advance(seconds)

    @property
    def expecting(self) -> bool:
        return self.tab.expecting

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "Practice", self.tab.game)
        self.tab.draw(canvas)

    def _build(self, kind: type[Tab]) -> Tab:
        tab = kind(self)
        groups = [{each: each.title for each in kinds} for _, kinds in groupby(TABS, lambda each: each.game)]
        shares = [sum(len(title) + 5 for title in group.values()) for group in groups]
        for group, area in zip(groups, columns(_STRIP, *shares), strict=True):
            Segments(tab.ui, area, group, lambda: type(self.tab), self.show, loud=True)
        corner_buttons(tab, "close", "Close")
        return tab
