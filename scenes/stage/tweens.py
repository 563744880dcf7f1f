"""Values that move over time. Everything is in design units, so a resize disturbs nothing."""

import math
from bisect import bisect, insort
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Protocol

from scenes.stage.preferences import Settings
from scenes.stage.sound import Sound

Easing = Callable[[float], float]
FADE_SECONDS = 0.12  # what takes the place of a movement when motion is reduced
_MOVEMENTS = ("x", "y", "tilt", "zoom", "flight")
_SOUND_GAP = 0.08  # seconds; the same sound any sooner would only make the first one louder


def linear(t: float) -> float:
    return t


def in_quad(t: float) -> float:
    return t * t


def out_quad(t: float) -> float:
    return 1 - (1 - t) ** 2


def out_cubic(t: float) -> float:
    return 1 - (1 - t) ** 3


def in_out_cubic(t: float) -> float:
    return 4 * t**3 if t < 0.5 else 1 - 4 * (1 - t) ** 3


def in_out_sine(t: float) -> float:
    return (1 - math.cos(math.pi * t)) / 2


@dataclass(eq=False)
class _Tween:
    start: float
    end: float
    show: Callable[[float], None]  # takes the progress, from 0 to 1


def _blend(target: object, goals: dict[str, float], easing: Easing) -> Callable[[float], None]:
    origins: dict[str, float] = {}

    def show(progress: float) -> None:
        for name, goal in goals.items():
            origin = origins.setdefault(name, getattr(target, name))
            setattr(target, name, goal if progress == 1 else origin + (goal - origin) * easing(progress))

    return show


_START = attrgetter("start")


class Timeline:
    """Tweens and cues, each delayed from the moment it is added."""

    def __init__(self, play: Callable[[Sound], None]) -> None:
        self._play = play
        self.reduced_motion = False
        self._skipping = False
        self._now = 0.0
        self._heard: dict[Sound, float] = {}
        self._tweens: list[_Tween] = []

    @property
    def busy(self) -> bool:
        return bool(self._tweens)

    def move(
        self, target: object, seconds: float, easing: Easing = out_cubic, delay: float = 0, **goals: float
    ) -> None:
        """Take attributes of `target` to their goals, from wherever they are when the move starts."""
        if not (self.reduced_motion and goals.keys() & _MOVEMENTS and hasattr(target, "opacity")):
            self._add(delay, seconds, _blend(target, goals, easing))
            return
        # What leaves fades where it lies, and what arrives fades in at its goal. The pace stays the same.
        places = {name: goals.pop(name) for name in _MOVEMENTS if name in goals}
        fade = min(seconds, FADE_SECONDS)
        if goals.setdefault("opacity", 1):
            self._add(delay, 0, _blend(target, {**places, "opacity": 0}, linear))
        else:
            self._add(delay + seconds, 0, _blend(target, places, linear))
        self._add(delay, fade, _blend(target, goals, linear))
        self.hold(delay + seconds)

    def cue(self, delay: float, action: Callable[[], object]) -> None:
        def show(_progress: float) -> None:
            action()

        self._add(delay, 0, show)

    def sound(self, sound: Sound, delay: float = 0) -> None:
        """A sound at its moment. It is left out if the timeline is skipped."""
        self.cue(delay, partial(self._sound, sound))

    def hold(self, seconds: float) -> None:
        """Keep the timeline busy for at least this long."""
        self.cue(seconds, lambda: None)

    def advance(self, seconds: float) -> None:
        self._now += seconds
        for tween in self._tweens[: bisect(self._tweens, self._now, key=_START)]:
            if self._now >= tween.end:
                self._tweens.remove(tween)
                tween.show(1)
            else:
                tween.show((self._now - tween.start) / (tween.end - tween.start))

    def finish(self, *, audibly: bool = False) -> None:
        self._skipping = not audibly
        while self._tweens:
            self.advance(max(tween.end for tween in self._tweens) - self._now + 1)
        self._skipping = False

    def _sound(self, sound: Sound) -> None:
        if not self._skipping and self._now - self._heard.get(sound, -math.inf) >= _SOUND_GAP:
            self._heard[sound] = self._now
            self._play(sound)

    def _add(self, delay: float, seconds: float, show: Callable[[float], None]) -> None:
        insort(self._tweens, _Tween(self._now + delay, self._now + delay + seconds, show), key=_START)


class Glide:
    """A value that eases toward whatever goal it was last given, without holding up the play."""

    def __init__(self, seconds: float, value: float = 0, easing: Easing = out_cubic) -> None:
        self._seconds, self._easing = seconds, easing
        self._origin = self.value = self.goal = value
        self._progress, self.moving = 1.0, False

    def place(self, settings: Settings) -> float:
        """The value, for a glide that is a position: with reduced motion it is at its goal at once."""
        return self.goal if settings.reduced_motion else self.value

    def in_steps(self, step: float) -> float:
        """The value, a whole number of steps from its goal."""
        return max(0, self.goal + step * math.trunc((self.value - self.goal) / step))

    def toward(self, goal: float) -> None:
        if goal != self.goal:
            self._origin, self.goal, self._progress, self.moving = self.value, goal, 0, True

    def jump(self, value: float) -> None:
        self.value, self.goal, self.moving = value, value, False

    def advance(self, seconds: float) -> bool:
        """Says whether it moved."""
        if not self.moving:
            return False
        self._progress += seconds / self._seconds
        if self._progress >= 1:
            self.jump(self.goal)
        else:
            self.value = self._origin + (self.goal - self._origin) * self._easing(self._progress)
        return True


class Moving(Protocol):
    def advance(self, seconds: float) -> bool: ...


def advance_all(seconds: float, *parts: Moving) -> bool:
    return True in [part.advance(seconds) for part in parts]
