"""Every setting on one screen. Each applies at once and is remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame
from msgspec.structs import asdict

from game.plurals import counted
from scenes.settings.keys import KeysScene
from scenes.settings.sample import SAMPLE_DEAL, Cards, Sample
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.director import Director
from scenes.stage.preferences import CoachMode, Settings, Speed
from scenes.stage.shortcuts import Shortcut
from scenes.stage.sound import Sound
from scenes.tables.coaching import MODE_NAMES
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Column, Part, Row, Space, grid
from scenes.widgets.parts import Text, label, labeled, note, panel

_WINDOW_SIZES = ((1024, 576), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3200, 1800))
_COACH_NOTES = {
    CoachMode.OFF: "No advice at the table.",
    CoachMode.HINT: "Press {hint} for advice when you want it.",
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
_KEPT_BY_DEFAULTS = ("fullscreen", "window_size", "keys")


class SettingsScene(PageScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.sample = Sample()
        self.form.arrange(app.canvas)  # the sample must know where its felt lies
        self._director = Director[Cards](self.sample, app)
        self._director.play(SAMPLE_DEAL, 1)

    def advance(self, seconds: float) -> bool:
        return self._director.advance(seconds)

    def titles(self) -> tuple[str, str]:
        return "Settings", "They apply at once, and are remembered"

    def content(self) -> Part:
        form, settings = self.form, self.app.settings
        play = panel(
            "Play",
            self._choice("speed", "Game speed", {speed: speed.title() for speed in Speed}, _SPEED_NOTES),
            self._choice("home_coach", "Coach at the home table", MODE_NAMES, _COACH_NOTES),
            self._choice("casino_coach", "Coach at the casino table", MODE_NAMES, _COACH_NOTES),
            self._switch("auto_next_hand", "Automatic next hand", "Deal again after a short pause"),
            self._switch("sort_hole_cards", "Sort hole cards", "Highest on the left"),
            self._switch("table_talk", "Table talk", "Opponents remark on what everyone can see"),
            gap=20,
        )
        look = panel(
            "Look",
            self.sample.tall(300),
            self._switch("four_color", "Four-color deck", "Blue diamonds and green clubs").share(),
            self._switch("larger_text", "Larger text", "Labels and small print grow").share(),
            self._switch(
                "reduced_motion", "Reduced motion", "Cards and chips fade instead of flying"
            ).share(),
            gap=17,
        )
        sound = panel(
            "Sound",
            _figure("Volume", "Muted" if settings.muted else f"{settings.volume}%"),
            form.slider("Volume", range(0, 101, 5), settings.volume, self._set_volume),
            self._switch("muted", "Mute", f"{settings.keymap[Shortcut.MUTE]} does this too"),
            gap=20,
        )
        window = panel(
            "Window",
            self._switch(
                "fullscreen",
                "Full screen",
                f"{settings.keymap[Shortcut.FULL_SCREEN]} does this on any screen",
            ),
            Space(10),
            _figure("Window size", _size_name(self.app.window.size)),
            *self._size_rows(),
        )
        defaults = Offer("Defaults", "", palette.PLAIN, self._ask_to_reset)
        buttons = form.actions(defaults, Offer("Done", "Esc", palette.RAISE, self.back, 1.5))
        return Column(
            grid((play, look, Column(sound, window.share())), 3, down=1),
            grid((self._keys(), Space(), buttons), 3),
        )

    def _keys(self) -> Part:
        changed = len(self.app.settings.keys)
        change = self.form.button("Change keys", lambda: self.app.stack.push(KeysScene(self.app)))
        state = note(f"{counted(changed, 'key')} changed" if changed else "The defaults")
        return panel("", Row(Text("Keys", fonts.HEADING), state, Space(), change), padding=(14, 20))

    def _choice(self, field: str, title: str, options: Mapping[Any, str], notes: Mapping[Any, str]) -> Part:
        value = getattr(self.app.settings, field)
        row = self.form.choice(options, value, partial(self._set, field), loud=True)
        words = notes[value].format(hint=self.app.settings.keymap[Shortcut.HINT])
        return labeled(title, row, note(words, palette.TEXT), gap=11)

    def _switch(self, field: str, title: str, words: str) -> Part:
        return self.form.switch(title, getattr(self.app.settings, field), partial(self._set, field), words)

    def _size_rows(self) -> list[Part]:
        """The sizes that fit on the largest display, two to a row."""
        width, height = max(pygame.display.get_desktop_sizes())
        sizes = [*_WINDOW_SIZES[:2], *(s for s in _WINDOW_SIZES[2:] if s[0] <= width and s[1] <= height)]
        return [
            self.form.choice(
                {size: _size_name(size) for size in sizes[first : first + 2]},
                self.app.window.size,
                partial(self._set, "window_size"),
                loud=True,
                enabled=not self.app.settings.fullscreen,
            )
            for first in range(0, len(sizes), 2)
        ]

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})
        if field in _SHOWN_BY_A_DEAL:
            self._director.play(SAMPLE_DEAL)

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume, muted=False)
        self.app.speaker.play(Sound.CHIPS)

    def _ask_to_reset(self) -> None:
        offers = [dismiss(), Offer("Restore", "Enter", palette.RAISE, self._reset)]
        body = "Play, look and sound go back to how they were at first. The window and the keys are kept."
        ask(self.app, "Restore the defaults?", body, offers)

    def _reset(self) -> None:
        defaults = {
            field: value for field, value in asdict(Settings()).items() if field not in _KEPT_BY_DEFAULTS
        }
        self.app.change_settings(**defaults)


def _figure(title: str, figure: str) -> Part:
    return Row(label(title), Space(), Text(figure, fonts.bold(22), palette.MONEY, "right"))


def _size_name(size: tuple[int, int]) -> str:
    return f"{size[0]} × {size[1]}"
