"""The game's sounds. With no audio device it stays silent."""

import random
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from pathlib import Path

import pygame

from assets import FOLDER
from scenes.stage.preferences import Settings

_AT_ONCE = 16


class Sound(StrEnum):
    SHUFFLE = "shuffle"
    DEAL = "deal"
    FLIP = "flip"
    FOLD = "fold"
    CHIPS = "chips"
    CHECK = "check"
    YOUR_TURN = "your-turn"
    WIN = "win"
    BIG_WIN = "big-win"


class Speaker:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._takes: dict[Sound, list[Path]] = {}
        self._load = cache(pygame.Sound)
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_AT_ONCE)
        for sound in Sound:
            self._takes[sound] = list(FOLDER.glob(f"sounds/{sound}-?.wav"))

    def load(self) -> None:
        """Read every take now: at launch it would delay the menu, and in a hand a frame."""
        for takes in self._takes.values():
            for take in takes:
                self._load(take)

    def play(self, sound: Sound) -> None:
        settings = self._settings()
        if self._takes.get(sound) and not settings.muted:
            # The take just heard waits at the back, so that none comes twice running.
            takes = self._takes[sound]
            takes.append(takes.pop(random.randrange(max(1, len(takes) - 1))))
            take = self._load(takes[-1])
            take.set_volume(settings.volume / 100)
            take.play()
