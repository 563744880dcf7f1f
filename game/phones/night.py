"""A game night with phones on. It lives on the game's thread, and the window's loop polls it."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial

from game.errors import InputError
from game.home.seating import Player
from game.phones import presenting, screens
from game.phones.addresses import USUAL_PORT, Address
from game.phones.door import Door, Guest, new_code
from game.phones.link import Link
from game.phones.listener import Listener
from game.phones.messages import Ask, Enter, Objection, Play, Refused, Resume, refusal
from game.phones.saving import SavedNight, save_night, saved_night
from game.play import commands, hosting, wording
from game.play.club import Club
from game.play.commands import HOST, Refusal
from game.play.home import HomeTable
from game.play.ledger import LedgerEvening
from game.records.profiles import AVATARS, FIRST_PROFILE
from game.records.tables import TableKind


class PhoneNight:
    def __init__(self, club: Club, table: HomeTable | None = None, players: Sequence[Player] = ()) -> None:
        """Before there is a `table`, `players` are those who have gathered for it. Nothing listens yet."""
        saved = saved_night(club, table)
        self.table = table
        self._club, self._last_address = club, saved.address
        self._listener: Listener | None = None
        self._sent: dict[Link, object] = {}  # what each one's screen was made from
        self._door = Door(saved.code or new_code(), saved.hashes)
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
        self._listen([address], last_if_on=() if address.port else [address.host])

    def listen_on_one_of(self, hosts: Sequence[str], *, or_the_last: bool = True) -> None:
        """With `or_the_last`, phones that hold seats are waited for where they were, on any host."""
        last = [self._last_address.host] if self._last_address and or_the_last and self._door.hashes else []
        tries = [Address(host, port) for host in hosts for port in (USUAL_PORT, 0)]
        self._listen(tries, last_if_on=[*hosts, *last])

    def close(self) -> None:
        """Stop listening. Seats stay with their phones, for when this table or the next is opened."""
        if self._listener:
            self._listener.close()
            self._save()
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
        if namesake and namesake.is_person and namesake in self.players:
            return ""
        # Only letting them in makes a newcomer's profile, so until then any unused id will do.
        newcomer = namesake if namesake and namesake.is_person else Player("guest", guest.name, guest.face)
        if self.table:
            joining = commands.Join(newcomer, on_phone=True)
            refused = hosting.objection_to_joining(self.table.snapshot().evening, joining)
        else:
            refused = hosting.objection_to_gathering(self.gathered, newcomer)
        return wording.REFUSALS[refused] if refused else ""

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
        self._save()
        self._door.welcome(guest, token)
        return player

    def turn_away(self, guest: Guest) -> None:
        self._door.turn_away(guest)

    def move_to_screen(self, player_id: str) -> None:
        self._door.revoke(player_id)
        self._save()
        self._match_chairs_to_tokens()

    def start(self, table: HomeTable) -> None:
        self.table, self.gathered = table, []
        for player_id in [each for each in self._door.hashes if not table.seating.seats(each)]:
            self._door.revoke(player_id)
        self._save()
        self._match_chairs_to_tokens()

    def hear(self, *, paused: bool = False) -> bool:
        """Do what the phones have asked. Says whether any was heard from.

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
                if not self.table and link in self._door.seated:
                    self._gather_again(self._door.seated[link])
        self._match_chairs_to_tokens()
        return bool(heard)

    def answer(self, four_color: bool = False, *, paused: bool = False) -> None:
        """Bring their screens up to date. Call it after drawing, or wording them holds up the frame."""
        if self._listener:
            self._show_screens(four_color, paused)
            self._listener.tray.hand_over()

    @property
    def _is_over(self) -> bool:
        return bool(self.table) and self._club.resume_home(TableKind.GAME_NIGHT) is not self.table

    @cached_property
    def _settling(self) -> LedgerEvening | None:
        """Once the table has closed. One at which no hand was finished is not in the ledger."""
        latest = self._club.ledger.latest()
        is_this_one = latest and self.table and latest.tables[-1].evening == self.table.evening
        return latest if is_this_one else None

    def _listen(self, tries: Sequence[Address], last_if_on: Collection[str]) -> None:
        """At the first that is free. The last address goes before them, since phones look there."""
        last = self._last_address
        error = InputError("This computer is on no private network. Join the Wi-Fi that the phones use.")
        for address in (last, *tries) if last and last.host in last_if_on else tries:
            if address == self.address:
                return
            try:
                listener = Listener(address)
            except InputError as refused:
                error = refused
                continue
            self.close()
            self._listener, self._last_address = listener, listener.address
            self._save()
            return
        raise error

    def _gather_again(self, player_id: str) -> None:
        if any(each.id == player_id for each in self.gathered):
            return
        guest = next(profile.player for profile in self._club.profiles if profile.player.id == player_id)
        if gathered := hosting.gather_again(self.gathered, guest):
            self.gathered = gathered
        else:
            self.move_to_screen(player_id)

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
            elif table:
                self._show(link, presenting.without_a_seat, table.evening, me)
            else:
                self._show(link, presenting.gathered, next(each for each in self.gathered if each.id == me))

    def _show(self, link: Link, make: Callable[..., screens.Screen], *facts: object) -> None:
        if self._sent.get(link) != (make, facts):
            self._sent[link] = make, facts
            link.send(partial(make, *facts))

    def _save(self) -> None:
        save_night(self._club, self.table, SavedNight(self._last_address, self.code, self._door.hashes))
