"""The lobby: how to join, who has, and who is waiting to be let in."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.errors import InputError
from game.home import wording
from game.home.seating import Player
from game.money import short_dollars
from game.names import parse_name
from game.phones.addresses import Address
from game.phones.door import Guest
from game.phones.night import PhoneNight
from game.play.hosting import objection_to_gathering
from game.play.plan import Plan, has_no_name_yet, next_bot, with_own_face
from game.play.wording import REFUSALS
from game.plurals import counted
from game.records.profiles import free_avatar
from game.records.tables import TableKind
from scenes.lobby import seats
from scenes.lobby.joining import WARNING, join_panel, trouble_panel
from scenes.lobby.overlays import FillSeat, Troubleshooting
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, tell, telling_refusal
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.room import draw_room
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.stage.sound import Sound
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Button
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Name, Paragraph, Text, note, portrait

_JUST_JOINED_SECONDS = 6.0


class LobbyScene(FormScene):
    keeps_phones = True
    area = FRect(48, 40, 1504, 820)

    def __init__(self, app: App, plan: Plan | None = None, address: Address | None = None) -> None:
        """It gathers players for `plan`. Without one it serves the open game night, or plans the next."""
        super().__init__(app)
        club = app.club
        table = None if plan else club.resume_home(TableKind.GAME_NIGHT)
        self._plan = table.plan if table else plan or club.next_plan(TableKind.GAME_NIGHT)
        self._is_over_a_table = bool(table) and any(each.keeps_phones for each in app.stack.scenes)
        if not (app.phones and table and app.phones.table is table):
            named = [each for each in self._plan.players if not (table or has_no_name_yet(each))]
            app.use_phones(PhoneNight(club, table, named))
        assert app.phones is not None
        self.phones = app.phones
        if address:
            self.phones.listen(address)
        if table and not self._is_over_a_table:
            table.pace(table.cursor)  # nothing is shown here, so no phone may get further
        self._just_joined: dict[str, float] = {}
        self._at_the_door: Guest | None = None
        self._problem, self._knocks = "", 0
        self._listen()
        self.form.arrange(app.canvas)
        for index, spot in enumerate(seats.SPOTS):
            Button(self.ui, seats.reach(spot), f"Seat {index + 1}", partial(self._choose_seat, index))

    def advance(self, seconds: float) -> bool:
        if len(self.phones.waiting) > self._knocks:
            self.app.speaker.play(Sound.YOUR_TURN)
        self._knocks, fresh = len(self.phones.waiting), len(self._just_joined)
        self._just_joined = {who: left - seconds for who, left in self._just_joined.items() if left > seconds}
        return fresh != len(self._just_joined)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas, seats.TABLE)
        plan, (x, y) = self._plan, seats.CENTER
        heading = "THE TABLE IS PAUSED" if self.phones.table else "TONIGHT"
        canvas.text(heading, (x, y - 40), fonts.bold(20, 2), palette.MONEY, "center")
        canvas.text(plan.title, (x, y), fonts.serif(44), align="center", fit=520)
        games = [counted(len(plan.options.games), "game")] * bool(plan.options.games)
        entry = short_dollars(plan.entry)
        cost = f"{entry} freeze-out" if plan.options.freeze_out else f"{short_dollars(plan.buy_in)} each"
        terms = " · ".join((*games, wording.betting_limit(plan.rules), cost))
        canvas.text(terms, (x, y + 42), fonts.regular(25), palette.ON_FELT, "center", fit=540)
        taken = [*map(self._seat_of, self.phones.players), *map(_waiting_seat, self.phones.waiting)]
        for index, spot in enumerate(seats.SPOTS):
            if index < len(taken):
                seats.draw_seat(canvas, taken[index], spot)
            else:
                seats.draw_open_seat(canvas, spot, can_fill=not self.phones.table)
        self.form.draw(canvas)

    @property
    def _has_two_people(self) -> bool:
        return sum(player.is_person for player in self.phones.players) > 1

    def _seat_of(self, player: Player) -> seats.LobbySeat:
        seat = partial(seats.LobbySeat, player.name, player.avatar)
        if not self.phones.is_on_phone(player.id):
            return seat(f"Bot · {player.level.title()}" if player.level else "At this screen")
        if player.id in self.phones.away:
            return seat("Away", palette.BAD, has_phone=True)
        if player.id in self._just_joined:
            return seat("Just joined", palette.GOOD, has_phone=True)
        return seat("Ready", has_phone=True)

    def content(self) -> Part:
        form, phones = self.form, self.phones
        if phones.address:
            joining = join_panel(phones.url, str(phones.address), phones.code)
        else:
            joining = trouble_panel(self._problem, form.button("Try again", self._listen).tall(60))
        counts = (
            f"{len(phones.players)} seated",
            phones.waiting and f"{len(phones.waiting)} waiting",
            counted(max(0, len(seats.SPOTS) - len(phones.players) - len(phones.waiting)), "seat") + " open",
        )
        header = Row(
            Drawn(lambda canvas, area: canvas.picture("emblem", area)).wide(56).tall(75),
            Column(
                Text("Game night", fonts.serif(44)).tall(48),
                Text(" · ".join(each for each in counts if each), fonts.regular(24), palette.SECONDARY),
                gap=0,
            ).share(),
            None if phones.table else form.button("Game and stakes", self._change_plan, "settings"),
            form.button("Trouble?", self._troubleshoot, "help", (Shortcut.HELP,)),
            form.icon("close", "Close", self.back),
        )
        going_on = form.action(self._going_on()).wide(260).tall(94)
        footer = Row(self._door().share(), going_on, gap=20).tall(94)
        return Row(joining.wide(500), Column(header, Space(), footer).share(), gap=42)

    def _door(self) -> Part:
        if not (waiting := self.phones.waiting):
            words = "Guests who scan the code will ask to join here."
            if not (self._has_two_people or self.phones.table):
                words = "A game night needs two people. Scan, or fill a seat."
            warning = Paragraph(WARNING, fonts.regular(17), palette.SECONDARY)
            hint = Column(Text(words, fonts.semibold(24)), warning, gap=2)
            return Boxed(Row(hint.share()), PANEL, (8, 22))
        guest, form = waiting[0], self.form
        objection, namesake = self.phones.objection_to(guest), self.phones.namesake(guest)
        if namesake in self.phones.players:
            outcome = "This phone would get that player’s seat and cards."
        else:
            outcome = "They would play on the profile of that name." if namesake else "They are new here."
        asking = Column(
            Name(f"{guest.name} wants to join", fonts.semibold(25)),
            note(
                objection or outcome,
                palette.BAD if objection else palette.MONEY if namesake else palette.SECONDARY,
            ),
            gap=0,
        )
        turn_away = Offer("Not now", Shortcut.TURN_AWAY, palette.PLAIN, partial(self.phones.turn_away, guest))
        let_in = Offer(
            "Let in", Shortcut.LET_IN, palette.CALL, None if objection else partial(self._let_in, guest)
        )
        buttons = [form.action(offer).wide(126) for offer in (turn_away, let_in)]
        if guest != self._at_the_door:  # a press meant for the guest before must not answer this one
            self._at_the_door = guest
            buttons[1].control.ignore_presses(0.6)
        row = Row(portrait(guest.face, 64), asking.share(), *buttons, gap=10)
        return Boxed(row, PANEL._replace(edge=palette.BRASS, edge_width=2), (8, 12))

    def _going_on(self) -> Offer:
        if self.phones.table:
            return Offer("Back to the table", "Enter", palette.RAISE, self._back_to_table)
        ready = self._has_two_people
        label = f"Start with {len(self.phones.players)}" if ready else "Start"
        return Offer(label, "Enter", palette.RAISE, self._start if ready else None)

    def _listen(self) -> None:
        try:
            if not self.phones.address:
                self.phones.listen_on_one_of(self.app.find_hosts())
        except InputError as error:
            self._problem = str(error)

    def _let_in(self, guest: Guest) -> None:
        with telling_refusal(self.app, "They cannot join"):
            self._just_joined[self.phones.let_in(guest).id] = _JUST_JOINED_SECONDS

    def _choose_seat(self, index: int) -> None:
        phones = self.phones
        if index >= len(phones.players):
            if not phones.table:
                self.app.stack.push(FillSeat(self.app, self._seat_person, self._seat_bot))
            return
        player, offers = phones.players[index], [dismiss()]
        body = "To move this seat to a phone, join from it with this name." if player.is_person else "A bot."
        if phones.is_on_phone(player.id):
            body = "If the seat comes to this screen, its phone can no longer see or play it."
            move = partial(phones.move_to_screen, player.id)
            offers.append(Offer("To this screen", Shortcut.TO_SCREEN, palette.RAISE, move, 1.4))
        if not phones.table:
            offers.append(Offer("Remove", Shortcut.REPLACE, palette.FOLD, partial(self._remove, player)))
        if offers[1:]:
            ask(self.app, player.name, body, offers)
        else:
            tell(self.app, player.name, body)

    def _remove(self, player: Player) -> None:
        self.phones.move_to_screen(player.id)
        self.phones.gathered = [each for each in self.phones.gathered if each != player]

    def _seat_person(self, typed: str) -> None:
        name, players = parse_name(typed), self.phones.players
        person = self.app.club.person_named(name) or Player(name, name, free_avatar(players))
        self._gather(with_own_face(person, players))

    def _seat_bot(self) -> None:
        self._gather(next_bot(self.phones.players))

    def _gather(self, player: Player) -> None:
        if refused := objection_to_gathering(self.phones.gathered, player):
            raise InputError(REFUSALS[refused])
        self.phones.gathered.append(player)

    def _change_plan(self) -> None:
        self.app.open(to.Setup(TableKind.GAME_NIGHT, self._plan, partial(setattr, self, "_plan")))

    def _troubleshoot(self) -> None:
        def move(hosts: Sequence[str]) -> None:
            self.phones.listen_on_one_of(hosts, or_the_last=False)

        self.app.stack.push(Troubleshooting(self.app, self.phones.address, move, self._turn_off))

    def _turn_off(self) -> None:
        self.phones.turn_off()
        self.app.use_phones(None)
        self._back_to_table() if self.phones.table else self.app.stack.pop()

    def _back_to_table(self) -> None:
        if self._is_over_a_table or not self.phones.table:
            self.app.stack.pop()
        else:
            self.app.switch_to(to.Home(self.phones.table))

    def _start(self) -> None:
        club = self.app.club
        try:
            plan = replace(self._plan, players=tuple(self.phones.players))
        except InputError as error:
            tell(self.app, "This table cannot start", str(error))
            return
        club.close_table(plan.kind)
        self.phones.start(table := club.start_home(plan))
        self.app.switch_to(to.Home(table))


def _waiting_seat(guest: Guest) -> seats.LobbySeat:
    return seats.LobbySeat(guest.name, guest.face, "Waiting", palette.MONEY, has_phone=True, is_waiting=True)
