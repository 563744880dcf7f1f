"""One round of fixed-limit betting: whose turn it is, and what they may do."""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace


class Action(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


def with_item(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class Betting(Struct, frozen=True):
    bet_size: int
    cap: int  # full wagers allowed
    stacks: tuple[int, ...]
    wagers: tuple[int, ...]
    live: tuple[int, ...]
    actions: tuple[tuple[int, Action], ...] = ()
    last_full_wager: int = 0
    full_wagers: int = 0

    def next_to_act(self) -> int | None:
        """The seat whose turn it is, or None when the round is complete."""
        if len(self.live) == 1:
            return None
        with_chips = [seat for seat in self.live if self.stacks[seat]]
        last = self.actions[-1][0] if self.actions else -1
        for seat in sorted(with_chips, key=lambda seat: seat <= last):
            if self.to_call(seat) or (len(with_chips) > 1 and not self._has_acted(seat)):
                return seat
        return None

    def to_call(self, seat: int) -> int:
        return min(max(self.wagers) - self.wagers[seat], self.stacks[seat])

    def raise_to(self, seat: int) -> int:
        """The seat's whole wager for the round if it bets or raises."""
        return min(self.last_full_wager + self.bet_size, self._reach(seat))

    def legal(self, seat: int) -> tuple[Action, ...]:
        return tuple(action for action in Action if self.objection(seat, action) is None)

    def objection(self, seat: int, action: Action) -> str | None:
        """Why the seat may not take this action on its turn, or None if it may."""
        match action:
            case Action.CHECK if self.to_call(seat):
                return "there is a wager to call, so checking is not allowed"
            case Action.CALL if not self.to_call(seat):
                return "there is nothing to call; check instead"
            case Action.BET if any(self.wagers):
                return "there is already a wager in this round; call or raise instead"
            case Action.RAISE if not any(self.wagers):
                return "there is no wager to raise; bet instead"
            case Action.BET | Action.RAISE:
                return self._objection_to_more(seat)
        return None

    def after(self, seat: int, action: Action) -> Self:
        betting = replace(self, actions=(*self.actions, (seat, action)))
        match action:
            case Action.FOLD:
                return replace(betting, live=tuple(other for other in self.live if other != seat))
            case Action.CHECK | Action.CALL:
                return betting.wagering(seat, self.wagers[seat] + self.to_call(seat))
        wager = self.raise_to(seat)
        if 2 * (wager - self.last_full_wager) >= self.bet_size:
            betting = replace(betting, last_full_wager=wager, full_wagers=self.full_wagers + 1)
        return betting.wagering(seat, wager)

    def wagering(self, seat: int, wager: int) -> Self:
        stacks = with_item(self.stacks, seat, self._reach(seat) - wager)
        return replace(self, stacks=stacks, wagers=with_item(self.wagers, seat, wager))

    def _objection_to_more(self, seat: int) -> str | None:
        current = max(self.wagers)
        if self.full_wagers >= self.cap:
            return "the round has reached its cap on raises"
        if self._reach(seat) <= current:
            return "calling already takes all of this player's chips"
        if self._has_acted(seat) and 2 * (current - self.wagers[seat]) < self.bet_size:
            return "a player who has acted may raise only when the amount to call is at least half a bet"
        if all(self._reach(other) <= current for other in self.live if other != seat):
            return "no other player could put in more"
        return None

    def _has_acted(self, seat: int) -> bool:
        return any(actor == seat for actor, _ in self.actions)

    def _reach(self, seat: int) -> int:
        return self.stacks[seat] + self.wagers[seat]
