"""Every setting on one screen. Each applies at once and is remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame
from msgspec.structs import asdict
from pygame import FRect

from scenes.settings.sample import SAMPLE_DEAL, Cards, Sample
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import Dialog, dismiss
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import BUTTON_ROW, columns, draw_header, draw_panel
from scenes.stage.director import Director
from scenes.stage.preferences import CoachMode, Settings, Speed
from scenes.stage.room import draw_room
from scenes.stage.sound import Sound
from scenes.tables.coaching import MODE_NAMES
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.segments import Segments
from scenes.widgets.sliders import Slider
from scenes.widgets.toggle import CheckBox

_PLAY, _LOOK, _RIGHT = columns(FRect(24, 92, 1552, 690), 1, 1, 1)
_SOUND, _WINDOW = FRect(_RIGHT.topleft, (_RIGHT.w, 268)), FRect(_RIGHT.left, 374, _RIGHT.w, 408)
_WINDOW_SIZES = ((1024, 576), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3200, 1800))
_COACH_NOTES = {
    CoachMode.OFF: "No advice at the table.",
    CoachMode.HINT: "Press H for advice when you want it.",
    CoachMode.WARN: "The coach speaks up before a mistake.",
    CoachMode.ALWAYS: "Advice shows at every decision.",
}
_SPEED_NOTES = {
    Speed.RELAXED: "More time to follow each card and bet.",
    Speed.NORMAL: "Any key or click finishes an animation.",
    Speed.FAST: "Everything takes half the time.",
    Speed.INSTANT: "No animation: straight to your next decision.",
}
_SHOWN_BY_A_DEAL = ("speed", "reduced_motion")
_WINDOW_FIELDS = ("fullscreen", "window_size")


def _row(panel: FRect, down: float, height: float) -> FRect:
    return FRect(panel.left + 20, panel.top + down, panel.w - 40, height)


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._notes: list[tuple[FRect, str, str, Mapping[Any, str]]] = []
        self.sample = Sample(_row(_LOOK, 64, 300))
        self._director = Director[Cards](self.sample, app)
        self._director.play(SAMPLE_DEAL, 1)

        self._choice("speed", "GAME SPEED", 102, {speed: speed.title() for speed in Speed}, _SPEED_NOTES)
        self._choice("home_coach", "COACH AT THE HOME TABLE", 244, MODE_NAMES, _COACH_NOTES)
        self._choice("casino_coach", "COACH AT THE CASINO TABLE", 386, MODE_NAMES, _COACH_NOTES)
        self._switch("auto_next_hand", _PLAY, 510, "Automatic next hand", "Deal again after a short pause")
        self._switch("sort_hole_cards", _PLAY, 590, "Sort hole cards", "Highest on the left")

        self._switch("four_color", _LOOK, 400, "Four-color deck", "Blue diamonds and green clubs")
        self._switch("larger_text", _LOOK, 495, "Larger text", "Labels and small print grow")
        self._switch("reduced_motion", _LOOK, 590, "Reduced motion", "Cards and chips fade instead of flying")

        self._volume = Slider(
            self.ui, _row(_SOUND, 104, 40), "Volume", range(0, 101, 5), app.settings.volume, self._set_volume
        )
        self._switch("muted", _SOUND, 172, "Mute", "M does this at the table")

        self._switch("fullscreen", _WINDOW, 64, "Full screen", "F11 does this on any screen")
        self._sizes = self._size_rows()
        self._window: object = None

        ActionBar(self.ui, FRect(_RIGHT.left, BUTTON_ROW.top, _RIGHT.w, BUTTON_ROW.h), 2).offer(
            [
                Offer("Defaults", "", palette.PLAIN, self._ask_to_reset),
                Offer("Done", "Esc", palette.RAISE, self.back, 1.5),
            ]
        )
        corner_buttons(self, "close", "Close")

    def advance(self, seconds: float) -> bool:
        if self._window != (window := self.app.settings.fullscreen):
            self._window = window
            for row in self._sizes:
                row.set_state(enabled=not window)
        return self._director.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        draw_room(canvas)
        draw_header(canvas, "Settings", "They apply at once, and are remembered")
        for area, title in ((_PLAY, "Play"), (_LOOK, "Look"), (_SOUND, "Sound"), (_WINDOW, "Window")):
            draw_panel(canvas, area, title)
        for row, label, field, notes in self._notes:
            canvas.text(label, (row.left, row.top - 18), fonts.LABEL, palette.SECONDARY)
            canvas.text(notes[getattr(settings, field)], (row.left, row.bottom + 22), fonts.NOTE, fit=row.w)
        self.sample.draw(canvas)
        loudness = "Muted" if settings.muted else f"{settings.volume}%"
        self._draw_figure(canvas, _row(_SOUND, 84, 0), "VOLUME", loudness)
        self._draw_figure(canvas, _row(_WINDOW, 176, 0), "WINDOW SIZE", _size_name(self.app.window.size))

    def _draw_figure(self, canvas: Canvas, row: FRect, label: str, figure: str) -> None:
        canvas.text(label, row.topleft, fonts.LABEL, palette.SECONDARY)
        canvas.text(figure, row.topright, fonts.bold(22), palette.MONEY, "right")

    def _choice(
        self, field: str, label: str, down: float, options: Mapping[Any, str], notes: Mapping[Any, str]
    ) -> None:
        row = _row(_PLAY, down, 48)
        self._notes.append((row, label, field, notes))
        Segments(self.ui, row, options, partial(self._value, field), partial(self._set, field), loud=True)

    def _switch(self, field: str, panel: FRect, down: float, label: str, note: str) -> None:
        row = _row(panel, down, 66).inflate(16, 0)
        CheckBox(self.ui, row, label, partial(self._value, field), partial(self._set, field), note)

    def _size_rows(self) -> list[Segments[tuple[int, int]]]:
        """The sizes that fit on the largest display, two to a row."""
        width, height = max(pygame.display.get_desktop_sizes())
        sizes = [*_WINDOW_SIZES[:2], *(s for s in _WINDOW_SIZES[2:] if s[0] <= width and s[1] <= height)]
        return [
            Segments(
                self.ui,
                _row(_WINDOW, 204 + 30 * first, 50),
                {size: _size_name(size) for size in sizes[first : first + 2]},
                lambda: self.app.window.size,
                partial(self._set, "window_size"),
                loud=True,
            )
            for first in range(0, len(sizes), 2)
        ]

    def _value(self, field: str) -> Any:
        return getattr(self.app.settings, field)

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})
        if field in _SHOWN_BY_A_DEAL:
            self._director.play(SAMPLE_DEAL)

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume, muted=False)
        self.app.speaker.play(Sound.CHIPS)

    def _ask_to_reset(self) -> None:
        offers = [dismiss(), Offer("Restore", "Enter", palette.RAISE, self._reset)]
        body = "Play, look and sound go back to how they were at first. The window stays as it is."
        self.app.stack.push(Dialog(self.app, "Restore the defaults?", body, offers))

    def _reset(self) -> None:
        defaults = {
            field: value for field, value in asdict(Settings()).items() if field not in _WINDOW_FIELDS
        }
        self.app.change_settings(**defaults)
        self._volume.show_value(self.app.settings.volume)


def _size_name(size: tuple[int, int]) -> str:
    return f"{size[0]} × {size[1]}"
