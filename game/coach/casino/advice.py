"""Everything that the coach can say about one decision."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from game.casino import STANDARD, Bet, CasinoView, Choice
from game.casino.bets import DECISIONS
from game.casino.solver import best_choice, choice_values
from game.casino.solver.values import AMPLE
from game.coach.casino.card import rule_for
from game.coach.casino.grades import Grade, GradeVerdict
from game.coach.casino.reasons import reasons
from game.coach.casino.spot import spot_text, turned_cards
from game.coach.casino.words import times
from game.errors import IllegalDecisionError

_MOST_EXCUSED = Fraction(1, 4)  # of an ante: under odd pays, plain rules can be far out


class CasinoAdvice(Struct, frozen=True):
    """`values` are the expected result of the whole hand in cents, bonus aside, for all four choices.

    The value of a choice on offer allows for what the bankroll will cover later. One that is not on offer
    has the value that it would have with chips enough.
    """

    bet: Bet
    values: Mapping[Choice, int]
    best: Choice  # with chips enough
    suggestion: Choice  # with this bankroll
    reasons: Mapping[Choice, str]  # for the suggestion, as said to a player who leans to each choice on offer
    bankroll_note: str | None
    grades: Mapping[Choice, Grade]  # for each choice on offer

    @property
    def reason(self) -> str:
        return self.reasons[self.suggestion]


def advise(view: CasinoView) -> CasinoAdvice:
    bet = view.deciding
    if bet is None:
        raise IllegalDecisionError("There is no decision to make.")
    spare = view.bankroll // view.stakes.ante - (len(DECISIONS) - len(view.choices))
    ample, offered = _values(view, AMPLE), _values(view, spare)
    best, suggestion = best_choice(ample), best_choice(offered)

    def graded(choice: Choice) -> Grade:
        cost = offered[suggestion] - offered[choice]
        if not cost:
            verdict = GradeVerdict.BEST
        else:
            verdict = GradeVerdict.FINE if _excused(view, choice, cost) else GradeVerdict.MISTAKE
        return Grade(spot_text(view), bet, choice, suggestion, verdict, float(cost))

    return CasinoAdvice(
        bet=bet,
        values={choice: round(value) for choice, value in (ample | offered).items()},
        best=best,
        suggestion=suggestion,
        reasons=reasons(view, offered),
        bankroll_note=_bankroll_note(best, suggestion, offered),
        grades={choice: graded(choice) for choice in offered},
    )


def _values(view: CasinoView, spare: int) -> dict[Choice, Fraction]:
    antes = choice_values(view.paytable, view.hole, turned_cards(view), view.choices, spare)
    return {choice: value * view.stakes.ante for choice, value in antes.items()}


def _excused(view: CasinoView, choice: Choice, cost: Fraction) -> bool:
    """Whether the card says so. A player who cannot cover its bet follows it by betting what they can."""
    fitted = view.paytable.pays != STANDARD.pays or view.paytable.cap
    if fitted and cost > _MOST_EXCUSED * view.stakes.ante:
        return False
    by_card = rule_for(view).choice
    return choice is (by_card if by_card in view.legal else view.legal[-1])


def _bankroll_note(best: Choice, suggestion: Choice, offered: Mapping[Choice, Fraction]) -> str | None:
    if best is suggestion:
        return None
    if best not in offered:
        return f"The best bet is {times(best)}, but your bankroll does not cover it."
    return f"With more chips {times(best)} would be best, but your bankroll limits the bets to come."
