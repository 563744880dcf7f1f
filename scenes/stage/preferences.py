"""The player's settings. They are saved as they stand, so a new field needs a default."""

from enum import StrEnum

from msgspec import Struct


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
    volume: int = 70  # percent
    muted: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    four_color: bool = False
    larger_text: bool = False
    fullscreen: bool = False
    window_size: tuple[int, int] | None = None
    home_coach: CoachMode = CoachMode.HINT
    casino_coach: CoachMode = CoachMode.HINT
    auto_next_hand: bool = False
    sort_hole_cards: bool = False
