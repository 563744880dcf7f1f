"""What staying in costs, against what there is to win."""

from typing import Self

from msgspec import Struct

from game.bots.bot import rivals
from game.home import View

_STRONG = 3  # times the odds of an average hand at the table


class Price(Struct, frozen=True):
    call: int
    pot: int  # as much of it as this seat can win
    opponents: int
    waiting: int  # opponents who will still act in this round after a check or a call
    rounds_left: int  # those in which this seat could still be bet at
    side_pots: bool  # someone is all in for less, so that no one chance settles a call

    @classmethod
    def of(cls, view: View) -> Self:
        assert view.seat is not None
        paid = [start - left for start, left in zip(view.starting_stacks, view.stacks, strict=True)]
        level = paid[view.seat] + view.to_call
        others = rivals(view)
        with_chips = [seat for seat in others if view.stacks[seat]]
        acted = {seat for seat, _ in view.history[-1]}
        betting_goes_on = bool(with_chips) and view.stacks[view.seat] > view.to_call
        return cls(
            call=view.to_call,
            pot=sum(min(amount, level) for amount in paid),
            opponents=len(others),
            waiting=sum(seat not in acted or view.wagers[seat] < max(view.wagers) for seat in with_chips),
            rounds_left=view.rules.betting_rounds - len(view.history) if betting_goes_on else 0,
            side_pots=any(view.starting_stacks[seat] < level for seat in others),
        )

    @property
    def needed(self) -> float:
        """The chance at which a call breaks even, if nobody puts in more."""
        return self.call / (self.pot + self.call)

    @property
    def even_share(self) -> float:
        """The chance above which a wager that everyone calls makes money."""
        return 1 / (self.opponents + 1)

    def is_strong(self, chance: float) -> bool:
        return chance * self.opponents >= _STRONG * (1 - chance)

    @property
    def is_final(self) -> bool:
        """Whether calling ends the betting for one pot, so that the chance and the price alone decide."""
        return bool(self.call) and not (self.waiting or self.rounds_left or self.side_pots)

    @property
    def pot_odds(self) -> str:
        odds = self.pot / self.call
        return f"{odds:,.{1 if odds < 100 else 0}f} to 1".replace(".0 ", " ")
