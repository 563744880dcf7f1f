"""What every scene can reach: saved data, settings, the window and the way to other screens."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial

import pygame
from msgspec.structs import replace

from game.play.club import Club
from scenes.shell.destinations import Destination, Discard, Menu
from scenes.shell.layer import Layer
from scenes.shell.stack import SceneStack
from scenes.stage import art
from scenes.stage.cache import forget_sizes
from scenes.stage.canvas import Canvas, Point
from scenes.stage.preferences import Settings
from scenes.stage.sound import Speaker

TITLE = "Iron Cross Poker"
SMALLEST_SIZE = (1024, 576)
_SETTINGS_KEY = "settings"
Routes = Mapping[type[Destination], Callable[..., Layer]]


class App:
    def __init__(
        self, club: Club, executor: Executor, routes: Routes, size: tuple[int, int] | None = None
    ) -> None:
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
        self.stale = True  # the picture must be drawn again
        self._routes = routes
        self._question: Layer | None = None
        self.stack = SceneStack()
        self.open(Menu())

    def open(self, destination: Destination) -> None:
        """Over the current screen, to which Esc comes back."""
        self.stack.push(self._scene_for(destination))

    def switch_to(self, destination: Destination) -> None:
        """In place of the current screen."""
        self.stack.replace(self._scene_for(destination))

    def start_over(self) -> None:
        """Drop every screen and running table, and go back to what is saved."""
        self.club.forget_tables()
        self.settings = self.canvas.settings = self._saved_settings()
        self.stack.scenes = [self._scene_for(Menu())]
        self.stale = True

    def quit(self) -> None:
        self.ask_to_discard(self.stack.scenes, partial(setattr, self, "running", False))

    def ask_to_discard(self, scenes: Sequence[Layer], command: Callable[[], object]) -> None:
        """Run a command that would lose what was typed into these scenes, if the player agrees."""
        work = " and ".join(filter(None, (scene.unsaved_work for scene in scenes)))
        if not work:
            command()
            return
        if self._question in self.stack.scenes:  # the latest wish takes its place
            self.stack.scenes.remove(self._question)
        self.open(Discard(work, command))
        self._question = self.stack.top

    def change_settings(self, **changes: object) -> None:
        """They apply at once, and are remembered."""
        if changes.get("fullscreen"):
            self.remember_size()
        self.settings = self.canvas.settings = settings = replace(self.settings, **changes)
        self.club.set_setting(_SETTINGS_KEY, settings)
        self.stale = True
        if "fullscreen" in changes:
            self.window.set_fullscreen(desktop=True) if settings.fullscreen else self.window.set_windowed()
        if "window_size" in changes and settings.window_size and not settings.fullscreen:
            self.window.restore()
            self.window.size = settings.window_size

    def remember_size(self) -> None:
        """The one that the player dragged the window to, if they did."""
        unchosen = self._opened_at, *pygame.display.get_desktop_sizes()
        if not self.settings.fullscreen and self.window.size not in unchosen:
            self.settings = replace(self.settings, window_size=self.window.size)
            self.club.set_setting(_SETTINGS_KEY, self.settings)

    def _scene_for(self, destination: Destination) -> Layer:
        return self._routes[type(destination)](self, **vars(destination))

    def _saved_settings(self) -> Settings:
        return self.club.setting(_SETTINGS_KEY, Settings())

    def follow_window(self) -> None:
        surface = self.window.get_surface()
        if surface is not self.canvas.surface or surface.size != self._size:
            self.canvas, self._size, self.stale = Canvas(surface, self.settings), surface.size, True
            forget_sizes()

    def to_design(self, position: Sequence[float]) -> Point:
        # On a high-density display the pointer moves in points, which are larger than pixels.
        density = self.canvas.surface.width / self.window.size[0]
        return self.canvas.to_design((position[0] * density, position[1] * density))


def _opening_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """The remembered size, unless the display that it fitted on is gone."""
    desktops = pygame.display.get_desktop_sizes()
    if remembered and any(remembered[0] <= width and remembered[1] <= height for width, height in desktops):
        return remembered
    width, height = desktops[0]
    sizes = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720))
    return next((size for size in sizes if size[0] <= 0.9 * width and size[1] <= 0.9 * height), SMALLEST_SIZE)
