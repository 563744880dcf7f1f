"""Input, time and frames."""

import gc
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter

import pygame

from scenes.shell.app import App
from scenes.shell.dropped import open_dropped
from scenes.shell.trouble import draw_not_saving, recover, show_notices
from scenes.shell.window import WINDOW_EVENTS
from scenes.stage import art, room
from scenes.stage.deadline import NEVER
from scenes.stage.prerender import Prerenderer
from scenes.widgets.presses import POINTER_EVENTS, TYPING_EVENTS, Presses
from scenes.widgets.sliders import warm_up_sliders

_FRAME_RATE = 60
_LONGEST_STEP = 0.1  # seconds; after a stall, motion carries on instead of jumping
_IDLE_WAIT_MS, _NAP_MS, _MINIMIZED_WAIT_MS = 100, 10, 200
_ALLOWANCE, _IN_A_FADE = 0.0022, 0.012  # seconds into a frame, after which nothing slow is begun
_FRAMES_TO_DOUBLE_IT = 5  # so that even a slow machine soon catches up
_THREAD_TURN = 0.0005  # seconds; by default a background thread can hold up a frame for 5 ms
_INPUT = (
    *POINTER_EVENTS,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.KEYUP,
    *TYPING_EVENTS,
    pygame.WINDOWLEAVE,
    pygame.WINDOWFOCUSLOST,
)


class Loop:
    """Tests drive it one `step` at a time."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._now = 0.0
        self._in_real_time = False
        self._frames_behind, self._answer_put_off = 0, False
        self._drew_a_secret = False
        self._ordered_for: object = None
        self._presses = Presses(app.window.to_design)
        self._typing_into: object = None  # the scene in which the key that is down was pressed

    def run(self) -> None:
        self.app.speaker.load()
        warm_up_sliders()
        gc.freeze()  # a full collection over all that start-up made would cost a frame
        sys.setswitchinterval(_THREAD_TURN)
        clock, self._in_real_time = pygame.Clock(), True
        with closing(Prerenderer()) as prerenderer:
            while self.app.running:
                try:
                    drew = self.step(clock.tick(_FRAME_RATE) / 1000, pygame.event.get())
                    self._order_pictures(prerenderer)
                except Exception as error:
                    recover(self.app, error)
                    drew = True
                if self.app.phones:
                    continue  # their taps are no events of the window's, so it keeps looking in
                if self.app.window.minimized:
                    pygame.time.wait(_MINIMIZED_WAIT_MS)
                elif not (drew or self.app.stale or self.app.stack.top.expecting):
                    _wait_for_event()
        self.app.remember_window()

    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        """Take the input, move time on, and draw if anything changed. Says whether it drew."""
        app, window, began = self.app, self.app.window, perf_counter()
        self._now, top = self._now + seconds, app.stack.top
        app.stale |= window.fit_canvas()
        for event in events:
            self._handle(event)
        deadline = began + self._allowance()
        if app.stack.top is not top and perf_counter() > deadline:
            return False  # building the screen was a frame's work
        app.stale |= window.fit_canvas()
        if window.has_settled(min(seconds, _LONGEST_STEP)):
            app.remember_window()
        app.stale |= show_notices(app) | app.poll_phones()
        app.stale |= app.stack.advance(min(seconds, _LONGEST_STEP), drawn_whole=not app.canvas.parts_behind)
        # A taskbar shows the last picture of a minimized window.
        if drawing := app.stale and (self._drew_a_secret or not window.minimized):
            self.draw(deadline if app.stack.top.in_motion else NEVER)
            app.stale = bool(app.canvas.parts_behind)
            self._frames_behind = self._frames_behind + 1 if app.stale else 0
        if deadline == NEVER or not drawing:  # it may wait for the disk
            app.club.reviews.poll()
        window.expect_typing(app.stack.top.ui.typing_area)
        window.point_at_text(app.stack.top.ui.text_hovered)
        self._answer_put_off = perf_counter() > deadline and not self._answer_put_off
        if not self._answer_put_off:
            app.answer_phones()
        return drawing

    def draw(self, deadline: float = NEVER) -> None:
        app = self.app
        app.canvas.decor = app.decor
        self._drew_a_secret = app.stack.screen.shows_a_secret
        with app.canvas.frame(NEVER if app.canvas.starts_afresh and not app.stack.fade_left else deadline):
            if app.stack.fade_left:  # the old screen still shows through whatever the new one lacks
                app.canvas.as_far_as_time_allows(partial(app.stack.draw, app.canvas))
            else:
                app.stack.draw(app.canvas)
            draw_not_saving(app, app.canvas)
        app.window.present(app.stack.fade_left)

    def _allowance(self) -> float:
        stack = self.app.stack
        if self._drew_a_secret or not (self._in_real_time and stack.top.in_motion):
            return NEVER
        usual = _IN_A_FADE if stack.fade_left else _ALLOWANCE
        return usual * (1 << self._frames_behind // _FRAMES_TO_DOUBLE_IT)

    def _order_pictures(self, prerenderer: Prerenderer) -> None:
        """Not during a fade, whose frames are the largest and need the machine to themselves."""
        screen, canvas = self.app.stack.screen, self.app.canvas
        size = canvas.surface.size  # the canvas itself would keep all its pictures alive after a resize
        wanted_for = screen, screen.next_backdrops, size, canvas.decor, self.app.settings.four_color
        if wanted_for != self._ordered_for and not self.app.stack.fade_left:
            self._ordered_for = wanted_for
            tables = [each and each.dressed(canvas.decor) for each in screen.next_backdrops]
            backdrops = [partial(room.backdrop, size, each) for each in tables]
            pictures = [partial(art.picture, *picture) for picture in screen.pictures(canvas)]
            if not backdrops:
                room.drop_spare_backdrop()
            prerenderer.order([*backdrops, *pictures])

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.app.quit()
        elif event.type in WINDOW_EVENTS:
            self.app.window.follow(event)
        elif event.type == pygame.DROPFILE:
            open_dropped(self.app, Path(event.file))
        elif event.type in _INPUT and (read := self._read(event)) is not None:
            self._take_input(read)
        else:
            return
        self.app.stale = True

    def _read(self, event: pygame.Event) -> pygame.Event | None:
        return self._presses.read(event, self._now, self.app.settings.keymap)

    def _take_input(self, event: pygame.Event) -> None:
        top = self.app.stack.top
        if event.type == pygame.KEYDOWN and not event.repeat:
            self._typing_into = top
        elif event.type == pygame.KEYUP:
            self._typing_into = None
        # A letter that opens a screen can also arrive as text, which was not meant for that screen.
        if event.type != pygame.TEXTINPUT or self._typing_into in (None, top):
            top.handle(event)


def _wait_for_event() -> None:
    """Until there is an event. `pygame.event.wait` looks every millisecond, which costs 2% of a core."""
    for _ in range(_IDLE_WAIT_MS // _NAP_MS):
        if pygame.event.peek():
            return
        pygame.time.wait(_NAP_MS)
