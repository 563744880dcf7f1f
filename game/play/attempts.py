"""How a challenge has gone, as it is read from its table and its hands."""

from msgspec import Struct

from game.coach.home.mistakes import Judgement
from game.play.challenge import Challenge
from game.play.evening import Evening
from game.records.reviews import JudgedHand


class Judged(Struct, frozen=True):
    """One of the person's decisions."""

    hand: JudgedHand
    judgement: Judgement
    hinted: bool

    @property
    def is_sound(self) -> bool:
        """A hinted decision earns nothing, whatever it was."""
        return not (self.hinted or self.judgement.cost)


class Attempt(Struct, frozen=True):
    evening: Evening
    hands: tuple[JudgedHand, ...]  # the finished ones, in order
    is_open: bool

    @property
    def challenge(self) -> Challenge:
        assert self.evening.plan.challenge
        return self.evening.plan.challenge

    @property
    def is_complete(self) -> bool:
        """Whether it was played to its last hand."""
        return bool(self.hands) and self.hands[-1].number >= self.challenge.hands

    @property
    def is_graded(self) -> bool:
        """The coach grades each hand a moment after it ends."""
        return all(hand.judgements is not None for hand in self.hands)

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands)

    @property
    def decisions(self) -> list[Judged]:
        """Those graded so far."""
        return [
            Judged(hand, each, (hand.number, each.decision) in self.evening.hinted)
            for hand in self.hands
            for each in hand.judgements or ()
        ]
