"""A game night with phones on. It lives on the game's thread, and the window's loop polls it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial

from msgspec import Struct

from game.errors import InputError
from game.home.rules import MAX_SEATS
from game.home.seating import Player
from game.phones import presenting, screens
from game.phones.addresses import USUAL_PORT, Address
from game.phones.door import Door, Guest, new_code
from game.phones.link import Link
from game.phones.listener import Listener
from game.phones.messages import Ask, Enter, Objection, Play, Refused, Resume, refusal
from game.play import commands, wording
from game.play.club import Club
from game.play.commands import HOST, Refusal
from game.play.home import HomeTable
from game.play.ledger import LedgerEvening
from game.records.profiles import AVATARS, FIRST_PROFILE
from game.records.tables import TableKind

_SETTING = "phones"


class _SavedNight(Struct, frozen=True):
    """So that after a restart every phone finds the same address, code and seat."""

    address: Address | None = None
    code: str = ""
    hashes: dict[str, str] = {}


class PhoneNight:
    def __init__(self, club: Club, table: HomeTable | None = None, players: Sequence[Player] = ()) -> None:
        """Before there is a `table`, `players` are those who have gathered for it. Nothing listens yet."""
        kept = club.setting(_SETTING, _SavedNight())
        self.table = table
        self._club, self._last_address = club, kept.address
        self._listener: Listener | None = None
        self._sent: dict[Link, object] = {}  # what each one's screen was made from
        chairs = (*table.seating.everyone.values(), *table.evening.waiting) if table else ()
        holders = {chair.player.id for chair in chairs if chair.on_phone}
        hashes = {player_id: hashed for player_id, hashed in kept.hashes.items() if player_id in holders}
        self._door = Door((table and kept.code) or new_code(), hashes)
        self.gathered = list(players)  # until there is a table

    @property
    def address(self) -> Address | None:
        return self._listener.address if self._listener else None

    @property
    def code(self) -> str:
        return self._door.code

    @property
    def url(self) -> str:
        return f"http://{self.address}/#{self.code}"

    @property
    def waiting(self) -> list[Guest]:
        return list(self._door.waiting.values())

    @property
    def players(self) -> list[Player]:
        """Those who wait for the next hand come last."""
        if not self.table:
            return list(self.gathered)
        return [*self.table.seating.players, *(chair.player for chair in self.table.evening.waiting)]

    @property
    def away(self) -> frozenset[str]:
        return frozenset(self._door.hashes.keys() - self._door.seated.values())

    def is_on_phone(self, player_id: str) -> bool:
        return player_id in self._door.hashes

    def listen(self, address: Address) -> None:
        """In place of any other address, which stays if this one is refused."""
        if address == self.address:
            return
        listener = self._listener_at_the_last_port(address) or Listener(address)
        self.close()
        self._listener, self._last_address = listener, listener.address
        self._keep()

    def listen_on_one_of(self, hosts: Sequence[str], *, or_the_last: bool = True) -> None:
        """At the last address if that is still this computer's, so that phones find it again."""
        last = self._last_address
        tries = [last] if last and (last.host in hosts or (or_the_last and self._door.hashes)) else []
        tries += [Address(host, port) for host in hosts for port in (USUAL_PORT, 0)]
        error = InputError("This computer is on no private network. Join the Wi-Fi that the phones use.")
        for address in tries:
            try:
                return self.listen(address)
            except InputError as refused:
                error = refused
        raise error

    def close(self) -> None:
        """Stop listening. Seats stay with their phones, for when the table is opened again."""
        if self._listener:
            self._listener.close()
        self._listener, self._sent = None, {}
        self._door = Door(self.code, self._door.hashes)

    def turn_off(self) -> None:
        """Every seat comes back to the screen."""
        for player_id in list(self._door.hashes):
            self.move_to_screen(player_id)
        self.close()

    def namesake(self, guest: Guest) -> Player | None:
        """The seated player or the profile that letting this guest in would hand them. The host is told."""
        seated = (player for player in self.players if player.name.casefold() == guest.name.casefold())
        return next(seated, None) or self._club.person_named(guest.name)

    def objection_to(self, guest: Guest) -> str:
        """Why they cannot be let in, in words, or nothing."""
        namesake = self.namesake(guest)
        if namesake and not namesake.is_person:
            return "A bot at this table has that name."
        if namesake in self.players:
            return ""
        if len(self.players) >= MAX_SEATS:
            return wording.REFUSALS[Refusal.TABLE_FULL]
        evening = self.table.evening if self.table else None
        returns = evening and namesake and evening.is_freeze_out and namesake.id in evening.seating.everyone
        if evening and (returns or not evening.open_to_newcomers):
            return wording.REFUSALS[Refusal.ENTRY_CLOSED]
        return ""

    def let_in(self, guest: Guest) -> Player:
        if objection := self.objection_to(guest):
            raise InputError(objection)
        namesake = self.namesake(guest)
        has_seat = namesake in self.players
        player = self._club.enroll(namesake if namesake and has_seat else Player("", guest.name, guest.face))
        if has_seat:
            self.gathered = [player if each == namesake else each for each in self.gathered]
        elif not self.table:
            self.gathered.append(player)
        elif refused := self._tell_table(commands.Join(player, on_phone=True)):
            raise InputError(wording.REFUSALS[refused])
        token = self._door.let_in(guest, player.id)
        self._keep()
        self._door.welcome(guest, token)
        return player

    def turn_away(self, guest: Guest) -> None:
        self._door.turn_away(guest)

    def move_to_screen(self, player_id: str) -> None:
        self._door.revoke(player_id)
        self._keep()
        self._match_chairs_to_tokens()

    def start(self, table: HomeTable) -> None:
        self.table, self.gathered = table, []
        self._keep()
        self._match_chairs_to_tokens()

    def poll(self, four_color: bool = False, *, paused: bool = False) -> bool:
        """Answer the phones and bring their screens up to date. Says whether any was heard from.

        While the screen is not showing the table, it is `paused`, and a phone can only look at its cards.
        """
        heard = list(self._listener.heard()) if self._listener else []
        for link, message in heard:
            if message is None:
                self._door.forget(link)
                self._sent.pop(link, None)
            elif isinstance(message, Play):
                self._play(link, message, paused)
            elif isinstance(message, Enter | Ask | Resume):
                self._sent.pop(link, None)
                self._door.hear(link, message, self._faces_taken)
        self._match_chairs_to_tokens()
        if self._listener:
            self._show_screens(four_color, paused)
        return bool(heard)

    @property
    def _is_over(self) -> bool:
        return bool(self.table) and self._club.resume_home(TableKind.GAME_NIGHT) is not self.table

    @cached_property
    def _settling(self) -> LedgerEvening | None:
        """Once the table has closed. One at which no hand was finished is not in the ledger."""
        latest = self._club.ledger.latest()
        is_this_one = latest and self.table and latest.tables[-1].evening == self.table.evening
        return latest if is_this_one else None

    def _listener_at_the_last_port(self, address: Address) -> Listener | None:
        """Where any port will do, the one at which seated phones are looking is best."""
        last = self._last_address
        if not address.port and last and last.host == address.host and self._door.hashes:
            with suppress(InputError):
                return Listener(last)
        return None

    def _play(self, link: Link, message: Play, paused: bool) -> None:
        is_a_look = isinstance(message.command, commands.Peek)
        if link not in self._door.seated:
            link.send(refusal(Objection.NO_SEAT))
            return
        if paused and not is_a_look:
            link.send(refusal(Objection.PAUSED))
            return
        refused: Refusal | None = Refusal.NOT_NOW
        if self.table and not self._is_over:
            refused = self.table.send(self._door.seated[link], message.revision, message.command)
        if refused and not is_a_look:
            link.send(Refused(refused, wording.REFUSALS[refused]))

    def _tell_table(self, command: commands.HostCommand) -> Refusal | None:
        assert self.table is not None
        return self.table.send(HOST, self.table.snapshot().revision, command)

    def _match_chairs_to_tokens(self) -> None:
        if not self.table or self._is_over:
            return
        for chair in self.table.seating.chairs:
            if chair.on_phone != self.is_on_phone(chair.player.id):
                self._tell_table(commands.UsePhone(chair.player.id, not chair.on_phone))

    def _faces_taken(self, name: str = "") -> tuple[int, ...]:
        """A guest who is taking their own seat keeps its face, whichever they chose."""
        if any(player.name.casefold() == name.casefold() for player in self.players):
            return ()
        faces = {*(player.avatar for player in self.players), *(guest.face for guest in self.waiting)}
        return tuple(sorted(faces)) if len(faces) < len(AVATARS) else ()

    def _show_screens(self, four_color: bool, paused: bool) -> None:
        for link in self._door.choosing:
            host = next((each.name for each in self.players if each == self._club.profile.player), "")
            self._show(link, screens.Joining, "" if host == FIRST_PROFILE.name else host, self._faces_taken())
        for link, guest in self._door.waiting.items():
            self._show(
                link, screens.Waiting, screens.Person(guest.name, guest.face), "The host will let you in."
            )
        table, away, is_over = self.table, self.away, self._is_over
        for link, me in self._door.seated.items():
            if table and is_over:
                self._show(link, presenting.ended, table.evening, me, self._settling)
            elif table and table.seating.seats(me):
                self._show(link, presenting.seated, table.snapshot(me), me, away, four_color, paused)
            else:
                self._show(link, screens.Waiting, *self._without_a_seat(me))

    def _without_a_seat(self, me: str) -> tuple[screens.Person, str, bool]:
        for player in self.players:
            if player.id == me:
                words = (
                    "You will be dealt the next hand." if self.table else "You’re in. Waiting for the deal."
                )
                return screens.Person(player.name, player.avatar), words, False
        assert self.table is not None
        evening = self.table.evening
        if not (chair := evening.seating.everyone.get(me)):
            return screens.Person("", 0), "The freeze-out was decided before you were dealt in.", False
        person = screens.Person(chair.player.name, chair.player.avatar)
        return person, "You have left. Who pays whom will show here.", not evening.is_freeze_out

    def _show(self, link: Link, make: Callable[..., screens.Screen], *facts: object) -> None:
        if self._sent.get(link) != (make, facts):
            self._sent[link] = make, facts
            link.send(partial(make, *facts))

    def _keep(self) -> None:
        """Not before the start: the host may yet go back to an open game night, and its phones."""
        if self.table:
            self._club.set_setting(_SETTING, _SavedNight(self._last_address, self.code, self._door.hashes))
