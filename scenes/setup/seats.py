"""Who sits at a new table."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.bots import CHARACTERS, LEVELS
from game.errors import InputError
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.home.seating import Player, spread
from game.names import parse_name
from game.play.plan import new_person, next_bot
from game.records.profiles import AVATARS
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import draw_panel
from scenes.stage.palette import faded
from scenes.stage.plate import draw_avatar
from scenes.stage.shapes import PILL, STRIPE, Box
from scenes.widgets.buttons import Button, IconButton, TextButton
from scenes.widgets.controls import Control, Controls
from scenes.widgets.field import Field
from scenes.widgets.segments import Segments

AREA = FRect(876, 92, 700, 694)
_LEVELS = {level: level.title() for level in LEVELS}
_KINDS = {True: "Person", False: "Bot"}
_DESCRIPTIONS = {character.name: character.description for character in CHARACTERS}


def _row(index: int) -> FRect:
    return FRect(890, 173 + 75 * index, 672, 68)


class SeatsPanel:
    """`players` hold names as they were typed; `read` checks them."""

    def __init__(
        self, ui: Controls, players: Sequence[Player], known: Callable[[str], Player | None]
    ) -> None:
        self._ui, self.players, self._known = ui, list(players), known
        self._controls: list[Control] = []
        self._fields: list[Field] = []
        self.problem = ""
        self._build()

    def read(self) -> list[Player] | None:
        """The players, or None with `problem` saying why and the field at fault marked."""
        self.problem, checked = "", list[Player]()
        for number, (player, field) in enumerate(zip(self.players, self._fields, strict=True), 1):
            field.faulty = False
            try:
                name = parse_name(player.name)
                if any(other.name.casefold() == name.casefold() for other in checked):
                    raise InputError(f"{name} already has a seat.")
                checked.append(replace(player, name=name))
            except InputError as error:
                field.faulty = True
                self.problem = self.problem or f"Seat {number}: {error}"
        return None if self.problem else checked

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, AREA, "Seats", "" if self.problem else f"{len(self.players)} of {MAX_SEATS} taken")
        canvas.text(self.problem, (AREA.right - 20, AREA.top + 32), fonts.NOTE, palette.BAD, "right", fit=570)
        for label, x in (("NAME", 992), ("PLAYER", 1132), ("LEVEL", 1284)):
            canvas.text(label, (x, 157), fonts.LABEL, palette.SECONDARY)
        for index, player in enumerate(self.players):
            row = _row(index)
            canvas.box(row, STRIPE)
            canvas.text(str(index + 1), (907, row.centery), fonts.bold(18), palette.SECONDARY, "center")
            draw_avatar(canvas, player.avatar, (952, row.centery), 56)
            if player.is_person:
                key = spread(len(self.players))[index] + 1
                shares = sum(each.is_person for each in self.players) > 1
                words = f"Takes turns · Peeks with key {key}" if shares else "Plays at this screen"
                canvas.text(words, (1290, row.centery), fonts.NOTE, palette.SECONDARY, fit=236)
            else:
                words = _DESCRIPTIONS.get(player.character or "", "")
                canvas.text(words, (1136, row.bottom - 13), fonts.regular(15), palette.SECONDARY, fit=390)

    def _build(self) -> None:
        ui = self._ui
        focused = self._controls.index(ui.focused) if ui.focused in self._controls else None
        at = ui.members.index(self._controls[0]) if self._controls else len(ui.members)
        ui.remove(*self._controls)
        others, self._fields = list(ui.members), []
        for index, player in enumerate(self.players):
            self._build_row(index, player)
        if len(self.players) < MAX_SEATS:
            outline = Box(edge=faded(palette.BRASS, 0.35))
            TextButton(ui, _row(len(self.players)), "Add a player", self._add, "plus", box=outline)
        self._controls = ui.members[len(others) :]
        ui.members = [*others[:at], *self._controls, *others[at:]]
        if focused is not None:
            ui.focus(self._controls[min(focused, len(self._controls) - 1)])
        self.read()

    def _build_row(self, index: int, player: Player) -> None:
        ui, y = self._ui, _row(index).centery
        face = Button(
            ui, around((952, y), 56, 56), f"Change seat {index + 1}", partial(self._next_face, index)
        )
        face.radius, face.repeats = PILL, True
        field = Field(
            ui, FRect(992, y - 22, 128, 44), f"Name {index + 1}", player.name, partial(self._rename, index)
        )
        self._fields.append(field)
        top = y - (19 if player.is_person else 30)
        kinds = Segments(
            ui, FRect(1132, top, 142, 38), _KINDS, lambda: player.is_person, partial(self._set_kind, index)
        )
        if not player.is_person:
            level = partial(self._set_level, index)
            Segments(ui, FRect(1284, top, 240, 38), _LEVELS, lambda: self.players[index].level, level)
        # The first seat is at the bottom of the screen, where one person's own cards lie.
        kinds.buttons[1].set_state(enabled=index > 0)
        if index:
            remove = IconButton(
                ui, (1543, y), "close", f"Remove seat {index + 1}", partial(self._remove, index), bare=True
            )
            remove.set_state(enabled=len(self.players) > MIN_SEATS)

    def _next_face(self, index: int) -> None:
        player = self.players[index]
        if player.is_person:
            self.players[index] = replace(player, avatar=player.avatar % len(AVATARS) + 1)
        else:
            self.players[index] = next_bot(self.players, after=player.character)
            self._fields[index].set_text(self.players[index].name)
        self.read()

    def _rename(self, index: int, typed: str) -> None:
        player = self.players[index]
        known = self._known(typed.strip()) if player.is_person else None
        self.players[index] = replace(player, name=typed, avatar=(known or player).avatar)
        self.read()

    def _set_kind(self, index: int, is_person: bool) -> None:
        if is_person != self.players[index].is_person:
            others = self.players[:index] + self.players[index + 1 :]
            self.players[index] = new_person(others) if is_person else next_bot(others)
            self._build()
            if is_person:
                self._ui.focus(self._fields[index])

    def _set_level(self, index: int, level: str) -> None:
        self.players[index] = replace(self.players[index], level=level)

    def _add(self) -> None:
        sharing = self.players[-1].is_person
        self.players.append(new_person(self.players) if sharing else next_bot(self.players))
        self._build()
        self._ui.focus(self._fields[-1] if sharing else self._controls[-1] if self._ui.focus_shows else None)

    def _remove(self, index: int) -> None:
        del self.players[index]
        self._build()
