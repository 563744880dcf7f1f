"""A running casino table: one bankroll, hand after hand."""

from collections.abc import Sequence

from game.cards import shuffled_deck
from game.casino import STANDARD, CasinoHand, CasinoView, Choice, PayTable, Stakes
from game.errors import IllegalDecisionError
from game.events import Step
from game.play import chance

FRESH_BANKROLL = 1_000_00
SMALLEST_STAKES = Stakes(ante=50)


class CasinoTable:
    """The screen calls `deal` and `decide`, and plays whatever each adds to `steps`."""

    def __init__(self, paytable: PayTable = STANDARD, seed: int | None = None) -> None:
        self.paytable = paytable
        self.seed = seed
        self.bankroll = FRESH_BANKROLL  # as of the last finished hand
        self.stakes = Stakes(ante=5_00)  # the last ones played
        self.hand_number = 0
        self.steps: list[Step[CasinoView]] = []  # the current hand so far
        self._hand: CasinoHand | None = None

    @property
    def between_hands(self) -> bool:
        return self._hand is None or self._hand.over

    @property
    def broke(self) -> bool:
        return self.between_hands and self.bankroll < SMALLEST_STAKES.bankroll_needed

    def take_fresh_bankroll(self) -> None:
        if not self.broke:
            raise IllegalDecisionError("A fresh bankroll is for a player who cannot cover another hand.")
        self.bankroll = FRESH_BANKROLL

    def deal(self, stakes: Stakes) -> None:
        if not self.between_hands:
            raise IllegalDecisionError("The hand is not over.")
        deck = shuffled_deck(chance.source(self.seed, "casino deck", self.hand_number + 1))
        started = CasinoHand.start(self.paytable, stakes, self.bankroll, deck)
        self.hand_number += 1
        self.stakes = stakes
        self.steps = []
        self._advance(*started)

    def decide(self, choice: Choice) -> None:
        if self._hand is None:
            raise IllegalDecisionError("No hand has been dealt.")
        self._advance(*self._hand.apply(choice))

    def _advance(self, hand: CasinoHand, steps: Sequence[Step[CasinoHand]]) -> None:
        self._hand = hand
        if hand.over:
            self.bankroll = hand.bankroll
        self.steps.extend(Step(step.event, step.after.view()) for step in steps)
