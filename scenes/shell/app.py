"""What every scene can reach: saved data, settings, the window and the way to other screens."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.play.club import Club
from game.play.decor import Decor
from scenes.shell.destinations import Destination, Discard, Menu
from scenes.shell.layer import Layer
from scenes.shell.placement import Placement
from scenes.shell.stack import SceneStack
from scenes.shell.window import Window
from scenes.stage.canvas import Canvas
from scenes.stage.preferences import Settings, settings_from
from scenes.stage.sound import Speaker

if TYPE_CHECKING:  # a start without phones loads nothing of them
    from game.phones.night import PhoneNight

_SETTINGS_KEY, _PLACEMENT_KEY = "settings", "window"
Routes = Mapping[type[Destination], Callable[..., Layer]]


class App:
    def __init__(
        self, club: Club, executor: Executor, routes: Routes, size: tuple[int, int] | None = None
    ) -> None:
        self.club, self.executor = club, executor
        self.settings = self._saved_settings()
        self.phones: PhoneNight | None = None
        self.find_hosts: Callable[[], Sequence[str]] = tuple  # the addresses at which phones may be served
        self.away = frozenset[str]()  # the people whose phones have gone quiet
        self.speaker = Speaker(lambda: self.settings)
        self._placement = club.setting(_PLACEMENT_KEY, Placement())
        self.window = Window(self.settings, self._placement, size)
        self._known_size = self.window.usual_area.size
        self.running = True
        self.stale = True  # the picture must be drawn again
        self._routes = routes
        self._question: Layer | None = None
        self.stack = SceneStack()
        self.open(Menu())

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

    @property
    def decor(self) -> Decor:
        return next((scene.decor for scene in self.stack.scenes if scene.decor), None) or self.club.decor

    def open(self, destination: Destination) -> None:
        """Over the current screen, to which Esc comes back."""
        self.stack.push(self._scene_for(destination))

    def switch_to(self, destination: Destination) -> None:
        """In place of the current screen."""
        self.stack.replace(self._scene_for(destination))

    def use_phones(self, phones: "PhoneNight | None") -> None:
        """In place of any that are on."""
        before, self.phones, self.away = self.phones, phones, frozenset()
        if before:
            before.close()

    def poll_phones(self) -> bool:
        """Says whether any was heard from. They stop when the last screen that serves them is left."""
        if self.phones and not any(scene.keeps_phones for scene in self.stack.scenes):
            self.use_phones(None)
        if not self.phones:
            return False
        heard = self.phones.hear(paused=not self.stack.top.runs_table)
        self.away = self.phones.away
        return heard

    def answer_phones(self) -> None:
        if self.phones:
            self.phones.answer(self.settings.four_color, paused=not self.stack.top.runs_table)

    def start_over(self) -> None:
        """Drop every screen and running table, and go back to what is saved."""
        self.use_phones(None)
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
        self.settings = self.canvas.settings = settings = replace(self.settings, **changes)
        self.club.set_setting(_SETTINGS_KEY, settings)
        self.stale = True
        if "fullscreen" in changes:
            self.window.fill_screen(settings.fullscreen)
        if "window_size" in changes and settings.window_size and not self.window.is_full_screen:
            self.window.resize(settings.window_size)

    def remember_window(self) -> None:
        """Its place, and its size if the player chose that: one given by `--size` is for this run only."""
        window = self.window
        window.note_area()
        if (placement := Placement(window.usual_area.topleft, window.maximized)) != self._placement:
            self._placement = placement
            self.club.set_setting(_PLACEMENT_KEY, placement)
        if (size := window.usual_area.size) != self._known_size:
            self._known_size = size
            self.settings = self.canvas.settings = replace(self.settings, window_size=size)
            self.club.set_setting(_SETTINGS_KEY, self.settings)

    def _scene_for(self, destination: Destination) -> Layer:
        return self._routes[type(destination)](self, **vars(destination))

    def _saved_settings(self) -> Settings:
        return settings_from(self.club.setting(_SETTINGS_KEY, {}, dict[str, Any]))
