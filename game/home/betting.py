"""One round of betting, under any limit: whose turn it is, and what they may do."""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.home.rules import Limit, Rules
from game.money import short_dollars


class Action(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


WAGERS = (Action.BET, Action.RAISE)


def with_item(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class Betting(Struct, frozen=True):
    rules: Rules
    chip: int  # every wager is a whole number of these
    stacks: tuple[int, ...]
    wagers: tuple[int, ...]
    live: tuple[int, ...]
    round: int = 0
    collected: int = 0  # what lay in the middle before this round's wagers
    actions: tuple[tuple[int, Action], ...] = ()
    last_full_rise: int = 0
    last_full_wager: int = 0
    full_wagers: int = 0

    def next_to_act(self) -> int | None:
        """The seat whose turn it is, or None when the round is complete."""
        last = self.actions[-1][0] if self.actions else -1
        return next(filter(self.awaits, sorted(self.live, key=lambda seat: seat <= last)), None)

    def awaits(self, seat: int) -> bool:
        """Whether the seat still has a turn to come in this round, as things stand."""
        if len(self.live) == 1 or seat not in self.live or not self.stacks[seat]:
            return False
        return bool(self.to_call(seat)) or (not self._has_acted(seat) and self.is_possible)

    @property
    def is_possible(self) -> bool:
        """Whether two players still have chips to bet against each other."""
        return sum(self.stacks[seat] > 0 for seat in self.live) > 1

    @property
    def least_rise(self) -> int:
        return self.last_full_rise or self.rules.bet_size(self.round)

    def to_call(self, seat: int) -> int:
        return min(max(self.wagers) - self.wagers[seat], self.stacks[seat])

    def raise_range(self, seat: int) -> tuple[int, int]:
        """The least and the most that the seat's whole wager for the round may be, if it bets or raises."""
        current, reach, limit = max(self.wagers), self._reach(seat), self.rules.limit
        least = most = (self.last_full_wager if limit is Limit.FIXED else current) + self.least_rise
        if limit is Limit.NONE:
            most = reach
        elif limit is Limit.POT:
            most = current + self.collected + sum(self.wagers) + (current - self.wagers[seat])
        elif max_rise := self.rules.max_rise(self.round):
            most = current + max_rise
        return min(least, reach), min(max(least, most), reach)

    def legal(self, seat: int) -> tuple[Action, ...]:
        passive = Action.FOLD, Action.CALL if self.to_call(seat) else Action.CHECK
        if self._objection_to_more(seat):
            return passive
        return *passive, Action.RAISE if any(self.wagers) else Action.BET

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

    def objection_to_amount(self, seat: int, wager: int) -> str | None:
        """Why a bet or raise that the seat may make cannot go to this amount, or None if it can."""
        least, most = self.raise_range(seat)
        low, high, given = map(short_dollars, (least, most, wager))
        allowed = low if least == most else f"from {low} to {high}"
        if not least <= wager <= most:
            return f"the wager must be {allowed}, not {given}"
        if wager % self.chip:
            return f"the wager must be {allowed} in whole chips of {short_dollars(self.chip)}, not {given}"
        return None

    def after(self, seat: int, action: Action, wager: int | None = None) -> Self:
        """A bet or raise goes to `wager`, or else to the least."""
        betting = replace(self, actions=(*self.actions, (seat, action)))
        match action:
            case Action.FOLD:
                return replace(betting, live=tuple(other for other in self.live if other != seat))
            case Action.CHECK | Action.CALL:
                return betting.wagering(seat, self.wagers[seat] + self.to_call(seat))
        wager = wager or self.raise_range(seat)[0]
        is_fixed = self.rules.limit is Limit.FIXED
        rise = wager - (self.last_full_wager if is_fixed else max(self.wagers))
        if self._is_full(rise):
            betting = replace(
                betting,
                last_full_rise=self.least_rise if is_fixed else rise,
                last_full_wager=wager,
                full_wagers=self.full_wagers + 1,
            )
        return betting.wagering(seat, wager)

    def wagering(self, seat: int, wager: int) -> Self:
        stacks = with_item(self.stacks, seat, self._reach(seat) - wager)
        return replace(self, stacks=stacks, wagers=with_item(self.wagers, seat, wager))

    def _objection_to_more(self, seat: int) -> str | None:
        current, limit = max(self.wagers), self.rules.limit
        if limit.caps_raises and self.full_wagers > self.rules.max_raises:
            return "the round has reached its cap on raises"
        if self._reach(seat) <= current:
            return "calling already takes all of this player's chips"
        if self._has_acted(seat) and not self._is_full(current - self.wagers[seat]):
            enough = "half a bet" if limit is Limit.FIXED else short_dollars(self.least_rise)
            return f"a player who has acted may raise only when the amount to call is at least {enough}"
        if all(self._reach(other) <= current for other in self.live if other != seat):
            return "no other player could put in more"
        return None

    def _is_full(self, rise: int) -> bool:
        """Under a fixed limit half a bet counts as a whole one."""
        return rise * (2 if self.rules.limit is Limit.FIXED else 1) >= self.least_rise

    def _has_acted(self, seat: int) -> bool:
        return any(actor == seat for actor, _ in self.actions)

    def _reach(self, seat: int) -> int:
        return self.stacks[seat] + self.wagers[seat]
