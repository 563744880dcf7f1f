"""The coach's grade for a visit or a Daily deal."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Self

from game.home.betting import WAGERS
from game.play.attempts import Judged

ONE_SIDED = 50  # percent: the most that never betting can score
_MOST_HANDS_TO_AN_OTHER = 5  # or one who bets everything could owe half the grade to a single lucky hand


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
        to_bet, others = self
        out_of = max(others.hands, (to_bet.hands + others.hands) // _MOST_HANDS_TO_AN_OTHER)
        return round(50 * to_bet.sound / to_bet.hands + 50 * others.sound / out_of)


def _calls_for_a_bet(made: Judged) -> bool:
    judged = made.judgement
    return (judged.best if judged.cost else judged.choice) in WAGERS
