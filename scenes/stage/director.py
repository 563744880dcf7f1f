"""Turns each event into tweens, then settles on the view after it."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from game.events import Step
from scenes.stage.preferences import Settings, Speed
from scenes.stage.sound import Speaker
from scenes.stage.tweens import Timeline

ViewType = TypeVar("ViewType")
Shown = TypeVar("Shown", contravariant=True)
_LONG_ENOUGH_TO_REST = 60.0
_RATES = {Speed.RELAXED: 0.75, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 2.0}


class Stage(Protocol[Shown]):
    def animate(self, step: Step[Shown], timeline: Timeline) -> None:
        """Add the tweens that lead from what is on stage to the view after this step."""

    def settle(self, view: Shown) -> None:
        """Put everything where this view has it."""

    def advance(self, seconds: float) -> bool:
        """Move glows and highlights on, and say whether any moved."""


class SettingsAndSpeaker(Protocol):
    """What a director needs of the app."""

    settings: Settings
    speaker: Speaker


class Director(Generic[ViewType]):
    """Plays a list of steps, which may keep growing. Rules never wait for it."""

    def __init__(self, stage: Stage[ViewType], app: SettingsAndSpeaker) -> None:
        self.stage, self._app = stage, app
        self.steps: Sequence[Step[ViewType]] = ()
        self.played = 0
        self._timeline = Timeline(app.speaker.play)
        self._animating = False

    @property
    def busy(self) -> bool:
        return self.played < len(self.steps)

    @property
    def mid_step(self) -> bool:
        return self._animating

    def play(self, steps: Sequence[Step[ViewType]], played: int = 0) -> None:
        """Follow these steps, taking the first `played` of them as already seen."""
        self._timeline.finish()
        self.steps, self.played, self._animating = steps, played, False
        if played:
            self.stage.settle(steps[played - 1].after)
        self.stage.advance(_LONG_ENOUGH_TO_REST)

    def finish(self) -> None:
        """Skip to the last step that there is."""
        if self.busy:
            self.play(self.steps, len(self.steps))

    def advance(self, seconds: float, until: int | None = None) -> bool:
        """Play on, as far as step number `until` if given. Says whether anything moved."""
        speed = self._app.settings.speed
        self._timeline.reduced_motion = self._app.settings.reduced_motion
        if speed is Speed.INSTANT and self.busy and self.played != until:
            self._jump(len(self.steps) if until is None else until)
            return True
        seconds *= _RATES[speed]
        moved = self.stage.advance(seconds)
        self._timeline.advance(seconds)
        while not self._timeline.busy:
            if self._animating:
                self.stage.settle(self.steps[self.played].after)
                self.played += 1
                self._animating, moved = False, True
            if not self.busy or self.played == until:
                return moved
            self.stage.animate(self.steps[self.played], self._timeline)
            self._animating = True
        return True

    def _jump(self, goal: int) -> None:
        """Of the steps passed over, only the last is heard: it tells of a turn or a win."""
        if goal > self.played + self._animating:
            if goal > self.played + 1:
                self.play(self.steps, goal - 1)
            self.stage.animate(self.steps[goal - 1], self._timeline)
            self._timeline.finish(audibly=True)
        self.play(self.steps, goal)
