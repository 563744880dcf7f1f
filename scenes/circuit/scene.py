"""The route, and the room that is chosen on it."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import FRect

from game.home import wording as rule_words
from game.money import short_dollars
from game.play.circuit import wording
from game.play.circuit.progress import ALL_STARS, Progress
from game.play.circuit.rooms import ROOMS, Room, room_of
from game.records.tables import TableKind
from scenes.circuit import parts
from scenes.circuit.ending import EndingScene
from scenes.circuit.lesson import RoomLesson
from scenes.circuit.route import draw_route, stop_area
from scenes.circuit.wardrobe import Wardrobe
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import ask, dismiss
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.stage.room import draw_room
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.tables.rating import draw_rating
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Button
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Centered, Column, Part, Row, Space, rule
from scenes.widgets.parts import Paragraph, Text, label, note, panel, portrait

_RATING, _STARS = FRect(520, 12, 560, 68), FRect(1094, 12, 160, 68)
_BELOW_THE_ROUTE = FRect(24, 342, 1552, 535)
_PICTURE_WIDTH = 710
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class CircuitScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()
        self._choose(self.progress.next_room)
        for room in ROOMS:
            Button(self.ui, stop_area(room), room.name, partial(self._choose, room))
        self._form = Form(self.ui, self._content, _BELOW_THE_ROUTE)
        corner_buttons(self, "close", "Close")

    def uncovered(self) -> None:
        self.progress = Progress(self.app.club.attempts(TableKind.CIRCUIT))
        self._rating = self.app.club.rating()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _STEPS and self.ui.focused is None:
            self._choose(ROOMS[(ROOMS.index(self.room) + _STEPS[event.key]) % len(ROOMS)])
        else:
            super().handle(event)

    @property
    def expecting(self) -> bool:
        return not all(visit.is_graded for visit in self.progress.visits)

    def advance(self, seconds: float) -> bool:
        if changed := self.expecting and self.app.club.attempts(TableKind.CIRCUIT) != self.progress.visits:
            self.uncovered()
        return changed

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        size = canvas.pixels(_PICTURE_WIDTH), canvas.pixels(_PICTURE_WIDTH * 5 / 8)
        number = ROOMS.index(self.room)
        return [Picture(f"rooms/{room.key}", *size) for room in ROOMS[max(0, number - 1) : number + 2]]

    def draw(self, canvas: Canvas) -> None:
        progress = self.progress
        draw_room(canvas)
        where = f"Room {ROOMS.index(progress.next_room) + 1} of {len(ROOMS)}"
        draw_header(
            canvas, "The Circuit", f"{'Champion' if progress.is_finished else where} · Play money only"
        )
        total = Text(str(progress.all_stars), fonts.bold(30), palette.MONEY)
        Boxed(Centered(Row(parts.star(30, True), total, note(f"of {ALL_STARS}"), gap=7)), PANEL).draw(
            canvas, _STARS
        )
        draw_rating(canvas, _RATING, self._rating)
        draw_route(canvas, progress, self.room, self.app.club.profile.avatar)
        self._form.draw(canvas)

    def _content(self) -> Part:
        form, room, progress = self._form, self.room, self.progress
        is_open, visit = progress.is_open(room), progress.open_visit
        resuming = visit is not None and visit.challenge.key == room.key
        if visit and resuming:
            hand = max(1, visit.evening.hand_number)
            news = "Your seat is kept", f"You left at hand {hand} of {visit.challenge.hands}."
        else:
            news = "Next stop" if is_open else "Locked", wording.next_stop(progress, room)
        prizes = partial(self._show, Wardrobe) if progress.has_passed(ROOMS[0]) else None
        lesson = partial(self._teach, self._sit_down if is_open else None)
        sit = Offer(
            "Sit back down" if resuming else "Sit down",
            "Enter",
            palette.RAISE,
            self._enter if is_open else None,
        )
        return Column(
            Row(parts.picture(room, _PICTURE_WIDTH, locked=not is_open), self._about().share()).tall(444),
            Row(
                form.action(Offer("Back", "Esc", palette.PLAIN, self.back)).wide(130),
                Boxed(
                    Column(label(news[0], palette.BRASS), Paragraph(news[1], fonts.regular(19)), gap=3),
                    None,
                    (0, 8),
                ),
                form.action(Offer("Felts and backs", Shortcut.PRIZES, palette.PLAIN, prizes)).wide(214),
                form.action(Offer("How to play", Shortcut.ROOM_LESSON, palette.PLAIN, lesson)).wide(200),
                form.action(sit).wide(386),
            ).tall(77),
        )

    def _about(self) -> Part:
        room, rules, won = self.room, self.room.rules, self.progress.has_passed(self.room)
        cards = f"{len(room.games)} games" if room.games else rule_words.cards_label(rules)
        heading = Row(
            Column(Text(room.name, fonts.serif(38)), note(room.blurb), gap=0).share(),
            _fact("Game", wording.game_of(room), cards),
            _fact(
                "Stakes", rule_words.betting_limit(rules), f"{short_dollars(rules.ante)} ante", palette.MONEY
            ),
            _fact("A visit", f"{room.hands} hands", f"{short_dollars(room.buy_in)} to start"),
            gap=24,
        )
        goals = Column(
            Row(
                label("Goals", palette.BRASS),
                note(f"Each needs {wording.condition(room)}").share(),
                note("Your best"),
                Space(0),
            ),
            *(parts.goal_row(room, each) for each in self.progress.best(room)),
            gap=5,
        )
        prize = Column(
            label("Card back", palette.BRASS, "center"),
            Centered(parts.card_back(room.key, 106)),
            note(
                "Yours" if won else "Yours at 2 stars", palette.GOOD if won else palette.SECONDARY, "center"
            ),
            gap=4,
        )
        regulars = (
            Row(
                portrait(each.avatar, 54),
                Column(Text(each.name, fonts.semibold(20)), note(str(each.level).title()), gap=0).share(),
                gap=10,
            ).share()
            for each in room.regulars
        )
        ending = (
            room is ROOMS[-1]
            and won
            and self._form.button("The ending", partial(self._show, EndingScene), "star")
        )
        return panel(
            "",
            heading,
            rule(),
            Row(goals.share(), prize.wide(150)).tall(204),
            rule(),
            Column(label("The regulars", palette.BRASS), Row(*regulars, ending), gap=6),
            gap=11,
            padding=(16, 20, 12, 20),
        )

    def _choose(self, room: Room) -> None:
        self.room, self.help_topic = room, room.rules

    def _show(self, scene: type[Wardrobe | EndingScene]) -> None:
        self.app.stack.push(scene(self.app, self.progress))

    def _teach(self, sit_down: Callable[[], None] | None) -> None:
        self.app.stack.push(RoomLesson(self.app, self.room, sit_down))

    def _enter(self) -> None:
        if self.progress.has_visited(self.room):
            self._sit_down()
        else:
            self._teach(self._sit_down)

    def _sit_down(self) -> None:
        table = self.app.club.resume_home(TableKind.CIRCUIT)
        if table and room_of(table.plan) is self.room:
            self.app.switch_to(to.Home(table))
        elif table and not table.attempt().is_complete:
            body = f"Your seat at the {table.plan.title} is kept until you sit down somewhere else."
            offers = [dismiss(), Offer("Give it up", Shortcut.CONFIRM, palette.FOLD, self._begin_visit)]
            ask(self.app, "Give up your other visit?", body, offers)
        else:
            self._begin_visit()

    def _begin_visit(self) -> None:
        club = self.app.club
        club.close_table(TableKind.CIRCUIT)
        self.app.switch_to(to.Home(club.start_home(self.room.plan(club.profile.player))))


def _fact(title: str, figure: str, below: str, color: str = palette.TEXT) -> Part:
    return Column(
        label(title),
        Text(figure, fonts.bold(21), color),
        Text(below, fonts.regular(16), palette.SECONDARY),
        gap=1,
    )
