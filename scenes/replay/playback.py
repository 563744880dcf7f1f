"""Where a replay has got to, and how it moves on."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any

from scenes.stage.director import Director


class Playback:
    """Moves from stop to stop. A position counts the steps that have been played."""

    def __init__(
        self, director: Director[Any], stops: Sequence[int], rest_at: Callable[[int], float]
    ) -> None:
        """`rest_at` gives the seconds to wait at a stop while playing."""
        self._director, self._stops, self._rest_at = director, stops, rest_at
        self._rested = 0.0
        self.restart()

    @property
    def position(self) -> int:
        return self._director.played

    @property
    def at_start(self) -> bool:
        return self.position <= self._stops[0]

    @property
    def at_end(self) -> bool:
        return not self._director.busy

    def restart(self) -> None:
        director = self._director
        director.play(director.steps, 1)
        director.play(director.steps)
        self.playing, self._goal = True, self._stops[0]

    def play_or_pause(self) -> None:
        """A pause lets the move that is under way come to rest."""
        if self.at_end:
            self.restart()
        else:
            self.playing = not self.playing
            if self.playing and self.position == self._goal:
                self._head_on()

    def step_forward(self) -> None:
        self.jump_to(self._goal)
        self._head_on()

    def step_back(self) -> None:
        self.jump_to(self._stops[max(0, self._stops.index(self._goal) - 1)])

    def jump_past(self, step: int) -> None:
        """To the first stop at which this step has been played."""
        self.jump_to(self._stop_after(step))

    def jump_to(self, stop: int) -> None:
        self._director.play(self._director.steps, stop)
        self.playing, self._goal = False, stop

    def advance(self, seconds: float) -> bool:
        moved = self._director.advance(seconds, self._goal)
        if self.at_end:
            self.playing = False
        elif self.playing and self.position == self._goal:
            self._rested += seconds
            if self._rested >= self._rest_at(self.position):
                self._head_on()
        return moved

    def _head_on(self) -> None:
        self._goal, self._rested = self._stop_after(self._goal), 0

    def _stop_after(self, position: int) -> int:
        return self._stops[min(bisect_right(self._stops, position), len(self._stops) - 1)]
