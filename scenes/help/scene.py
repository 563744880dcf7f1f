"""The help screen: a list of pages, and the one that is open."""

from functools import partial

import pygame
from pygame import FRect

from game.casino import STANDARD, PayTable
from game.home import PRESETS, Rules
from game.home.rules import DEFAULT_PRESET
from game.ranking import Wild
from scenes.help.casino import casino_pages
from scenes.help.home import home_pages
from scenes.help.page import SHEET, Page
from scenes.help.rankings import rankings_page
from scenes.help.reference import KEYS, TERMS
from scenes.shell.app import App
from scenes.shell.destinations import Topic
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.stage.room import draw_room
from scenes.stage.shapes import BRASS_TILE, PANEL
from scenes.widgets.buttons import Button, corner_button

_LIST = FRect(24, SHEET.top, 276, SHEET.h)
_ROW_HEIGHT, _HEADING_HEIGHT = 54, 54
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class _PageButton(Button):
    """Opens its page as soon as the focus reaches it."""

    radius: float = 9

    def __init__(self, scene: "HelpScene", area: FRect, page: Page) -> None:
        self._scene, self.page = scene, page
        super().__init__(scene.ui, area, page.title, partial(setattr, scene, "page", page))

    def set_focused(self, focused: bool) -> None:
        if focused:
            self.command()

    def paint(self, canvas: Canvas) -> None:
        is_open = self._scene.page is self.page
        tile = BRASS_TILE._replace(radius=self.radius, halo=None, blur=0)
        area = self.paint_face(canvas, self.area, tile if is_open else None)
        font, color = (fonts.bold(20), palette.ON_BRASS) if is_open else (fonts.semibold(20), palette.TEXT)
        canvas.text(self.label, (area.left + 14, area.centery), font, color, fit=area.w - 24)


class HelpScene(Scene):
    """Opens on the game of `topic`, whose rules or pay table the pages then follow."""

    def __init__(self, app: App, topic: Topic = None) -> None:
        super().__init__(app)
        rules = topic if isinstance(topic, Rules) else PRESETS[DEFAULT_PRESET]
        casino = casino_pages(topic if isinstance(topic, PayTable) else STANDARD)
        home = home_pages(rules)
        groups = {
            "THE HOME GAME": home,
            "THE CASINO GAME": casino,
            "BOTH GAMES": [rankings_page(wilds=topic is None or rules.wild is not Wild.NONE), TERMS, KEYS],
        }
        self.page = (casino if isinstance(topic, PayTable) else home)[0]
        self._games = dict.fromkeys(home, rules.name) | dict.fromkeys(casino, "Criss Cross Casino")
        self._headings: dict[str, float] = {}
        self._buttons: list[_PageButton] = []
        y = _LIST.top + 2
        for heading, pages in groups.items():
            self._headings[heading] = y + 34
            y += _HEADING_HEIGHT
            for page in pages:
                area = FRect(_LIST.left + 10, y, _LIST.w - 20, _ROW_HEIGHT - 4)
                self._buttons.append(_PageButton(self, area, page))
                y += _ROW_HEIGHT
        corner_button(self.ui, 0, "close", "Close", self.back, (pygame.K_F1,))
        self._turn(0)

    def react(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _TURNS:
            self._turn(_TURNS[event.key])

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "How to play", self._games.get(self.page, "Both games"))
        canvas.box(_LIST, PANEL)
        for heading, y in self._headings.items():
            canvas.text(heading, (_LIST.left + 24, y), fonts.LABEL, palette.BRASS)
        self.page.draw(canvas)

    def _turn(self, pages: int) -> None:
        index = next(index for index, button in enumerate(self._buttons) if button.page is self.page)
        self.ui.focus(self._buttons[(index + pages) % len(self._buttons)])
