"""Input, time and frames."""

import gc
from contextlib import closing
from pathlib import Path

import pygame

from scenes.shell.app import App
from scenes.shell.dropped import open_dropped
from scenes.shell.trouble import draw_not_saving, recover, show_notices
from scenes.stage.prerender import Prerenderer
from scenes.widgets.presses import POINTER_EVENTS, Presses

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


class Loop:
    """Tests drive it one `step` at a time."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._now = 0.0
        self._minimized = False
        self._ordered_for: object = None
        self._presses = Presses(app.to_design)
        self._typing_into: object = None  # the scene in which the key that is down was pressed

    def run(self) -> None:
        self.app.speaker.load()
        gc.freeze()  # a full collection over all that start-up made would cost a frame
        clock = pygame.Clock()
        with closing(Prerenderer()) as prerenderer:
            while self.app.running:
                try:
                    drew = self.step(clock.tick(_FRAME_RATE) / 1000, pygame.event.get())
                    self._order_pictures(prerenderer)
                except Exception as error:
                    recover(self.app, error)
                    drew = True
                if self._minimized:
                    pygame.time.wait(_MINIMIZED_WAIT_MS)
                elif not (drew or self.app.stack.top.expecting):
                    _wait_for_event()
        self.app.remember_size()

    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        """Take the input, move time on, and draw if anything changed. Says whether it drew."""
        self._now += seconds
        self.app.follow_window()
        for event in events:
            self._handle(event)
        self.app.follow_window()
        self.app.stale |= show_notices(self.app)
        self.app.stale |= self.app.stack.advance(min(seconds, _LONGEST_STEP))
        self.app.club.reviews.poll()
        if not self.app.stale or self._minimized:
            return False
        self.app.stale = False
        self.draw()
        return True

    def draw(self) -> None:
        with self.app.canvas.frame(self.app.stack.fade_left):
            self.app.stack.draw(self.app.canvas)
            draw_not_saving(self.app, self.app.canvas)
        self.app.window.flip()

    def _order_pictures(self, prerenderer: Prerenderer) -> None:
        """Not during a fade, whose frames are the largest and need the machine to themselves."""
        wanted_for = self.app.stack.screen, self.app.canvas, self.app.settings.four_color
        if wanted_for != self._ordered_for and not self.app.stack.fade_left:
            self._ordered_for = wanted_for
            prerenderer.order(self.app.stack.screen.pictures(self.app.canvas))

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.app.quit()
            self.app.stale = True
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self._minimized, self.app.stale = event.type == pygame.WINDOWMINIMIZED, True
        elif event.type == pygame.DROPFILE:
            open_dropped(self.app, Path(event.file))
            self.app.stale = True
        elif event.type in _INPUT:
            event, self.app.stale = self._presses.read(event, self._now), True
            if event.type == pygame.KEYDOWN and not event.repeat:
                self._typing_into = self.app.stack.top
            elif event.type == pygame.KEYUP:
                self._typing_into = None
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                if not event.repeat:
                    self.app.change_settings(fullscreen=not self.app.settings.fullscreen)
            # A letter that opens a screen also arrives as text, which was not meant for that screen.
            elif event.type != pygame.TEXTINPUT or self._typing_into in (None, self.app.stack.top):
                self.app.stack.top.handle(event)


def _wait_for_event() -> None:
    """Until there is an event. `pygame.event.wait` looks every millisecond, which costs 2% of a core."""
    for _ in range(_IDLE_WAIT_MS // _NAP_MS):
        if pygame.event.peek():
            return
        pygame.time.wait(_NAP_MS)
