"""The player's settings. They are saved as they stand, so a new field needs a default."""

from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from scenes.stage.keymap import Changes, Keymap, keymap_of, sound_changes

SMALLEST_WINDOW, LARGEST_SIDE = (1024, 576), 8192
_Width = Annotated[int, Meta(ge=SMALLEST_WINDOW[0], le=LARGEST_SIDE)]
_Height = Annotated[int, Meta(ge=SMALLEST_WINDOW[1], le=LARGEST_SIDE)]


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class CoachMode(StrEnum):
    OFF = "off"
    HINT = "hint"  # on request
    WARN = "warn"  # before a mistake
    ALWAYS = "always"


class Settings(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70  # percent
    muted: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    four_color: bool = False
    larger_text: bool = False
    fullscreen: bool = False
    window_size: tuple[_Width, _Height] | None = None
    home_coach: CoachMode = CoachMode.HINT
    casino_coach: CoachMode = CoachMode.HINT
    auto_next_hand: bool = False
    sort_hole_cards: bool = False
    table_talk: bool = True
    keys: Changes = ()

    @property
    def keymap(self) -> Keymap:
        return keymap_of(self.keys)


def settings_from(saved: Mapping[str, object]) -> Settings:
    """A value that is out of range, or of the wrong kind, falls back to its default. The rest are kept."""
    sound = {}
    for field in msgspec.structs.fields(Settings):
        with suppress(KeyError, msgspec.ValidationError):
            sound[field.name] = msgspec.convert(saved[field.name], field.type)
    sound["keys"] = sound_changes(saved.get("keys"))
    return Settings(**sound)
