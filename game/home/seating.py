"""Who sits where between hands: chairs, stacks, buy-ins and the button."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace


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


class Seating(Struct, frozen=True):
    """Chairs run clockwise and stay put. A hand's seats count from the dealer's left, so they shift."""

    chairs: tuple[Chair, ...]
    button: int  # a chair

    def in_seat_order(self) -> tuple[Chair, ...]:
        """The chairs with chips, from the dealer's left round to the dealer."""
        left = self.button + 1
        return tuple(chair for chair in self.chairs[left:] + self.chairs[:left] if chair.stack)

    def with_button_moved(self) -> Self:
        return replace(self, button=self.chairs.index(self.in_seat_order()[0]))

    def with_stacks(self, stacks: Mapping[str, int]) -> Self:
        chairs = (replace(chair, stack=stacks.get(chair.player.id, chair.stack)) for chair in self.chairs)
        return replace(self, chairs=tuple(chairs))

    def with_rebuy(self, player_id: str, amount: int) -> Self:
        chairs = (
            Chair(chair.player, chair.stack + amount, chair.bought_in + amount)
            if chair.player.id == player_id
            else chair
            for chair in self.chairs
        )
        return replace(self, chairs=tuple(chairs))

    def chair_of(self, player_id: str) -> Chair:
        return next(chair for chair in self.chairs if chair.player.id == player_id)
