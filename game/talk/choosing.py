"""Which of the things that could be said are worth saying."""

import random
from collections.abc import Iterable, Mapping
from typing import Self

from msgspec import Struct

from game.talk.occasions import Cue, Occasion
from game.talk.voices import Remark, remarks_on

FRESH_AFTER = 60  # hands: three visits
_QUIET_BEFORE_NEWS, _QUIET_BEFORE_SMALL_TALK = 2, 4  # hands, from one with a line in it to the next

# How often an occasion is taken up, however many could speak. Any other is news.
_CHANCES = {
    Occasion.ROOM: 0.8,
    Occasion.UPSET: 0.8,
    Occasion.SCOOP: 0.6,
    Occasion.KICKER: 0.8,
    Occasion.BIG_WIN: 0.7,
    Occasion.ALL_IN: 0.6,
    Occasion.YOU_WON: 0.6,
    Occasion.DROUGHT: 0.4,
    Occasion.SHARED: 0.3,
    Occasion.WON: 0.35,
    Occasion.LOST: 0.3,
    Occasion.YOU_TOOK_IT: 0.45,
    Occasion.ANTES: 0.2,
    Occasion.TOOK_IT: 0.3,
    Occasion.NO_MIDDLE: 0.15,
    Occasion.WILD: 0.15,
    Occasion.RAISING: 0.08,
    Occasion.RAISED: 0.08,
    Occasion.FOLDING: 0.06,
}


class Heard(Struct, frozen=True):
    """What a person has heard lately, at any table."""

    hands: int = 0
    lines: Mapping[str, int] = {}  # by code: how many hands they had seen by then

    def a_hand_later(self) -> Self:
        lately = {code: at for code, at in self.lines.items() if self.hands - at < FRESH_AFTER}
        return type(self)(self.hands + 1, lately)

    def including(self, remark: Remark) -> Self:
        return type(self)(self.hands, {**self.lines, remark.code: self.hands})


def worth_saying(
    cues: Iterable[Cue], characters: Mapping[int, str], heard: Heard, rng: random.Random, quiet_for: float
) -> list[Remark]:
    """The best first. `characters` are by seat, and the last line was said `quiet_for` hands ago."""
    taken_up = [
        occasion
        for occasion in Occasion
        if quiet_for >= (_QUIET_BEFORE_SMALL_TALK if occasion in _CHANCES else _QUIET_BEFORE_NEWS)
        and rng.random() < _CHANCES.get(occasion, 1)
    ]
    remarks = [
        remark
        for cue in cues
        if cue.seat in characters and cue.occasion in taken_up
        for remark in remarks_on(cue, characters[cue.seat])
        if remark.code not in heard.lines
    ]
    rng.shuffle(remarks)
    return sorted(remarks, key=lambda remark: taken_up.index(remark.cue.occasion))
