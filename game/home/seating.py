"""Who sits where between hands: chairs, stacks, buy-ins and the button."""

from collections.abc import Mapping, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.errors import InputError
from game.home.rules import MAX_SEATS, MIN_SEATS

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
        return cls(tuple(Chair(player, buy_in, buy_in, position) for player, position in places), button)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chair.player for chair in self.chairs)

    def in_seat_order(self) -> tuple[Chair, ...]:
        """The chairs that are dealt in, from the dealer's left round to the dealer."""
        playing = (chair for chair in self.chairs if chair.stack and not chair.sitting_out)
        return tuple(sorted(playing, key=lambda chair: chair.position <= self.button))

    def chair_of(self, player_id: str) -> Chair:
        return next(chair for chair in self.chairs if chair.player.id == player_id)

    def with_button_moved(self) -> Self:
        return replace(self, button=self.in_seat_order()[0].position)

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

    def without(self, player_id: str) -> Self:
        if len(self.chairs) <= MIN_SEATS:
            raise InputError(f"A table needs {MIN_SEATS} players.")
        gone = self.chair_of(player_id)
        staying = tuple(chair for chair in self.chairs if chair is not gone)
        return replace(self, chairs=staying, departed=(*self.departed, gone))

    def joined_by(self, player: Player, buy_in: int) -> Self:
        """The newcomer takes the roomiest free position. One who left comes back with the same chips."""
        if any(
            other.id == player.id or other.name.casefold() == player.name.casefold() for other in self.players
        ):
            raise InputError(f"{player.name} already has a seat.")
        taken = [chair.position for chair in self.chairs]
        if len(taken) == MAX_SEATS:
            raise InputError(f"All {MAX_SEATS} seats are taken.")

        def room(position: int) -> int:
            return min(min((position - other) % MAX_SEATS, (other - position) % MAX_SEATS) for other in taken)

        before = next((chair for chair in self.departed if chair.player.id == player.id), None)
        money = (before.stack, before.bought_in) if before else (buy_in, buy_in)
        chairs = (*self.chairs, Chair(player, *money, max(range(MAX_SEATS), key=room)))
        return replace(
            self,
            chairs=tuple(sorted(chairs, key=lambda chair: chair.position)),
            departed=tuple(chair for chair in self.departed if chair is not before),
        )
