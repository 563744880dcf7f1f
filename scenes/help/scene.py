"""The help screen: a list of pages, and the one that is open."""

from functools import partial

import pygame
from pygame import FRect

from game.casino import STANDARD, PayTable
from game.home import Rules, wording
from scenes.help.betting import betting_pages
from scenes.help.casino import casino_pages
from scenes.help.home import home_pages
from scenes.help.lows import low_pages
from scenes.help.page import Page
from scenes.help.rankings import rankings_page
from scenes.help.reference import KEYS, TERMS
from scenes.shell.app import App
from scenes.shell.destinations import Topic
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.stage.room import draw_room
from scenes.stage.shapes import BRASS_TILE
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.buttons import Button, corner_button
from scenes.widgets.form import Held
from scenes.widgets.layout import Boxed, Part, Row
from scenes.widgets.parts import label, panel
from scenes.widgets.term import MarkedTerms

_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_UNDER_THE_TITLE = FRect(320, 166, 1256, 710)
_ARROWS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class _PageButton(Button):
    """The arrow keys open the pages as they pass. Tab does not, so that it can reach the open page."""

    radius: float = 9

    def __init__(self, scene: "HelpScene", page: Page) -> None:
        self._scene, self.page = scene, page
        super().__init__(scene.ui, FRect(), page.title, partial(setattr, scene, "page", page))

    def take_key(self, event: pygame.Event) -> bool:
        if event.key in _ARROWS:
            self._scene.turn(self.page, _ARROWS[event.key])
        return event.key in _ARROWS or super().take_key(event)

    def paint(self, canvas: Canvas) -> None:
        is_open = self._scene.page is self.page
        tile = BRASS_TILE._replace(radius=self.radius, halo=None, blur=0)
        area = self.paint_face(canvas, self.area, tile if is_open else None)
        font, color = (fonts.bold(20), palette.ON_BRASS) if is_open else (fonts.semibold(20), palette.TEXT)
        canvas.text(self.label, (area.left + 14, area.centery), font, color, fit=area.w - 24)


class HelpScene(FormScene):
    """Opens on the game of `topic`, whose rules or pay table the pages then follow."""

    def __init__(self, app: App, topic: Topic = None) -> None:
        super().__init__(app)
        rules = topic if isinstance(topic, Rules) else Rules()
        casino = casino_pages(topic if isinstance(topic, PayTable) else STANDARD)
        home = [*home_pages(rules), *low_pages(rules, self.form), *betting_pages(rules)]
        rankings = rankings_page(wilds=topic is None or bool(wording.wild_label(rules)))
        self._groups = {
            "The home game": home,
            "The casino game": casino,
            "Both games": [rankings, *TERMS, KEYS],
        }
        self._games = dict.fromkeys(home, rules.title) | dict.fromkeys(casino, "Criss Cross Casino")
        self._buttons = {page: _PageButton(self, page) for pages in self._groups.values() for page in pages}
        self._terms = MarkedTerms(self.ui, _UNDER_THE_TITLE)
        corner_button(self.ui, 0, "close", "Close", self.back, (Shortcut.HELP,))
        self.turn((casino if isinstance(topic, PayTable) else home)[0], 0)

    def turn(self, page: Page, by: int) -> None:
        pages = list(self._buttons)
        self.page = pages[(pages.index(page) + by) % len(pages)]
        self.ui.focus(self._buttons[self.page])

    def react(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _TURNS:
            self.turn(self.page, _TURNS[event.key])

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "How to play", self._games.get(self.page, "Both games"))
        super().draw(canvas)
        self._terms.within = FRect() if self.page in (*TERMS, KEYS) else _UNDER_THE_TITLE

    def content(self) -> Part:
        rows: list[Part] = []
        for title, pages in self._groups.items():
            rows.append(Boxed(label(title, palette.BRASS), padding=(16, 14, 4, 14)))
            rows += [Held(self._buttons[page]).share() for page in pages]
        return Row(panel("", *rows, gap=2, padding=(2, 10, 10, 10)).wide(276), self.page.part().share())
