"""The last step of set-up: who sits at the table."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.bots import CHARACTERS, LEVELS
from game.errors import InputError
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.home.seating import Player
from game.names import parse_name
from game.play.plan import new_person, next_bot
from game.plurals import counted
from game.records.profiles import AVATARS
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.palette import faded
from scenes.stage.plate import draw_avatar
from scenes.stage.shapes import FELT, PILL, STRIPE, Box
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.buttons import Command
from scenes.widgets.form import Form
from scenes.widgets.layout import Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Heading, Paragraph, Table, Text, note, panel, portrait

_LEVELS = {level: level.title() for level in LEVELS}
_KINDS = {True: "Person", False: "Bot"}
_DESCRIPTIONS = {character.name: character.description for character in CHARACTERS}
_TABLE = Table(
    Heading("", 16, "center"),
    Heading("", 56),
    Heading("Name", 214),
    Heading("Player", 146),
    Heading("Level", 254),
    Heading(""),
    Heading("", 32),
    gap=12,
    inset=10,
)
_RAIL = Box("#96582B", "#5B2F18", edge="#2A1A15", edge_width=9, halo="#00000080", blur=10, drop=6)


class SeatsStep:
    """`_seats` hold names as they were typed."""

    title = "Seats"

    def __init__(
        self,
        players: Sequence[Player],
        known: Callable[[str], Player | None],
        open_options: Command,
        use_phones: Command,
    ) -> None:
        self._seats, self._known, self._open_options = list(players), known, open_options
        self._use_phones = use_phones
        self._typed: set[str] = set()
        self._first_names = {player.name for player in players}

    @property
    def players(self) -> tuple[Player, ...]:
        """Only while there is no `problem`."""
        return tuple(replace(player, name=parse_name(player.name)) for player in self._seats)

    @property
    def people(self) -> int:
        return sum(player.is_person for player in self._seats)

    @property
    def are_strong(self) -> bool:
        """Whether there are bots, and no Novice among them to keep the pots going."""
        levels = {player.level for player in self._seats if player.level}
        return bool(levels) and "novice" not in levels

    @property
    def has_typed_names(self) -> bool:
        return any(self._was_typed(player) and player.name not in self._first_names for player in self._seats)

    @property
    def problem(self) -> str:
        return next((f"Seat {seat + 1}: {fault}" for seat, fault in self._faults.items()), "")

    @property
    def summary(self) -> str:
        who, bots = "You" if self.people == 1 else f"{self.people} people", len(self._seats) - self.people
        return f"{who} and {counted(bots, 'bot')}" if bots else who

    @property
    def in_full(self) -> tuple[str, str]:
        return "At the table", ", ".join(player.name for player in self._seats)

    def part(self, form: Form) -> Part:
        faults = self._faults
        rows = [self._row(form, seat, seat in faults) for seat in range(len(self._seats))]
        if len(rows) < MAX_SEATS:
            outline = Box(edge=faded(palette.BRASS, 0.35))
            rows.append(form.button("Add a player", partial(self._add, form), "plus", box=outline))
        seats = Column(_TABLE.head(), *(row.tall(68) for row in rows), gap=7)
        about = (
            "People take turns at this screen, and each has a key for peeking at their cards."
            if self.people > 1
            else "Make a second seat a person, and it becomes a game night."
        )
        table = panel(
            "The table",
            Drawn(self._draw_table),
            Paragraph(f"{about} Click a portrait for another face.", color=palette.SECONDARY),
            form.button("Table options", self._open_options, "settings", (Shortcut.OPTIONS,)),
            form.button("Use phones", self._use_phones, "phone", (Shortcut.PHONES,)),
        )
        taken = f"{len(self._seats)} of {MAX_SEATS} taken"
        return Row(panel("Seats", seats, aside=taken, gap=8).share(), table.wide(400))

    @property
    def _faults(self) -> dict[int, str]:
        faults, names = {}, set()
        for seat, player in enumerate(self._seats):
            try:
                name = parse_name(player.name)
            except InputError as error:
                faults[seat] = str(error)
                continue
            if name.casefold() in names:
                faults[seat] = f"{name} already has a seat."
            names.add(name.casefold())
        return faults

    def _row(self, form: Form, seat: int, faulty: bool) -> Part:
        player, number = self._seats[seat], seat + 1
        face = portrait(player.avatar, 56)
        return _TABLE.row(
            (
                Text(str(number), fonts.bold(18), palette.SECONDARY),
                form.pressable(
                    face, f"Change seat {number}", partial(self._next_face, seat), PILL, repeats=True
                ),
                form.field(f"Name {number}", player.name, partial(self._rename, seat), faulty=faulty),
                # The first seat is at the bottom of the screen, where one person's own cards lie.
                form.choice(
                    _KINDS,
                    player.is_person,
                    partial(self._set_kind, form, seat),
                    enabled=lambda person: person or seat > 0,
                ),
                note("Takes turns at this screen" if self.people > 1 else "Plays at this screen")
                if player.is_person
                else form.choice(_LEVELS, player.level, partial(self._set_level, seat)),
                Paragraph(
                    _DESCRIPTIONS.get(player.character or "", ""), fonts.regular(16), palette.SECONDARY
                ),
                form.icon(
                    "close",
                    f"Remove seat {number}",
                    partial(self._seats.pop, seat),
                    enabled=len(self._seats) > MIN_SEATS,
                )
                if seat
                else Space(),
            ),
            STRIPE,
        )

    def _draw_table(self, canvas: Canvas, area: FRect) -> None:
        table = around(area.center, 270, area.h - 110)
        canvas.box(table, _RAIL)
        canvas.box(table.inflate(-36, -36), FELT._replace(radius=PILL))
        canvas.picture("emblem", around(table.center, 72, 96))
        for seat, player in enumerate(self._seats):
            turn = 2 * math.pi * seat / len(self._seats)
            x, y = table.centerx - 132 * math.sin(turn), table.centery + table.h / 2 * math.cos(turn) - 10
            draw_avatar(canvas, player.avatar, (x, y), 60)
            canvas.pill(
                str(seat + 1),
                (x, y + 34),
                Box(palette.PANEL_BOTTOM, edge=palette.DARK_BRASS),
                font=fonts.BADGE,
            )

    def _was_typed(self, player: Player) -> bool:
        return player.name in self._typed and bool(player.name.strip())

    def _put(self, seat: int, player: Player) -> None:
        """A name that was typed stays with the seat, and no face comes twice."""
        old, faces = self._seats[seat], self._free_faces(seat)
        name = old.name if self._was_typed(old) else player.name
        self._seats[seat] = replace(
            player, name=name, avatar=player.avatar if player.avatar in faces else faces[0]
        )

    def _free_faces(self, seat: int) -> list[int]:
        """In turn, from the one after this seat's own."""
        taken, own = {each.avatar for each in self._others(seat)}, self._seats[seat].avatar
        return sorted(set(AVATARS) - taken, key=lambda face: (face <= own, face))

    def _others(self, seat: int) -> list[Player]:
        return self._seats[:seat] + self._seats[seat + 1 :]

    def _next_face(self, seat: int) -> None:
        player = self._seats[seat]
        if player.is_person:
            self._put(seat, replace(player, avatar=self._free_faces(seat)[0]))
        else:
            self._put(seat, next_bot(self._seats, after=player.character))

    def _rename(self, seat: int, typed: str) -> None:
        player = self._seats[seat]
        known = self._known(typed.strip()) if player.is_person else None
        face = known.avatar if known and known.avatar in self._free_faces(seat) else player.avatar
        self._seats[seat] = replace(player, name=typed, avatar=face)
        self._typed.add(typed)

    def _set_kind(self, form: Form, seat: int, is_person: bool) -> None:
        if is_person != self._seats[seat].is_person:
            self._put(seat, (new_person if is_person else next_bot)(self._others(seat)))
            if is_person and self._was_typed(self._seats[seat]):
                self._rename(seat, self._seats[seat].name)
            elif is_person:
                form.focus(f"Name {seat + 1}")

    def _set_level(self, seat: int, level: str) -> None:
        self._seats[seat] = replace(self._seats[seat], level=level)

    def _add(self, form: Form) -> None:
        sharing = self._seats[-1].is_person
        self._seats.append((new_person if sharing else next_bot)(self._seats))
        if sharing:
            form.focus(f"Name {len(self._seats)}")
