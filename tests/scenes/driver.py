"""Drives the real app the way a player does: with events and elapsed time."""

from datetime import date

import pygame

from game.play.club import Club
from game.play.work import InlineExecutor
from scenes.launch.routes import ROUTES
from scenes.shell.app import App
from scenes.shell.loop import Loop
from scenes.widgets.term import Term

FRAME = 1 / 60
TODAY = date(2026, 12, 27)
KEYS = {"enter": pygame.K_RETURN, "esc": pygame.K_ESCAPE}


class Driver:
    """Frames are drawn only when the screen is looked at, unless `drawing` is set."""

    def __init__(self, folder, seed=1, size=(1280, 720), drawing=False):
        self.club = Club(folder, InlineExecutor(), seed)
        self.club.today = lambda: TODAY
        self.app = App(self.club, InlineExecutor(), ROUTES, size)
        self.app.find_hosts = lambda: ["127.0.0.1"]
        self.loop = Loop(self.app)
        self.drawing = drawing
        self.elapsed = 0.0
        self._draw = self.loop.draw
        self.loop.draw = lambda *deadline: self._draw(*deadline) if self.drawing else self._arrange()
        self.step()

    def _arrange(self):
        self.app.stack._fade.jump(0)  # nobody sees it, and each of its frames would be arranged
        for arrange in self.scene.ui.arrangers:
            arrange(self.app.canvas)

    def close(self):
        self.app.use_phones(None)
        self.club.close()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.stack.top

    def step(self, *events, seconds=FRAME):
        self.elapsed += seconds
        return self.loop.step(seconds, [*events, *pygame.event.get()])

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.step(seconds=0.05)

    def until(self, condition, limit=300, seconds=0.1):
        deadline = self.elapsed + limit
        while not condition():
            assert self.elapsed < deadline, f"Still waiting, with {self.labels()} on offer"
            self.step(seconds=seconds)

    def key_event(self, kind, name, mod=0):
        key = KEYS.get(name) or pygame.key.key_code(name)
        return pygame.Event(kind, key=key, mod=mod, unicode="", scancode=0)

    def down(self, name, mod=0):
        self.step(self.key_event(pygame.KEYDOWN, name, mod))

    def up(self, name):
        self.step(self.key_event(pygame.KEYUP, name))

    def tap(self, name, mod=0):
        """A key press with no pause before it."""
        self.down(name, mod)
        self.up(name)

    def press(self, *names):
        """Key presses at a person's pace."""
        for name in names:
            self.wait(0.3)
            self.tap(name)

    def pointer(self, kind, point, button=1):
        return pygame.Event(
            kind, pos=self.app.canvas.to_pixels(point), button=button, rel=(1, 0), buttons=(0,) * 3
        )

    def click_at(self, point, button=1):
        """A click with no pause before it."""
        self.step(
            self.pointer(pygame.MOUSEMOTION, point), self.pointer(pygame.MOUSEBUTTONDOWN, point, button)
        )
        self.step(self.pointer(pygame.MOUSEBUTTONUP, point, button))

    def click(self, label, nth=0):
        self.wait(0.45)
        self.click_at(self.control(label, nth).area.center)

    def type(self, label, text):
        """Replace what a field holds."""
        self.click(label, isinstance(self.control(label), Term))  # its label may be a term of the same name
        self.tap("a", pygame.KMOD_CTRL)
        self.tap("backspace")
        self.step(pygame.Event(pygame.TEXTINPUT, text=text))

    def control(self, label, nth=0):
        usable = [each for each in self.scene.ui.members if each.usable]
        found = [each for each in usable if each.label == label] or [
            each for each in usable if each.label.startswith(label)
        ]
        assert len(found) > nth, f"No {label!r} among {self.labels()}"
        return found[nth]

    def cap(self, button):
        """The key that a large button shows."""
        return self.app.settings.keymap[button.offer.key]

    def labels(self):
        return [control.label for control in self.scene.ui.members if control.usable]

    def offers(self, *starts):
        return any(label.startswith(starts) for label in self.labels())

    def resize(self, size):
        self.app.window.size = size
        self.step(seconds=0)

    def look(self):
        self._draw()
        return self.app.canvas

    def texts(self, area=None):
        """What is written on screen, or within an area of it."""
        return [
            text for text, where in self.look().written if area is None or area.collidepoint(where.center)
        ]

    def screenshot(self, path):
        pygame.image.save(self.look().surface, path)
