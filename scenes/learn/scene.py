"""Plays a lesson on its table. Nothing in it is saved."""

from collections.abc import Iterable
from typing import Any

import pygame
from pygame import FRect

from game.records.results import Game
from game.records.tables import TableKind
from scenes.learn.casino import CasinoLesson
from scenes.learn.home import HomeLesson, first_table
from scenes.learn.lesson import Stop
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND, draw_header
from scenes.stage.director import Director
from scenes.stage.shapes import PANEL, ring
from scenes.stage.shortcuts import Shortcut
from scenes.stage.tweens import Glide
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import ENTER
from scenes.widgets.presses import is_fresh_press
from scenes.widgets.term import MarkedTerms

_GUIDE = PANEL._replace(edge=palette.BRASS, edge_width=2)
_POINTER = ring(palette.WHITE, 16, 2.5, 0.45)


class LearnScene(Scene):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.lesson = HomeLesson(app) if game is Game.HOME else CasinoLesson(app)
        self.help_topic = self.lesson.topic
        self._next = 0  # the stop that the hand is at, or on its way to
        self._told: int | None = None  # the stop whose words are up
        self._pointer = Glide(0.3)
        self._bar = ActionBar(self.ui)
        MarkedTerms(self.ui, FRect(LEFT_BAND.left, LEFT_BAND.top + 48, LEFT_BAND.w, LEFT_BAND.h - 48))
        corner_buttons(self, "close", "Leave")

    def react(self, event: pygame.Event) -> None:
        director: Director[Any] = self.lesson.director
        goal = self.lesson.stops[self._next][0]
        if is_fresh_press(event) and director.played < goal:
            director.play(director.steps, goal)

    def advance(self, seconds: float) -> bool:
        goal, stop = self.lesson.stops[self._next]
        moved = self.lesson.director.advance(seconds, goal)
        if self._told != self._next and self.lesson.director.played == goal:
            self._told, moved = self._next, True
            self._pointer.toward(1)
            offers = self._offers(stop)
            self._bar.offer(offers, self._next)
            if not stop.move:  # a newcomer has just learned from the menu that Enter goes on
                self._bar.buttons[len(offers) - 1].hotkeys += ENTER
        return self._pointer.advance(seconds) or moved

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return self.lesson.stage.pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        lesson, area = self.lesson, LEFT_BAND
        lesson.draw(canvas)
        draw_header(canvas, lesson.title, "A lesson · Point at any underlined word")
        if self._told is None:
            return
        stop, current = lesson.stops[self._told][1], self._told == self._next
        for pointed_at in stop.pointing_at:
            canvas.box(pointed_at, _POINTER, self._pointer.value)
        canvas.box(area, _GUIDE if current else PANEL)
        left, room, y = area.left + 20, area.w - 40, area.top + 28
        canvas.text(
            f"{self._told + 1} of {len(lesson.stops)}",
            (left + room, y),
            fonts.NOTE,
            palette.SECONDARY,
            "right",
        )
        canvas.text(stop.title, (left, y), fonts.HAND_NAME, palette.MONEY, fit=room - 64)
        color = palette.TEXT if current else palette.SECONDARY
        canvas.paragraph(stop.words, (left, y + 35), room, fonts.regular(20), color, height=82)

    def _offers(self, stop: Stop) -> list[Offer]:
        if stop.move:
            return self.lesson.offers(stop.move, self._go_on)
        if self._next + 1 < len(self.lesson.stops):
            return [Offer("Next", Shortcut.GO_ON, palette.RAISE, self._go_on)]
        return [
            Offer("Done", "Esc", palette.PLAIN, self.back),
            Offer("Take a seat", Shortcut.GO_ON, palette.RAISE, self._take_a_seat, 1.6),
        ]

    def _go_on(self) -> None:
        self._next += 1
        self._pointer.jump(0)
        self._bar.offer(())

    def _take_a_seat(self) -> None:
        club = self.app.club
        if isinstance(self.lesson, CasinoLesson):
            self.app.switch_to(to.Casino())
        else:
            table = club.resume_home(TableKind.SOLO) or club.start_home(first_table(club.profile.player))
            self.app.switch_to(to.Home(table))
