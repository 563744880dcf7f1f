"""The window and its loop."""

import gc
import os
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import closing
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.play.club import Club
from scenes.dropped import open_dropped
from scenes.menu import Menu
from scenes.preferences import Settings
from scenes.presses import POINTER_EVENTS, Presses
from scenes.scene import Scene
from scenes.stack import SceneStack
from scenes.stage import art
from scenes.stage.cache import forget_sizes
from scenes.stage.canvas import Canvas, Point
from scenes.stage.sound import Speaker
from scenes.stage.studio import Studio
from scenes.trouble import draw_not_saving, recover, show_notices

TITLE = "Iron Cross Poker"
SMALLEST_SIZE = (1024, 576)
_SETTINGS_KEY = "settings"
_FRAME_RATE = 60
_LONGEST_STEP = 0.1  # seconds; after a stall, motion carries on instead of jumping
_IDLE_WAIT_MS, _NAP_MS, _MINIMIZED_WAIT_MS = 100, 10, 200
_INPUT = (
    *POINTER_EVENTS,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.KEYUP,
    pygame.TEXTINPUT,
    pygame.WINDOWLEAVE,
    pygame.WINDOWFOCUSLOST,
)


class App:
    """Tests drive it one `step` at a time."""

    def __init__(self, club: Club, executor: Executor, size: tuple[int, int] | None = None) -> None:
        self.club, self.executor = club, executor
        self.settings = self._saved_settings()
        self.speaker = Speaker(lambda: self.settings)
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        pygame.font.init()
        size = size or _opening_size(self.settings.window_size)
        self.window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._opened_at = self.window.size
        self.window.minimum_size = SMALLEST_SIZE
        self.canvas = Canvas(self.window.get_surface(), self.settings)
        self.window.set_icon(art.picture("app-icon", 128, 128))
        self.running = True
        if self.settings.fullscreen:
            self.window.set_fullscreen(desktop=True)
        self._size = self.canvas.surface.size
        self._now = 0.0
        self._stale = True
        self._minimized = False
        self._ordered_for: object = None
        self._presses = Presses(self._to_design)
        self._typing_into: Scene | None = None  # where the key that is down was pressed
        self.stack = SceneStack()
        self.stack.push(Menu(self))

    def run(self) -> None:
        self.speaker.load()
        gc.freeze()  # a full collection over all that start-up made would cost a frame
        clock = pygame.Clock()
        with closing(Studio()) as studio:
            while self.running:
                try:
                    drew = self.step(clock.tick(_FRAME_RATE) / 1000, pygame.event.get())
                    self._order_pictures(studio)
                except Exception as error:
                    recover(self, error)
                    drew = True
                if self._minimized:
                    pygame.time.wait(_MINIMIZED_WAIT_MS)
                elif not (drew or self.stack.top.expecting):
                    _doze()
        self._remember_size()

    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        """Take the input, move time on, and draw if anything changed. Says whether it drew."""
        self._now += seconds
        self._follow_window()
        for event in events:
            self._handle(event)
        self._follow_window()
        self._stale |= show_notices(self)
        self._stale |= self.stack.advance(min(seconds, _LONGEST_STEP))
        self.club.reviews.poll()
        if not self._stale or self._minimized:
            return False
        self._stale = False
        self.draw()
        return True

    def draw(self) -> None:
        with self.canvas.frame(self.stack.lingering):
            self.stack.draw(self.canvas)
            draw_not_saving(self, self.canvas)
        self.window.flip()

    def start_over(self) -> None:
        """Drop every screen and running table, and go back to what is saved."""
        self.club.forget_tables()
        self.settings = self.canvas.settings = self._saved_settings()
        self.stack.scenes = [Menu(self)]
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: object) -> None:
        """They apply at once, and are remembered."""
        if changes.get("fullscreen"):
            self._remember_size()
        self.settings = self.canvas.settings = settings = replace(self.settings, **changes)
        self.club.set_setting(_SETTINGS_KEY, settings)
        self._stale = True
        if "fullscreen" in changes:
            self.window.set_fullscreen(desktop=True) if settings.fullscreen else self.window.set_windowed()
        if "window_size" in changes and settings.window_size and not settings.fullscreen:
            self.window.restore()
            self.window.size = settings.window_size

    def _remember_size(self) -> None:
        """The one that the player dragged the window to, if they did."""
        unchosen = self._opened_at, *pygame.display.get_desktop_sizes()
        if not self.settings.fullscreen and self.window.size not in unchosen:
            self.settings = replace(self.settings, window_size=self.window.size)
            self.club.set_setting(_SETTINGS_KEY, self.settings)

    def _order_pictures(self, studio: Studio) -> None:
        """Not during a fade, whose frames are the largest and need the machine to themselves."""
        wanted_for = self.stack.screen, self.canvas, self.settings.four_color
        if wanted_for != self._ordered_for and not self.stack.lingering:
            self._ordered_for = wanted_for
            studio.order(self.stack.screen.pictures(self.canvas))

    def _saved_settings(self) -> Settings:
        return self.club.setting(_SETTINGS_KEY, Settings())

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self._minimized, self._stale = event.type == pygame.WINDOWMINIMIZED, True
        elif event.type == pygame.DROPFILE:
            open_dropped(self, Path(event.file))
            self._stale = True
        elif event.type in _INPUT:
            event, self._stale = self._presses.read(event, self._now), True
            if event.type == pygame.KEYDOWN and not event.repeat:
                self._typing_into = self.stack.top
            elif event.type == pygame.KEYUP:
                self._typing_into = None
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                if not event.repeat:
                    self.change_settings(fullscreen=not self.settings.fullscreen)
            # A letter that opens a screen also arrives as text, which was not meant for that screen.
            elif event.type != pygame.TEXTINPUT or self._typing_into in (None, self.stack.top):
                self.stack.top.handle(event)

    def _follow_window(self) -> None:
        surface = self.window.get_surface()
        if surface is not self.canvas.surface or surface.size != self._size:
            self.canvas, self._size, self._stale = Canvas(surface, self.settings), surface.size, True
            forget_sizes()

    def _to_design(self, position: Sequence[float]) -> Point:
        # On a high-density display the pointer moves in points, which are larger than pixels.
        density = self.canvas.surface.width / self.window.size[0]
        return self.canvas.to_design((position[0] * density, position[1] * density))


def _doze() -> None:
    """Until there is an event. `pygame.event.wait` looks every millisecond, which costs 2% of a core."""
    for _ in range(_IDLE_WAIT_MS // _NAP_MS):
        if pygame.event.peek():
            return
        pygame.time.wait(_NAP_MS)


def _opening_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """The remembered size, unless the display that it fitted on is gone."""
    desktops = pygame.display.get_desktop_sizes()
    if remembered and any(remembered[0] <= width and remembered[1] <= height for width, height in desktops):
        return remembered
    width, height = desktops[0]
    sizes = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720))
    return next((size for size in sizes if size[0] <= 0.9 * width and size[1] <= 0.9 * height), SMALLEST_SIZE)
