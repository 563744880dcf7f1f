"""Puts the table's moods on its faces, and its talk wherever the felt has room."""

from functools import partial

from pygame import FRect

from game.play.conversation import Conversation
from scenes.shell.app import App
from scenes.stage.bubble import Bubble
from scenes.stage.canvas import around
from scenes.stage.face import GROWN, SIZE
from scenes.stage.tweens import advance_all
from scenes.tables.home import layout
from scenes.tables.home.scenery import HomeScenery

_MOST_BUBBLES = 2
_BUBBLES_APART, _FACES_APART = 0.6, 0.12  # seconds


class TableTalk:
    """It keeps its own time, so it is read at any game speed and holds nothing up."""

    def __init__(self, app: App, stage: HomeScenery, conversation: Conversation) -> None:
        self._app, self._stage, self._conversation = app, stage, conversation
        self._ended = False
        self._following: object = None

    def listen(self, *, skipping: bool) -> None:
        stage = self._stage
        if (reaction := self._conversation.listen()) and not skipping:
            for order, (player, mood) in enumerate(reaction.moods.items()):
                stage.seats[player].plate.face.show(mood, order * _FACES_APART)
            if self._app.settings.table_talk and reaction.remarks:
                self._conversation.speak(reaction, partial(self._say, stage.taken()))

    def advance(self, seconds: float) -> bool:
        stage = self._stage
        faces, before = [seat.plate.face for seat in stage.seats.values()], len(stage.bubbles)
        if (following := (stage.view, stage.seats, stage.showdown, self._app.settings)) != self._following:
            self._following = following
            self._follow_stage()
        moved = advance_all(seconds, *faces, *stage.bubbles.values())
        stage.bubbles = {player: bubble for player, bubble in stage.bubbles.items() if not bubble.over}
        return moved or len(stage.bubbles) != before

    def _follow_stage(self) -> None:
        stage = self._stage
        ended, self._ended = self._ended, stage.view.over and stage.view.dealt
        for player, seat in stage.seats.items():
            seat.plate.face.awake.toward(self._ended and player in stage.view.players)
        if ended and not self._ended:
            for seat in stage.seats.values():
                seat.plate.face.relax()
            for bubble in stage.bubbles.values():
                bubble.end()
        taken = stage.taken() if stage.bubbles else []
        stage.bubbles = {
            player: bubble
            for player, bubble in stage.bubbles.items()
            if self._app.settings.table_talk and bubble.place.is_clear_of(taken)
        }

    def _say(self, taken: list[FRect], player: str, words: str) -> bool:
        bubbles = self._stage.bubbles
        if player in bubbles or len(bubbles) >= _MOST_BUBBLES:
            return False
        x, y = self._stage.seats[player].plate.avatar_center
        face = around((x - (GROWN - SIZE) / 2, y), GROWN, GROWN)
        others = [area for each in bubbles.values() for area in (each.place.body, each.place.tail)]
        delay = max([_FACES_APART, *(_BUBBLES_APART - each.age for each in bubbles.values())])
        bubble = Bubble.beside(self._app.canvas, words, face, layout.CENTER, taken + others, delay)
        if bubble:
            bubbles[player] = bubble
        return bubble is not None
