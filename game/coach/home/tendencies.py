"""What stands out in how someone plays, with the counts behind it. All of it was seen by the whole table."""

import math
from enum import StrEnum

from msgspec import Struct

from game.bots import Reads
from game.bots.habits import Habit, answers
from game.bots.reads import PlayerRead
from game.bots.turns import WAGER, turns
from game.home import Action, View
from game.home.betting import WAGERS

_FEWEST_CHANCES = 12
_STANDARD_ERRORS = 2.3  # about one typical player in fifty is this far out by luck
_LEAST_GAP = 0.04  # of the chances


class Trait(StrEnum):
    BETTING = "betting"
    RAISING = "raising"
    CALLING = "calling"
    BLUFFING = "bluffing"


_HABITS = {
    Trait.BETTING: [Habit.BET],
    Trait.RAISING: [Habit.RAISE, Habit.RERAISE],
    Trait.CALLING: [habit for habit in Habit if habit >= Habit.CALL_TINY],
}
# For less than is usual and for more: the name, what to do against it, and how to mend it.
_WORDS = {
    (Trait.BETTING, -1): (
        "Seldom bets",
        "Respect a bet.",
        "Bet your good hands, or weak ones draw for free.",
    ),
    (Trait.BETTING, 1): ("Bets often", "Call and raise with less.", "Check more of your weak hands."),
    (Trait.RAISING, -1): (
        "Seldom raises",
        "A raise is a big hand.",
        "Raise your best hands to be paid for them.",
    ),
    (Trait.RAISING, 1): (
        "Raises often",
        "Do not fold good hands.",
        "Keep raises for hands that want a call.",
    ),
    (Trait.CALLING, -1): ("Folds often", "Bluff more.", "You can be bluffed. Call when you have the odds."),
    (Trait.CALLING, 1): (
        "Calls often",
        "Bet for value, and do not bluff.",
        "Fold when your chance is short of the price.",
    ),
    (Trait.BLUFFING, -1): (
        "Seldom bluffs",
        "Fold middling hands to a bet.",
        "Your bets are believed, so bluff now and then.",
    ),
    (Trait.BLUFFING, 1): (
        "Bluffs often",
        "Call down with less.",
        "Your bets get called. Have the hand more often.",
    ),
}
_COUNTED = {
    Trait.BETTING: "Bet {times} of the {chances} times that it came down to check or bet",
    Trait.RAISING: "Raised {times} of the {chances} times that a raise was open",
    Trait.CALLING: "Called {times} of the {chances} times that it came down to call or fold",
    Trait.BLUFFING: "Held a weak hand for {times} of the {chances} bets and raises later shown down",
}


class Tendency(Struct, frozen=True):
    trait: Trait
    times: int
    chances: int
    usual: float  # how many times a typical player would have, in the same spots

    @property
    def excess(self) -> float:
        """In standard errors."""
        rate = self.usual / self.chances if self.chances else 0
        return (self.times - self.usual) / math.sqrt(self.usual * (1 - rate) + 1)

    @property
    def lean(self) -> int:
        """1 for clearly more than is usual, -1 for clearly less, or else 0."""
        is_large = (
            self.chances >= _FEWEST_CHANCES and abs(self.times - self.usual) >= _LEAST_GAP * self.chances
        )
        return int(math.copysign(1, self.excess)) if is_large and abs(self.excess) >= _STANDARD_ERRORS else 0

    @property
    def title(self) -> str:
        if self.lean:
            return _WORDS[self.trait, self.lean][0]
        verdict = "too early to say" if self.chances < _FEWEST_CHANCES else "nothing unusual"
        return f"{self.trait.title()}: {verdict}"

    @property
    def evidence(self) -> str:
        counted = _COUNTED[self.trait].format(times=f"{self.times:,}", chances=f"{self.chances:,}")
        return (
            f"{counted}. For a typical player it would be {self.usual:,.0f}."
            if self.chances
            else "Not seen yet."
        )

    def tip(self, *, own: bool) -> str:
        return _WORDS[self.trait, self.lean][1 + own] if self.lean else ""


def tendencies(read: PlayerRead) -> list[Tendency]:
    """One for each trait, with what stands out most first."""
    counts = {trait: [read.counts[habit] for habit in habits] for trait, habits in _HABITS.items()}
    found = (
        Tendency(trait, sum(c.times for c in each), sum(c.chances for c in each), sum(c.usual for c in each))
        for trait, each in (counts | {Trait.BLUFFING: [read.bluffs]}).items()
    )
    return sorted(found, key=lambda tendency: -tendency.lean * tendency.excess)


def wager_faced(view: View) -> tuple[int, Action] | None:
    """The seat whose bet or raise this one has to answer, and which of those it made."""
    moves = reversed(view.history[-1] if view.to_call else ())
    return next(((seat, action) for seat, action in moves if action in WAGERS), None)


def behind_the_last_wager(view: View, reads: Reads) -> Tendency | None:
    """What stands out about the bets, or raises, of the opponent whose wager this seat faces."""
    if not (faced := wager_faced(view)):
        return None
    seat, action = faced
    telling = (Trait.BETTING if action is Action.BET else Trait.RAISING, Trait.BLUFFING)
    known = tendencies(reads.of(view.players[seat]))
    return next((each for each in known if each.lean and each.trait in telling), None)


def shows(tendency: Tendency, view: View, seat: int) -> bool:
    """Whether in this finished hand the seat went the way that it leans. For bluffs, any wager shown down."""
    own = [turn for turn in turns(view) if turn.seat == seat]
    if tendency.trait is Trait.BLUFFING:
        return seat in view.shown and any(turn.choice == WAGER for turn in own)
    return any(
        spot[0] in _HABITS[tendency.trait] and went_ahead == (tendency.lean > 0)
        for turn in own
        for spot, went_ahead in answers(turn, len(view.rules.rounds))
    )
