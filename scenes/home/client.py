"""The window as a client of a running table. It speaks for the host, and for the people at the screen."""

from collections.abc import Callable

from game.home.seating import Chair, Player
from game.play.commands import HOST, Command, Refusal
from game.play.home import HomeTable
from game.play.snapshot import May, Snapshot


class Client:
    def __init__(self, table: HomeTable, changed: Callable[[], object]) -> None:
        self.table, self._changed = table, changed
        self._sorted: tuple[object, list[Chair]] = None, []  # with the seating that they are of

    @property
    def seen(self) -> Snapshot:
        """What the host, or any onlooker, is told."""
        return self.table.snapshot(HOST)

    @property
    def people(self) -> list[Player]:
        """Those at this screen, from the dealer's left."""
        return [chair.player for chair in self._chairs if not chair.on_phone]

    @property
    def awaited_on_phones(self) -> list[Player]:
        people = (chair.player for chair in self._chairs if chair.on_phone and not chair.sitting_out)
        return [person for person in people if (may := self.seen_by(person).may).decide or may.call_game]

    @property
    def _chairs(self) -> list[Chair]:
        """People's."""
        seating = self.table.seating
        if seating is not self._sorted[0]:
            self._sorted = seating, [chair for chair in seating.round_the_table() if chair.player.is_person]
        return self._sorted[1]

    def seen_by(self, person: Player) -> Snapshot:
        return self.table.snapshot(person.id)

    def who(self, wanted: Callable[[May], object]) -> Player | None:
        """The first person at this screen who may do something."""
        return next((person for person in self.people if wanted(self.seen_by(person).may)), None)

    def send(self, command: Command, person: Player | None = None) -> Refusal | None:
        """From the host, unless a person is named."""
        sender = person.id if person else HOST
        refusal = self.table.send(sender, self.table.snapshot(sender).revision, command)
        self._changed()
        return refusal
