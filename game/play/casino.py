"""A running casino table: one bankroll, hand after hand."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from game.cards import shuffled_deck
from game.casino import STANDARD, CasinoHand, CasinoView, Choice, PayTable, Stakes
from game.errors import IllegalDecisionError
from game.events import Step
from game.play import chance
from game.records import CasinoRecord
from game.records.casino_file import FRESH_BANKROLL
from game.records.results import casino_result
from game.records.tables import SavedTable, TableKind, TableSummary

__all__ = ["FRESH_BANKROLL", "SMALLEST_STAKES", "CasinoTable"]

SMALLEST_STAKES = Stakes(ante=50)


class CasinoState(Struct, frozen=True):
    """What is saved of a table besides its hands. A new field needs a default, for older saves."""

    paytable: PayTable
    stakes: Stakes
    hand_number: int


class CasinoTable:
    """The screen calls `deal` and `decide`, and plays whatever each adds to `steps`.

    With `saved`, every change is committed before it can be seen here.
    """

    def __init__(
        self, paytable: PayTable = STANDARD, seed: int | None = None, saved: SavedTable | None = None
    ) -> None:
        self.paytable = paytable  # for the next hand
        self.seed = seed
        bankroll = saved.bankroll() if saved else None
        self.bankroll = FRESH_BANKROLL if bankroll is None else bankroll  # as of the last finished hand
        self.stakes = Stakes(ante=5_00)  # the last ones played
        self.hand_number = 0
        self.steps: list[Step[CasinoView]] = []  # the current hand so far
        self.saved = saved
        self._hand: CasinoHand | None = None

    @classmethod
    def resume(cls, saved: SavedTable, seed: int | None = None) -> Self | None:
        """The table as it was left, or None if its state cannot be read."""
        state = saved.state(CasinoState)
        if state is None:
            return None
        table = cls(state.paytable, seed, saved)
        table.stakes, table.hand_number = state.stakes, state.hand_number
        if record := saved.hand(state.hand_number, CasinoRecord, table._was_dealt_here):
            table._show(*record.play())
        else:
            table._commit(table.bankroll, table.hand_number)
        return table

    @property
    def between_hands(self) -> bool:
        return self._hand is None or self._hand.over

    @property
    def broke(self) -> bool:
        return self.between_hands and self.bankroll < SMALLEST_STAKES.bankroll_needed

    @property
    def last_hand_id(self) -> int | None:
        """The latest finished hand here, for `Club.replay`."""
        return self.saved.last_hand_id() if self.saved else None

    def take_fresh_bankroll(self) -> None:
        if not self.broke:
            raise IllegalDecisionError("A fresh bankroll is for a player who cannot cover another hand.")
        self._commit(FRESH_BANKROLL, self.hand_number)

    def deal(self, stakes: Stakes) -> None:
        if not self.between_hands:
            raise IllegalDecisionError("The hand is not over.")
        deck = shuffled_deck(chance.source(self.seed, "casino deck", self.hand_number + 1))
        hand, steps = CasinoHand.start(self.paytable, stakes, self.bankroll, deck)
        self._commit(self.bankroll, self.hand_number + 1, hand)
        self.steps = []
        self._show(hand, steps)

    def decide(self, choice: Choice) -> None:
        if self._hand is None:
            raise IllegalDecisionError("No hand has been dealt.")
        hand, steps = self._hand.apply(choice)
        self._commit(hand.bankroll if hand.over else self.bankroll, self.hand_number, hand)
        self._show(hand, steps)

    def forfeit(self) -> None:
        """Fold any hand in progress."""
        if not self.between_hands:
            self.decide(Choice.FOLD)

    def _commit(self, bankroll: int, number: int, hand: CasinoHand | None = None) -> None:
        stakes = hand.stakes if hand else self.stakes
        if self.saved:
            behind, mid_hand = (hand.bankroll, not hand.over) if hand else (bankroll, False)
            summary = TableSummary(
                TableKind.CASINO, self.paytable.name, stakes.ante, number, behind, mid_hand
            )
            record = CasinoRecord.of(hand) if hand else None
            results = {self.saved.profile_id: casino_result(hand.view())} if hand and hand.over else {}
            self.saved.save(summary, CasinoState(self.paytable, stakes, number), record, results, bankroll)
        self.bankroll, self.stakes, self.hand_number = bankroll, stakes, number

    def _show(self, hand: CasinoHand, steps: Sequence[Step[CasinoHand]]) -> None:
        self._hand = hand
        self.steps.extend(Step(step.event, step.after.view()) for step in steps)

    def _was_dealt_here(self, record: CasinoRecord) -> bool:
        return record.is_over() or record.bankroll == self.bankroll
