"""Who sits where between hands: chairs, stacks, buy-ins and the button."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.home.rules import MAX_SEATS

_PEEK_KEYS = tuple("1234567890")
_SPREADS = {
    2: (0, 4),
    3: (0, 3, 5),
    4: (0, 2, 4, 6),
    5: (0, 2, 3, 5, 6),
    6: (0, 1, 3, 4, 5, 7),
    7: (0, 1, 2, 3, 5, 6, 7),
    8: tuple(range(8)),
}


class Player(Struct, frozen=True):
    id: str  # opaque, and the same from hand to hand
    name: str
    avatar: int  # 1 to 12
    level: str | None = None  # a bot's level; None for a person
    character: str | None = None  # whose style a bot plays in

    @property
    def is_person(self) -> bool:
        return self.level is None


class Chair(Struct, frozen=True):
    player: Player
    stack: int
    bought_in: int
    position: int = 0  # clockwise from the bottom of the screen
    sitting_out: bool = False
    peek_key: str = ""  # a person's digit at a shared screen, theirs for the evening
    on_phone: bool = False  # then the screen never shows their cards

    @property
    def net(self) -> int:
        return self.stack - self.bought_in


def spread(count: int) -> tuple[int, ...]:
    """The positions that seat this many players evenly round the table."""
    return _SPREADS[count]


class Seating(Struct, frozen=True):
    """Chairs run clockwise and stay put. A hand's seats count from the dealer's left, so they shift."""

    chairs: tuple[Chair, ...]
    button: int  # a position
    departed: tuple[Chair, ...] = ()  # as they left, so that the evening still adds up

    @classmethod
    def of(cls, players: Sequence[Player], buy_in: int, button: int = 0) -> Self:
        places = zip(players, spread(len(players)), strict=True)
        chairs = tuple(Chair(player, buy_in, buy_in, position) for player, position in places)
        return cls(chairs, button).with_peek_keys()

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chair.player for chair in self.chairs)

    @property
    def everyone(self) -> dict[str, Chair]:
        """By player, those who have left too."""
        return {chair.player.id: chair for chair in (*self.chairs, *self.departed)}

    @property
    def free_positions(self) -> tuple[int, ...]:
        """The roomiest first."""
        taken = [chair.position for chair in self.chairs]

        def room(position: int) -> int:
            return min(min((position - other) % MAX_SEATS, (other - position) % MAX_SEATS) for other in taken)

        free = (position for position in range(MAX_SEATS) if position not in taken)
        return tuple(sorted(free, key=room, reverse=True))

    def seats(self, player_id: str) -> bool:
        return any(chair.player.id == player_id for chair in self.chairs)

    def round_the_table(self) -> list[Chair]:
        """From the dealer's left round to the dealer."""
        return sorted(self.chairs, key=lambda chair: chair.position <= self.button)

    def in_seat_order(self, *, absent_too: bool = False) -> tuple[Chair, ...]:
        """The chairs that are dealt in."""
        chairs = self.round_the_table()
        return tuple(chair for chair in chairs if chair.stack and (absent_too or not chair.sitting_out))

    def chair_of(self, player_id: str) -> Chair:
        return self.everyone[player_id]

    def player(self, player_id: str) -> Player:
        return self.chair_of(player_id).player

    def with_button_moved(self, *, absent_too: bool = False) -> Self:
        return replace(self, button=self.in_seat_order(absent_too=absent_too)[0].position)

    def with_button_moved_back(self) -> Self:
        """So that the last dealer is the next."""
        return replace(self, button=(self.button - 1) % MAX_SEATS)

    def with_chair(self, player_id: str, **changes: object) -> Self:
        chairs = (
            replace(chair, **changes) if chair.player.id == player_id else chair for chair in self.chairs
        )
        return replace(self, chairs=tuple(chairs))

    def with_stacks(self, stacks: Mapping[str, int]) -> Self:
        chairs = (replace(chair, stack=stacks.get(chair.player.id, chair.stack)) for chair in self.chairs)
        return replace(self, chairs=tuple(chairs))

    def with_rebuy(self, player_id: str, amount: int) -> Self:
        chair = self.chair_of(player_id)
        return self.with_chair(
            player_id, stack=chair.stack + amount, bought_in=chair.bought_in + amount, sitting_out=False
        )

    def with_moved(self, player_id: str, position: int) -> Self:
        """Whoever sits there changes places with them."""
        old = self.chair_of(player_id).position
        swapped = {old: position, position: old}
        chairs = (replace(each, position=swapped.get(each.position, each.position)) for each in self.chairs)
        return replace(self, chairs=_clockwise(chairs))

    def without(self, player_id: str) -> Self:
        gone = self.chair_of(player_id)
        staying = tuple(chair for chair in self.chairs if chair is not gone)
        return replace(self, chairs=staying, departed=(*self.departed, gone))

    def position_for(self, player_id: str) -> int:
        """Where they sat before if that is free, or else the roomiest position."""
        before, free = self.everyone.get(player_id), self.free_positions
        return before.position if before and before.position in free else free[0]

    def joined_by(self, player: Player, buy_in: int, position: int | None = None) -> Self:
        """One who left comes back with the same chips, and `buy_in` more."""
        before = self.everyone.get(player.id, Chair(player, 0, 0))
        position = self.position_for(player.id) if position is None else position
        key = "" if any(chair.peek_key == before.peek_key for chair in self.chairs) else before.peek_key
        chair = Chair(player, before.stack + buy_in, before.bought_in + buy_in, position, peek_key=key)
        departed = tuple(each for each in self.departed if each is not before)
        return replace(self, chairs=_clockwise((*self.chairs, chair)), departed=departed).with_peek_keys()

    def with_keys_by_position(self) -> Self:
        """The first release saved no peek keys, and gave each person their position's number."""
        chairs = (
            replace(chair, peek_key=chair.peek_key or str(chair.position + 1) * chair.player.is_person)
            for chair in self.chairs
        )
        return replace(self, chairs=tuple(chairs))

    def with_peek_keys(self) -> Self:
        """Each person without a key gets the digit in their name, or else one that suggests nobody."""
        seating = self
        keyless = [
            player for player in self.players if player.is_person and not self.chair_of(player.id).peek_key
        ]
        for person in sorted(keyless, key=lambda person: not _digit_in(person)):
            held = [chair.peek_key for chair in seating.chairs]
            kept = [chair.peek_key for chair in seating.departed]
            named = [_digit_in(player) for player in seating.players]
            _, key = min(
                ((key in kept, key != _digit_in(person), key in named, order), key)
                for order, key in enumerate(_PEEK_KEYS)
                if key not in held
            )
            seating = seating.with_chair(person.id, peek_key=key)
        return seating


def _clockwise(chairs: Iterable[Chair]) -> tuple[Chair, ...]:
    return tuple(sorted(chairs, key=lambda chair: chair.position))


def _digit_in(player: Player) -> str:
    """The 3 of `Player 3`."""
    return "".join(re.findall(r"(?<![0-9])[0-9]$", player.name))
