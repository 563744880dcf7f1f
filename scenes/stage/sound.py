"""The game's sounds. With no audio device it stays silent."""

import random
from collections.abc import Callable
from enum import StrEnum

import pygame

from assets import FOLDER
from scenes.preferences import Settings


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
        self._takes: dict[Sound, list[pygame.Sound]] = {}
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        for sound in Sound:
            self._takes[sound] = [pygame.Sound(path) for path in FOLDER.glob(f"sounds/{sound}-?.wav")]

    def play(self, sound: Sound) -> None:
        settings = self._settings()
        if self._takes.get(sound) and not settings.muted:
            take = random.choice(self._takes[sound])
            take.set_volume(settings.volume / 100)
            take.play()
