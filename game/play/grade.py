"""The coach's grade for a visit or a Daily deal."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Self

from game.bots.bot import AGGRESSIVE
from game.play.attempts import Judged

ONE_SIDED = 50  # percent: the most that never betting, or never holding back, can score


class SoundHands(NamedTuple):
    sound: int
    hands: int


class ChallengeGrade(NamedTuple):
    """The hands that were played soundly, of two kinds that count alike.

    Hands are counted and not decisions, or staying in with nothing would be repaid in easy checks and calls.
    Most hands are easy folds, so on one plain count never playing at all would score well.
    """

    to_bet: SoundHands  # those in which a bet or raise was rightly made, or clearly missed
    others: SoundHands

    @classmethod
    def of(cls, decisions: Iterable[Judged]) -> Self:
        by_hand = defaultdict[int, list[Judged]](list)
        for each in decisions:
            by_hand[each.hand.hand_id].append(each)
        kinds: dict[bool, list[bool]] = {True: [], False: []}
        for made in by_hand.values():
            kinds[any(map(_calls_for_a_bet, made))].append(all(each.is_sound for each in made))
        return cls(*(SoundHands(sum(hands), len(hands)) for hands in kinds.values()))

    @property
    def percent(self) -> int | None:
        """None until there has been a hand of each kind."""
        if not (self.to_bet.hands and self.others.hands):
            return None
        return round(sum(50 * each.sound / each.hands for each in self))


def _calls_for_a_bet(made: Judged) -> bool:
    judged = made.judgement
    return (judged.best if judged.cost else judged.choice) in AGGRESSIVE
