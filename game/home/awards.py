"""The showdown's verdicts, paid out in chips."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.cards import Card
from game.errors import UnknownCardError
from game.home.events import PotAwarded
from game.home.pots import Pot, split_pot
from game.home.rules import Rules
from game.home.showdown import Verdict, verdicts
from game.home.sides import Reason, Side


class Payout(Struct, frozen=True):
    """All that decides where the pots go. `holes` are the known hands of those still in."""

    rules: Rules
    pots: tuple[Pot, ...]
    chip: int
    holes: Mapping[int, tuple[Card, ...]]
    board: Mapping[str, Card]
    declared: Mapping[int, Side]

    def awards(self, mucked: Collection[int] = ()) -> Iterator[PotAwarded]:
        """Side pots go first, as at a real table, so that the main pot ends the story.

        Nothing in them depends on a mucked hand, not even a kicker.
        """
        for index, pot in reversed(list(enumerate(self.pots))):
            found = self._verdicts(pot, mucked)
            amounts = split_pot(pot.amount, len(found), self.chip)  # the high half gets the odd chip
            for verdict, amount in zip(found, amounts, strict=True):
                shares = split_pot(amount, len(verdict.winners), self.chip)
                yield PotAwarded(index, amount, shares=shares, half=len(found) > 1, **asdict(verdict))

    def unneeded(self, willing: Collection[int]) -> set[int]:
        """Those of the willing who can muck: they win no share, and the pots go the same way without them.

        So a hand that wins nothing is still shown where it is what beats a "both".
        """
        if not willing:
            return set()
        awards = list(self.awards())
        winners = {seat for award in awards for seat in award.winners}
        losers = [seat for seat in self.holes if seat in willing and seat not in winners]
        if self._winnings(losers) == (winnings := self._winnings(())):
            return set(losers)
        mucked: set[int] = set()
        for seat in losers:
            if self._winnings({*mucked, seat}) == winnings:
                mucked.add(seat)
        return mucked

    def _winnings(self, mucked: Collection[int]) -> Counter[tuple[int, int]]:
        """By pot and seat."""
        won: Counter[tuple[int, int]] = Counter()
        for award in self.awards(mucked):
            won.update(
                {(award.index, seat): share for seat, share in zip(award.winners, award.shares, strict=True)}
            )
        return won

    def _verdicts(self, pot: Pot, mucked: Collection[int]) -> tuple[Verdict, ...]:
        if len(pot.contenders) == 1:
            side = self.declared.get(pot.contenders[0], Side.HIGH if self.rules.plays_high else Side.LOW)
            return (Verdict(side, pot.contenders, Reason.ALONE),)
        holes = {
            seat: hole for seat, hole in self.holes.items() if seat in pot.contenders and seat not in mucked
        }
        if not holes:
            raise UnknownCardError("every hand in one of the pots is mucked, so nobody could win it")
        conceded = [
            seat for seat in pot.contenders if seat not in holes and self.declared.get(seat) is Side.BOTH
        ]
        return tuple(
            replace(verdict, failed=tuple(sorted((*verdict.failed, *conceded))))
            for verdict in verdicts(self.rules, holes, self.board, self.declared)
        )
