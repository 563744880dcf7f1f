"""Watching a finished hand."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from game.money import signed_dollars
from game.play.replay import HomeReplay, Replay
from game.records.marks import Mark, costliest
from scenes.replay import verdict
from scenes.replay.playback import Playback
from scenes.replay.rounds import RoundButtons
from scenes.replay.tables import CasinoReplayTable, HomeReplayTable
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.files import ask_to_save
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import BUTTON_ROW, TRACKER, columns, draw_header
from scenes.stage.preferences import Speed
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.felt_buttons import FeltButtons
from scenes.tables.home.log import HandLog
from scenes.tables.retrying import retry_in
from scenes.widgets.action_bar import ActionButton, Offer
from scenes.widgets.buttons import Command, TextButton
from scenes.widgets.presses import is_shortcut
from scenes.widgets.toggle import CheckBox

_EXPORT, _SWITCH = FRect(1304, 23, 124, 42), FRect(1128, 23, 168, 42)
_PREVIOUS, _NEXT = FRect(0, 0, 178, 40), FRect(186, 0, 144, 40)
_REST_WITHOUT_MOTION, _REST_AT_A_MISTAKE = 0.7, 2.0


class ReplayScene(Scene):
    def __init__(
        self,
        app: App,
        replay: Replay,
        earlier: Command | None = None,
        later: Command | None = None,
        caption: str = "",
        decision: int | None = None,
    ) -> None:
        super().__init__(app)
        self.replay, number = replay, replay.number
        self._caption = caption or (f"Replay of hand {number:,}" if number else "Replay")
        self.table = table = (
            HomeReplayTable(app, replay) if isinstance(replay, HomeReplay) else CasinoReplayTable(app, replay)
        )
        self.help_topic = table.topic
        self.playback = playback = Playback(table.director, replay.stops, self._rest_at)
        self._marks = {replay.decisions[mark.decision]: mark for mark in replay.marks}  # by step
        self._back, self._play, self._forward = (
            ActionButton(self.ui, area, Offer("", "", palette.PLAIN, None))
            for area in columns(BUTTON_ROW, 1, 1.5, 1)
        )
        self._back.repeats = self._forward.repeats = True
        mistakes = [step for step, mark in self._marks.items() if mark.is_mistake]
        self._rounds = RoundButtons(self.ui, replay.rounds, mistakes, playback.jump_past)
        beside = verdict.retry_area(table.verdict_area)
        self._retry = TextButton(self.ui, beside, "Retry the spot", self._retry_spot, None, (Shortcut.RETRY,))
        self._log = HandLog(self.ui)
        self._felt = FeltButtons(self.ui, table.stage) if isinstance(table, HomeReplayTable) else None
        if isinstance(table, HomeReplayTable) and table.hidden:
            label = "Bots’ cards" if replay.hand_id else "All cards"
            switch = CheckBox(self.ui, _SWITCH, label, lambda: bool(table.stage.exposed), table.show_cards)
            switch.hotkeys = (Shortcut.TURN_CARDS,)
        if replay.hand_id:
            name = f"{table.title} hand {replay.number or ''}.toml"
            write = partial(app.club.export_hand, replay.hand_id)
            export = partial(ask_to_save, app, "Export hand", name, write)
            TextButton(self.ui, _EXPORT, "Export", export, None, (Shortcut.EXPORT,))
        corner_buttons(self, "close", "Close")
        if decision is not None:
            playback.jump_past(replay.decisions[decision])
        self._showing: object = None
        self._refresh()
        self._lead_to(earlier, later)

    def _lead_to(self, earlier: Command | None, later: Command | None) -> None:
        """Offer the hands on either side of this one in a list."""
        for area, label, icon, key, watch in (
            (_PREVIOUS, "Previous hand", "chevron-left", Shortcut.PREVIOUS, earlier),
            (_NEXT, "Next hand", "chevron-right", Shortcut.NEXT, later),
        ):
            if watch:
                at = area.move(self.table.neighbors_at)
                TextButton(self.ui, at, label, partial(self._give_way, watch), icon, (key,))

    def handle(self, event: pygame.Event) -> None:
        """Left and right step through the hand, so here only Tab, up and down move the focus."""
        playback = self.playback
        moves: dict[int, Command] = {
            pygame.K_LEFT: playback.step_back,
            pygame.K_RIGHT: playback.step_forward,
            pygame.K_HOME: partial(playback.jump_past, 0),
            pygame.K_END: partial(playback.jump_past, len(self.replay.steps)),
        }
        if event.type == pygame.KEYDOWN and event.key in moves and not is_shortcut(event):
            moves[event.key]()
        else:
            super().handle(event)

    @property
    def expecting(self) -> bool:
        return self.playback.playing or self.table.working

    def advance(self, seconds: float) -> bool:
        moved = self.playback.advance(seconds)
        return self._refresh() or moved

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return self.table.stage.pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        table.draw(canvas)
        facts = table.stakes
        if self.playback.at_end and table.result is not None:
            facts = f"Result {signed_dollars(table.result)}"
        draw_header(canvas, table.title, f"{self._caption} · {facts}")
        self._log.draw(canvas)
        canvas.box(TRACKER, PANEL)
        if mark := self._mark:
            verdict.draw_verdict(canvas, table.verdict_area, mark, beside_retry=self._retry.usable)

    @property
    def _mark(self) -> Mark | None:
        """That of the latest decision, or at the end the costliest mistake."""
        made = [mark for step, mark in self._marks.items() if step < self.playback.position]
        return (costliest(made) if self.playback.at_end else None) or (made[-1] if made else None)

    def _rest_at(self, position: int) -> float:
        if position - 1 in self._marks and self._marks[position - 1].is_mistake:
            return _REST_AT_A_MISTAKE
        return _REST_WITHOUT_MOTION if self.app.settings.speed is Speed.INSTANT else self.table.rest

    def _refresh(self) -> bool:
        """Bring the controls and the log into line with the stage. Says whether they changed."""
        playback = self.playback
        showing = playback.position, playback.playing, self.table.working
        if showing == self._showing:
            return False
        self._showing = showing
        self._log.tell(self.table.chapters())
        self._rounds.follow(playback.position)
        playing = "Watch again" if playback.at_end else "Pause" if playback.playing else "Play"
        self._back.take(Offer("Back", "←", palette.PLAIN, None if playback.at_start else playback.step_back))
        self._play.take(Offer(playing, Shortcut.PLAY, palette.RAISE, playback.play_or_pause))
        forward = None if playback.at_end else playback.step_forward
        self._forward.take(Offer("Step", "→", palette.PLAIN, forward))
        if self._felt:
            self._felt.follow()
        mark = self._mark
        self._retry.set_state(shown=bool(mark and mark.is_mistake))
        return True

    def _give_way(self, watch: Command) -> None:
        """The bots' cards stay up from hand to hand."""
        cards_up = isinstance(self.table, HomeReplayTable) and self.table.stage.exposed
        self.close_then(watch)
        following = self.app.stack.top
        if cards_up and isinstance(following, ReplayScene) and isinstance(following.table, HomeReplayTable):
            following.table.show_cards(True)
            following.playback.restart()

    def _retry_spot(self) -> None:
        if mark := self._mark:
            retry_in(self.app, self.replay, mark.decision)
