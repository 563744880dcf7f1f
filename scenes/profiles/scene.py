"""The people who share the game: switch between them, add, rename and delete."""

from functools import partial

import pygame
from pygame import FRect

from game.errors import InputError
from game.money import signed_dollars
from game.plurals import counted
from game.records.history import GAME_TITLES, Totals
from game.records.profiles import AVATARS, Profile, free_avatar
from game.records.results import Game
from game.records.splits import Selection
from scenes.shell.app import App
from scenes.shell.backups import list_backups
from scenes.shell.dialog import ask, dismiss, telling_refusal
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.plate import draw_avatar
from scenes.stage.shapes import PILL, STRIPE, Box, ring
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import ENTER
from scenes.widgets.field import Field
from scenes.widgets.layout import Boxed, Centered, Column, Drawn, Part, Row, Space, grid
from scenes.widgets.parts import Name, Text, badge, label, labeled, note, panel, portrait

_LIST, _SHOWING, _FACE = "Profiles", 8, 86


class ProfilesScene(PageScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.club = app.club
        self.editing: Profile | None = None  # None while a new one is being made
        self._show(self.club.profile)
        self._restorable = bool(self.club.backups)
        self.form.focus(_LIST)

    def react(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in ENTER and isinstance(self.ui.focused, Field):
            self._save()

    def titles(self) -> tuple[str, str]:
        return "Profiles", "Each has its own tables, bankroll and history"

    def header_content(self) -> Part:
        restore = partial(list_backups, self.app)
        return Row(Space(), self._restorable and self.header.button("Restore backup", restore))

    def content(self) -> Part:
        form, people, person = self.form, self._people, self.editing
        chosen = people.index(person) if person else None
        rows = form.row_list(_LIST, len(people), _SHOWING, self._person, chosen, self._edit, self._play_as)
        listed = panel(
            "Who is playing?", rows, form.button("Add a profile", self._begin_new, "plus").tall(54)
        )
        name = form.field(
            "Name", self._name, self._typed, faulty=bool(self._problem), font=fonts.semibold(23)
        )
        details = panel(
            person.name if person else "New profile",
            labeled("Name", name.tall(52), note(self._problem, palette.BAD)),
            labeled("Avatar", grid(map(self._face, AVATARS), 6), gap=14),
            Space(),
            Row(*(_winnings(*each).share() for each in self._totals.items())),
            form.actions(*self._offers()),
        )
        return Boxed(Row(listed.wide(520), details.share()), padding=(20, 156, 48, 156))

    def _person(self, row: int) -> Part:
        person = self._people[row]
        playing = person.id == self.club.profile.id and badge("PLAYING", palette.BRASS, palette.ON_BRASS)
        name = Name(person.name, fonts.serif(23)).share()
        return Boxed(Row(portrait(person.avatar, 54), name, playing), padding=(0, 14))

    def _face(self, avatar: int) -> Part:
        face = Drawn(partial(_draw_face, avatar, avatar == self._avatar))
        button = self.form.pressable(face, f"Avatar {avatar}", partial(self._set_avatar, avatar), PILL)
        return Centered(button.wide(_FACE).tall(_FACE)).tall(_FACE)

    def _offers(self) -> tuple[Offer, Offer]:
        person = self.editing
        if person and self._name == person.name:
            play = partial(self._play_as, self._people.index(person))
            return (
                Offer("Delete", "", palette.FOLD, partial(self._ask_to_delete, person)),
                Offer(f"Play as {person.name}", "", palette.RAISE, play, 2),
            )
        return (
            Offer("Cancel", "", palette.PLAIN, partial(self._show, person or self.club.profile)),
            Offer("Rename" if person else "Add", "", palette.RAISE, self._save, 2),
        )

    def _show(self, profile: Profile) -> None:
        self._people = self.club.profiles
        self._edit(self._people.index(profile))

    def _edit(self, row: int) -> None:
        self.editing = person = self._people[row]
        self._totals = {
            game: self.club.history(game, profile_id=person.id, selection=Selection()).totals()
            for game in GAME_TITLES
        }
        self._avatar = person.avatar
        self._typed(person.name)

    def _begin_new(self) -> None:
        self.editing, self._totals, self._avatar = None, {}, free_avatar(self._people)
        self._typed("")
        self.form.focus("Name")

    def _typed(self, name: str) -> None:
        self._name, self._problem = name, ""

    def _set_avatar(self, avatar: int) -> None:
        self._avatar = avatar
        if self.editing:
            self.editing = self.club.edit_profile(self.editing.id, avatar=avatar)
            self._people = self.club.profiles

    def _save(self) -> None:
        name, person = self._name, self.editing
        try:
            saved = (
                self.club.edit_profile(person.id, name=name)
                if person
                else self.club.add_profile(name, self._avatar)
            )
        except InputError as error:
            self._problem = str(error)
        else:
            self._show(saved)
            self.form.focus(_LIST)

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
        ask(self.app, f"Delete the profile {person.name}?", body, offers)

    def _delete(self, person: Profile) -> None:
        with telling_refusal(self.app, "The profile was not deleted"):
            self.club.delete_profile(person.id)
            self._show(self.club.profile)


def _draw_face(avatar: int, chosen: bool, canvas: Canvas, area: FRect) -> None:
    draw_avatar(canvas, avatar, area.center, area.w, 0 if chosen else 0.3)
    if chosen:
        canvas.box(area.inflate(10, 10), ring(palette.MONEY, PILL))
        canvas.box(tick := around((area.right - 8, area.bottom - 8), 28, 28), Box(palette.BRASS))
        canvas.icon("check", tick.center, 22, palette.ON_BRASS)


def _winnings(game: Game, totals: Totals) -> Part:
    net = Text(signed_dollars(totals.net), fonts.bold(30), palette.MONEY)
    hands = note(f"in {counted(totals.hands, 'hand')}")
    return Boxed(Column(label(GAME_TITLES[game]), net, hands, gap=2), STRIPE, (14, 18))
