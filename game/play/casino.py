"""A running casino table: one bankroll, hand after hand."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from typing import Self

from msgspec import Struct

from game.cards import shuffled_deck
from game.casino import STANDARD, CasinoHand, CasinoView, Choice, PayTable, Stakes
from game.coach.casino.advice import CasinoAdvice, advise
from game.coach.casino.grades import Edges, Grade, edges
from game.coach.casino.schedule import Schedule
from game.errors import IllegalDecisionError
from game.events import Step
from game.play import chance
from game.play.work import InlineExecutor
from game.records import CasinoRecord
from game.records.casino_file import FRESH_BANKROLL
from game.records.results import casino_result
from game.records.tables import Graded, SavedTable, TableKind, TableSummary

__all__ = ["FIRST_STAKES", "FRESH_BANKROLL", "SMALLEST_STAKES", "CasinoTable"]

FIRST_STAKES, SMALLEST_STAKES = Stakes(ante=5_00), Stakes(ante=50)


class CasinoState(Struct, frozen=True):
    """What is saved of a table besides its hands. A new field needs a default, for older saves."""

    paytable: PayTable
    stakes: Stakes
    hand_number: int
    grades: tuple[Grade, ...] = ()  # of the latest hand
    trial_bankroll: int | None = None  # for home-made pays; until they are played, a copy of the real one


class CasinoTable:
    """The screen calls `deal` and `decide`, and plays whatever each adds to `steps`.

    With `saved`, every change is committed before it can be seen here. Decisions are graded on `executor`,
    and `decide` waits for that unless the table is `ready`.
    """

    def __init__(
        self,
        paytable: PayTable = STANDARD,
        seed: int | None = None,
        saved: SavedTable | None = None,
        executor: Executor | None = None,
        bankroll: int = FRESH_BANKROLL,
    ) -> None:
        self.paytable = paytable  # for the next hand
        self.seed = seed
        kept = saved.bankroll() if saved else None
        self._real = bankroll if kept is None else kept
        self._trial: int | None = None
        self.stakes = FIRST_STAKES  # the last ones played
        self.hand_number = 0
        self.steps: list[Step[CasinoView]] = []  # the current hand so far
        self.grades: tuple[Grade, ...] = ()  # of the current hand so far
        self.saved = saved
        self._executor = executor or InlineExecutor()
        self._hand: CasinoHand | None = None
        self._advice: Future[CasinoAdvice] | None = None
        self._edges: dict[PayTable, Future[Edges]] = {}

    @classmethod
    def resume(
        cls, saved: SavedTable, seed: int | None = None, executor: Executor | None = None
    ) -> Self | None:
        """The table as it was left, or None if its state cannot be read."""
        state = saved.state(CasinoState)
        if state is None:
            return None
        table = cls(state.paytable, seed, saved, executor)
        table.stakes, table.hand_number = state.stakes, state.hand_number
        table._trial = state.trial_bankroll
        if record := saved.hand(state.hand_number, CasinoRecord, table._was_dealt_here):
            table.grades = state.grades
            table._show(*record.play())
        elif table.hand_number:  # its hand was voided
            table._commit(table.hand_number)
        return table

    @property
    def bankroll(self) -> int:
        """As of the last finished hand. Home-made pays are played with one of their own."""
        return self._bankroll_under(self._pays_in_force)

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

    @property
    def advice(self) -> CasinoAdvice | None:
        """On the decision that is open, once it has been worked out."""
        if self.between_hands or not self._advising().done():
            return None
        return self._advising().result()

    @property
    def ready(self) -> bool:
        """Whether a decision can be graded at once. Asking before the deal starts on the slow part."""
        solved = not self.saved or self._solving().done()
        return (self.between_hands or self.advice is not None) and solved

    @property
    def schedule(self) -> Schedule:
        """The player's mistakes that drills are to bring back."""
        return self.saved.schedule() if self.saved else Schedule()

    def learn_from(self, grades: Sequence[Grade]) -> None:
        """Add decisions made away from this table, in a drill or a rehearsal, to the schedule."""
        if self.saved:
            self.saved.save_schedule(self.schedule.after(grades))

    def change_paytable(self, paytable: PayTable) -> None:
        """A hand in progress keeps the pays that it was dealt under."""
        self.paytable = paytable
        self._commit(self.hand_number, None if self.between_hands else self._hand, self.grades)

    def take_fresh_bankroll(self) -> None:
        if not self.broke:
            raise IllegalDecisionError("A fresh bankroll is for a player who cannot cover another hand.")
        self._commit(self.hand_number, grades=self.grades, bankroll=FRESH_BANKROLL)

    def deal(self, stakes: Stakes) -> None:
        if not self.between_hands:
            raise IllegalDecisionError("The hand is not over.")
        deck = shuffled_deck(chance.source(self.seed, "casino deck", self.hand_number + 1))
        hand, steps = CasinoHand.start(self.paytable, stakes, self.bankroll, deck)
        self._commit(self.hand_number + 1, hand)
        self.steps = []
        self._show(hand, steps)

    def decide(self, choice: Choice) -> None:
        if self._hand is None:
            raise IllegalDecisionError("No hand has been dealt.")
        hand, steps = self._hand.apply(choice)
        grades = *self.grades, self._advising().result().grades[Choice(choice)]
        self._commit(self.hand_number, hand, grades, hand.bankroll if hand.over else None)
        self._show(hand, steps)

    def forfeit(self) -> None:
        """Fold any hand in progress."""
        if not self.between_hands:
            self.decide(Choice.FOLD)

    def _advising(self) -> Future[CasinoAdvice]:
        assert self._hand is not None
        self._advice = self._advice or self._executor.submit(advise, self._hand.view())
        return self._advice

    @property
    def _pays_in_force(self) -> PayTable:
        return self._hand.paytable if self._hand and not self._hand.over else self.paytable

    def _bankroll_under(self, paytable: PayTable) -> int:
        return self._trial if paytable.is_home_made and self._trial is not None else self._real

    def _solving(self) -> Future[Edges]:
        paytable = self._pays_in_force
        if paytable not in self._edges:
            self._edges[paytable] = self._executor.submit(edges, paytable)
        return self._edges[paytable]

    def _commit(
        self,
        number: int,
        hand: CasinoHand | None = None,
        grades: tuple[Grade, ...] = (),
        bankroll: int | None = None,
    ) -> None:
        """`bankroll` is the new one for the pays in force, if it has changed."""
        real, trial = self._real, self._trial
        if bankroll is not None:
            real, trial = (real, bankroll) if self._pays_in_force.is_home_made else (bankroll, trial)
        stakes = hand.stakes if hand else self.stakes
        if self.saved:
            assert self.saved.profile_id is not None
            behind, mid_hand = (hand.bankroll, not hand.over) if hand else (bankroll or self.bankroll, False)
            summary = TableSummary(
                TableKind.CASINO, self.paytable.name, stakes.ante, number, behind, mid_hand
            )
            record, results, graded = CasinoRecord.of(hand) if hand else None, {}, None
            if hand and hand.over:
                results[self.saved.profile_id] = result = casino_result(hand.view())
                luck = result.net - self._solving().result().worth(stakes, grades)
                graded = Graded(grades, luck, self.schedule.after(grades))
            state = CasinoState(self.paytable, stakes, number, grades, trial)
            self.saved.save(summary, state, record, results, real, graded)
        self._real, self._trial = real, trial
        self.stakes, self.hand_number, self.grades = stakes, number, grades

    def _show(self, hand: CasinoHand, steps: Sequence[Step[CasinoHand]]) -> None:
        self._hand, self._advice = hand, None
        self.steps.extend(Step(step.event, step.after.view()) for step in steps)

    def _was_dealt_here(self, record: CasinoRecord) -> bool:
        return record.is_over() or record.bankroll == self._bankroll_under(record.paytable)
