"""The title menu."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.home.rules import title_of
from game.money import dollars
from game.play.circuit.progress import Progress
from game.play.circuit.wording import menu_note
from game.play.daily import words as daily_words
from game.play.daily.diary import Diary
from game.records.profiles import AVATARS
from game.records.results import Game
from game.records.splits import Unit
from game.records.tables import TableKind, TableSummary
from game.records.wording import stakes_title
from scenes.menu.invitation import Invitation, draw_calendar_leaf
from scenes.menu.title_art import draw_title_art
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns, draw_key_cap
from scenes.stage.plate import avatar_pictures
from scenes.stage.prizes import draw_room_picture
from scenes.stage.room import TableShape
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.tables.casino.stage import TABLE as CASINO_TABLE
from scenes.tables.home.layout import TABLE as HOME_TABLE
from scenes.widgets.buttons import Command
from scenes.widgets.menu_row import MenuRow

_COLUMN = FRect(96, 196, 470, 640)
_GAP, _SMALL_HEIGHT, _WELCOME_HEIGHT = 10, 50, 128
_INVITATIONS = columns(FRect(930, 716, 646, 126), 1, 1)
_WELCOME = Box(palette.faded(palette.BRASS, 0.12), radius=14, edge=palette.faded(palette.BRASS, 0.7))


class MenuScene(Scene):
    """A newcomer is offered the lessons first. Anyone else starts on what is next for them."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        app, ui, opener = self.app, self.ui, self._opener
        left_by = ui.focused
        ui.remove(*ui.members)
        tables = app.club.open_tables()
        self._is_new = not (tables or app.club.has_played)
        rows: list[tuple[str, str, str, Command]] = [
            ("home-game", "Iron Cross", "The home game, against up to seven rivals", opener(to.Setup())),
            ("casino", "Criss Cross Casino", "Two hands against the pay table", opener(to.Casino())),
            (
                "pass-and-play",
                "Game Night",
                "Friends at one screen, or on their phones",
                opener(to.Setup(TableKind.GAME_NIGHT)),
            ),
            ("practice", "Practice", "Drills, charts and odds with the coach", opener(to.Practice())),
        ]
        self._tables = {"Criss Cross Casino": CASINO_TABLE}  # by the row that leads straight to it
        if tables:
            self._tables["Continue"] = CASINO_TABLE if tables[0].kind is TableKind.CASINO else HOME_TABLE
            rows.insert(
                0, ("play", "Continue", _describe(tables[0]), partial(self._continue, tables[0].kind))
            )
        lessons = [
            ("home-game", "Learn Iron Cross", opener(to.Learn(Game.HOME))),
            ("casino", "Learn the casino", opener(to.Learn(Game.CASINO))),
        ]
        open_help = opener(to.Help())
        small = [
            [
                ("history", "History", opener(to.History())),
                ("chart", "Ledger", opener(to.Ledger())),
                ("help", "How to play", open_help),
            ],
            [
                ("pass-and-play", f"Profile: {app.club.profile.name}", opener(to.Profiles())),
                ("settings", "Settings", opener(to.Settings())),
                ("close", "Quit", app.quit),
            ],
        ]
        if not self._is_new:
            small.insert(0, lessons)
        top = _COLUMN.top + self._is_new * (_WELCOME_HEIGHT + 2 * _GAP)
        step = (_COLUMN.bottom + _GAP - top - len(small) * (_SMALL_HEIGHT + _GAP)) / len(rows)
        for row in rows:
            MenuRow(ui, FRect(_COLUMN.left, top, _COLUMN.w, step - _GAP), *row)
            top += step
        next_up, done = self._add_invitations()
        for entries in small:
            self._add_small_rows(FRect(_COLUMN.left, top, _COLUMN.w, _SMALL_HEIGHT), entries)
            top += _SMALL_HEIGHT + _GAP
        if self._is_new:
            area = FRect(_COLUMN.left + 10, _COLUMN.top + 50, _COLUMN.w - 20, _WELCOME_HEIGHT - 60)
            for lesson in self._add_small_rows(area, lessons):
                lesson.is_urged = True
        if next_up and not tables:
            ui.focus(next_up)
        # After a table or a finished challenge the focus moves to what is next. Otherwise it stays.
        for member in ui.members[len(rows) :]:
            if isinstance(member, MenuRow) and member.command is open_help:
                member.hotkeys = (Shortcut.HELP,)
            stays = member not in done and not (tables and isinstance(member, Invitation))
            if left_by and member.area.topleft == left_by.area.topleft and stays:
                ui.focus(member)

    def back(self) -> None:
        """There is nowhere to go back to, and a stray Esc should not close the game."""

    @property
    def next_backdrops(self) -> tuple[TableShape | None, ...]:
        row = self.ui.focused
        return (self._tables.get(row.label),) if isinstance(row, MenuRow) else ()

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return avatar_pictures(canvas, AVATARS)

    def draw(self, canvas: Canvas) -> None:
        draw_title_art(canvas)
        if self._is_new:
            canvas.box(FRect(_COLUMN.topleft, (_COLUMN.w, _WELCOME_HEIGHT)), _WELCOME)
            at = _COLUMN.left + 16, _COLUMN.top + 26
            canvas.text("New here? Start with a guided hand.", at, fonts.serif(25), palette.MONEY, fit=440)
        y = 866
        for x, arrow in ((108, "↑"), (138, "↓")):
            draw_key_cap(canvas, arrow, (x, y), palette.SECONDARY)
        draw_key_cap(canvas, "Enter", (258, y), palette.SECONDARY)
        canvas.text("Choose", (158, y), fonts.NOTE, palette.SECONDARY)
        canvas.text("Open", (292, y), fonts.NOTE, palette.SECONDARY)
        canvas.text("Play money only", (_COLUMN.right, y), fonts.NOTE, palette.SECONDARY, "right")

    def _continue(self, kind: TableKind) -> None:
        if kind is TableKind.CASINO:
            self.app.open(to.Casino())
        elif table := self.app.club.resume_home(kind):
            self.app.open(to.Home(table))
        else:
            self.uncovered()

    def _add_invitations(self) -> tuple[Invitation | None, list[Invitation]]:
        """Returns the one that is next for a player who has begun either, and those that are done."""
        progress = Progress(self.app.club.attempts(TableKind.CIRCUIT))
        circuit = Invitation(
            self.ui,
            _INVITATIONS[0],
            lambda canvas, area: draw_room_picture(canvas, progress.next_room.key, area, 8),
            "Next stop" if progress.visits and not progress.is_finished else "Play for stars",
            "The Circuit",
            menu_note(progress),
            self._opener(to.Circuit()),
        )
        diary = Diary(self.app.club)
        daily = Invitation(
            self.ui,
            _INVITATIONS[1],
            partial(draw_calendar_leaf, day=diary.today),
            "Same cards for all",
            "Daily deal",
            daily_words.menu_note(diary),
            self._opener(to.Daily()),
        )
        done = [circuit] * progress.is_finished + [daily] * (not diary.would_count(diary.today))
        if daily not in done and (diary.counted or progress.is_finished):
            return daily, done
        return circuit if circuit not in done and (progress.visits or diary.counted) else None, done

    def _add_small_rows(self, area: FRect, entries: list[tuple[str, str, Command]]) -> list[MenuRow]:
        cells = columns(area, *(min(len(label), 16) + 6 for _, label, _ in entries), gap=_GAP)
        return [
            MenuRow(self.ui, cell, icon, label, "", command)
            for cell, (icon, label, command) in zip(cells, entries, strict=True)
        ]

    def _opener(self, destination: to.Destination) -> Command:
        return partial(self.app.open, destination)


def _describe(table: TableSummary) -> str:
    hand = f"Hand {max(1, table.hand)}"
    if table.kind is TableKind.CASINO:
        return f"Casino · {hand} · Bankroll {dollars(table.stack)}"
    title = title_of(table.title)
    if table.kind is TableKind.GAME_NIGHT:
        return f"Game night · {title} · {hand}"
    if table.kind is not TableKind.SOLO:
        return f"{title} · {hand}"
    stakes = stakes_title(Game.HOME, Unit.DOLLARS, table.stake, table.limit)
    return f"{title} · {stakes} · {hand} · {dollars(table.stack)}"
