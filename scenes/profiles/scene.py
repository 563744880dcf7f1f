"""The people who share the game: switch between them, add, rename and delete."""

from functools import partial

import pygame
from pygame import FRect

from game.errors import InputError
from game.money import signed_dollars
from game.plurals import counted
from game.records.history import GAME_TITLES
from game.records.profiles import AVATARS, Profile, free_avatar
from game.records.splits import Selection
from scenes.shell.app import App
from scenes.shell.backups import list_backups
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import Dialog, dismiss, tell
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import columns, draw_header, draw_panel
from scenes.stage.plate import draw_avatar
from scenes.stage.room import draw_room
from scenes.stage.shapes import PILL, STRIPE, Box, ring
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import ENTER, Button, TextButton
from scenes.widgets.field import Field
from scenes.widgets.row_list import RowList

_PEOPLE, _FORM = FRect(180, 112, 520, 720), FRect(714, 112, 706, 720)
_LEFT, _WIDTH = _FORM.left + 24, _FORM.w - 48
_FACES = {
    avatar: around((_LEFT + 46 + index % 6 * 113, 390 + index // 6 * 102), 86, 86)
    for index, avatar in enumerate(AVATARS)
}


class ProfilesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        ui, self.club = self.ui, app.club
        self.editing: Profile | None = None  # None while a new one is being made
        rows = FRect(_PEOPLE.left + 16, _PEOPLE.top + 62, _PEOPLE.w - 20, 568)
        self._list = RowList(ui, rows, "Profiles", 8, self._paint_person, self._play_as, self._edit)
        adding = FRect(rows.left, _PEOPLE.bottom - 74, _PEOPLE.w - 32, 54)
        TextButton(ui, adding, "Add a profile", self._begin_new, "plus")
        self._name = Field(ui, FRect(_LEFT, 214, _WIDTH, 52), "Name", "", self._typed, fonts.semibold(23))
        for avatar, area in _FACES.items():
            Button(ui, area, f"Avatar {avatar}", partial(self._set_avatar, avatar)).radius = PILL
        self._bar = ActionBar(ui, FRect(_LEFT, _FORM.bottom - 98, _WIDTH, 74), 3)
        if self.club.backups:
            TextButton(ui, FRect(1228, 23, 200, 42), "Restore backup", partial(list_backups, app))
        corner_buttons(self, "close", "Close")
        self._show(self.club.profile)
        ui.focus(self._list)

    def react(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in ENTER and self.ui.focused is self._name:
            self._save()

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "Profiles", "Each has its own tables, bankroll and history")
        draw_panel(canvas, _PEOPLE, "Who is playing?")
        draw_panel(canvas, _FORM, self.editing.name if self.editing else "New profile")
        for label, y in (("NAME", 196), ("AVATAR", 326)):
            canvas.text(label, (_LEFT, y), fonts.LABEL, palette.SECONDARY)
        canvas.text(self._problem, (_LEFT, 288), fonts.NOTE, palette.BAD, fit=_WIDTH)
        for avatar, area in _FACES.items():
            draw_avatar(canvas, avatar, area.center, area.w, 0 if avatar == self._avatar else 0.3)
        chosen = _FACES[self._avatar]
        canvas.box(chosen.inflate(10, 10), ring(palette.MONEY, PILL))
        canvas.box(tick := around((chosen.right - 8, chosen.bottom - 8), 28, 28), Box(palette.BRASS))
        canvas.icon("check", tick.center, 22, palette.ON_BRASS)
        cells = columns(FRect(_LEFT, 580, _WIDTH, 116), 1, 1)
        for cell, (game, totals) in zip(cells, self._totals.items(), strict=False):
            x, room = cell.left + 18, cell.w - 36
            canvas.box(cell, STRIPE)
            canvas.text(GAME_TITLES[game].upper(), (x, cell.top + 25), fonts.LABEL, palette.SECONDARY)
            canvas.text(
                signed_dollars(totals.net), (x, cell.top + 58), fonts.bold(30), palette.MONEY, fit=room
            )
            canvas.text(
                f"in {counted(totals.hands, 'hand')}", (x, cell.top + 91), fonts.NOTE, palette.SECONDARY
            )

    def _show(self, profile: Profile) -> None:
        self._people = self.club.profiles
        self._list.set_rows(len(self._people))
        self._list.choose(self._people.index(profile))

    def _edit(self, row: int) -> None:
        self.editing = person = self._people[row]
        self._totals = {
            game: self.club.history(game, profile_id=person.id, selection=Selection()).totals()
            for game in GAME_TITLES
        }
        self._fill(person.name, person.avatar)

    def _begin_new(self) -> None:
        self.editing, self._list.chosen, self._totals = None, None, {}
        self._fill("", free_avatar(self._people))
        self.ui.focus(self._name)

    def _fill(self, name: str, avatar: int) -> None:
        self._avatar = avatar
        self._name.set_text(name)
        self._typed(name)

    def _typed(self, name: str) -> None:
        self._problem, self._name.faulty = "", False
        person = self.editing
        if person is None:
            first = Offer("Cancel", "", palette.PLAIN, partial(self._show, self.club.profile))
            last = Offer("Add", "", palette.RAISE, self._save, 2)
        elif name != person.name:
            first = Offer("Cancel", "", palette.PLAIN, partial(self._show, person))
            last = Offer("Rename", "", palette.RAISE, self._save, 2)
        else:
            first = Offer("Delete", "", palette.FOLD, partial(self._ask_to_delete, person))
            last = Offer(
                f"Play as {name}", "", palette.RAISE, partial(self._play_as, self._people.index(person)), 2
            )
        self._bar.offer([first, last], person)

    def _set_avatar(self, avatar: int) -> None:
        self._avatar = avatar
        if self.editing:
            self.editing = self.club.edit_profile(self.editing.id, avatar=avatar)
            self._people = self.club.profiles
            self._typed(self._name.text)

    def _save(self) -> None:
        name, person = self._name.text, self.editing
        try:
            saved = (
                self.club.edit_profile(person.id, name=name)
                if person
                else self.club.add_profile(name, self._avatar)
            )
        except InputError as error:
            self._problem, self._name.faulty = str(error), True
        else:
            self._show(saved)
            self.ui.focus(self._list)

    def _play_as(self, row: int) -> None:
        self.club.switch_profile(self._people[row].id)
        self.back()

    def _ask_to_delete(self, person: Profile) -> None:
        hands = counted(sum(totals.hands for totals in self._totals.values()), "hand")
        body = f"Its open tables, its bankroll and its history of {hands} go too. This cannot be undone."
        offers = [
            dismiss("Keep"),
            Offer("Delete", Shortcut.DISCARD, palette.FOLD, partial(self._delete, person)),
        ]
        self.app.stack.push(Dialog(self.app, f"Delete the profile {person.name}?", body, offers))

    def _delete(self, person: Profile) -> None:
        try:
            self.club.delete_profile(person.id)
        except InputError as error:
            tell(self.app, "The profile was not deleted", str(error))
        else:
            self._show(self.club.profile)

    def _paint_person(self, canvas: Canvas, row: int, area: FRect) -> None:
        person, right = self._people[row], area.right
        draw_avatar(canvas, person.avatar, (area.left + 40, area.centery), 54)
        if person.id == self.club.profile.id:
            at = right - 14, area.centery
            right = canvas.pill(
                "PLAYING", at, Box(palette.BRASS), palette.ON_BRASS, fonts.BADGE, "right"
            ).left
        canvas.text(person.name, (area.left + 82, area.centery), fonts.serif(23), fit=right - area.left - 94)
