"""Sparks and a fanfare for something that is no part of a hand."""

from game.events import Event, Step
from scenes.shell.app import App
from scenes.stage.canvas import Canvas, Point
from scenes.stage.celebration import Celebration
from scenes.stage.director import Director
from scenes.stage.tweens import Timeline


class Cheer:
    """A stage with one step to play, so that it obeys the settings for speed, motion and sound."""

    def __init__(self, app: App, center: Point, size: float) -> None:
        self._center, self._size, self._sparks = center, size, Celebration()
        self._director = Director[None](self, app)
        self._director.play([Step(Event(), None)])

    def animate(self, step: Step[None], timeline: Timeline) -> None:
        self._sparks.start(timeline, self._center, self._size, "", 0.25)

    def settle(self, view: None) -> None:
        pass

    def advance(self, seconds: float) -> bool:
        return self._sparks.advance(seconds)

    def play_on(self, seconds: float) -> bool:
        return self._director.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._sparks.draw(canvas)
