"""The Practice screen: a row of tabs, and the one that is open."""

from itertools import groupby
from typing import cast

import pygame
from pygame import FRect

from game.casino import PayTable
from game.coach.home.tendencies import Trait
from game.home import Rules
from scenes.practice.analyzer import AnalyzerTab
from scenes.practice.chart import ChartTab
from scenes.practice.drill import DrillTab
from scenes.practice.home.drills import HomeDrillTab
from scenes.practice.home.odds import OddsTab
from scenes.practice.paytable import PayTableTab
from scenes.practice.progress import ProgressTab
from scenes.practice.strategy import StrategyTab
from scenes.practice.tab import Kind, Tab
from scenes.practice.trip import TripTab
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns, draw_header
from scenes.stage.room import draw_room
from scenes.widgets.segments import Segment, Segments

TABS: tuple[type[Tab], ...] = (
    DrillTab,
    ChartTab,
    AnalyzerTab,
    StrategyTab,
    TripTab,
    ProgressTab,
    PayTableTab,
    HomeDrillTab,
    OddsTab,
)
_GAMES = {game: {tab: tab.title for tab in tabs} for game, tabs in groupby(TABS, lambda tab: tab.game)}
_SHARES = [sum(len(title) + 5 for title in tabs.values()) for tabs in _GAMES.values()]
_STRIPS = dict(zip(_GAMES, columns(FRect(236, 32, 1192, 48), *_SHARES), strict=True))


class PracticeScene(Scene):
    def __init__(self, app: App, first: type[Tab] = ChartTab) -> None:
        super().__init__(app)
        table = app.club.casino()
        # Editing the pay table changes every tab, but not the casino table until it is played.
        self.paytable, self.ante = table.paytable, table.stakes.ante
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

    def take_file(self, contents: Rules | PayTable) -> bool:
        if isinstance(contents, PayTable):
            self.show(PayTableTab).put(contents)
        return isinstance(contents, PayTable)

    def uncovered(self) -> None:
        self.tab.uncovered()

    def advance(self, seconds: float) -> bool:
        return self.tab.advance(seconds)

    @property
    def expecting(self) -> bool:
        return self.tab.expecting

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "Practice", "Play money only")
        for game, area in _STRIPS.items():
            canvas.text(game.upper(), (area.centerx, area.top - 13), fonts.BADGE, palette.SECONDARY, "center")
        self.tab.draw(canvas)

    def _build(self, kind: type[Tab]) -> Tab:
        tab = kind(self)
        for game, area in _STRIPS.items():
            Segments(tab.ui, area, _GAMES[game], lambda: type(self.tab), self.show, loud=True)
        corner_buttons(tab, "close", "Close")
        return tab


def drill_on(app: App, rules: Rules, trait: Trait) -> PracticeScene:
    scene = PracticeScene(app, HomeDrillTab)
    scene.show(HomeDrillTab).work_on(rules, trait)
    return scene
