"""The coach at the casino table."""

from pygame import FRect

from game.casino import CasinoView, Choice
from game.coach.casino.advice import CasinoAdvice
from game.coach.casino.grades import Grade
from game.coach.casino.words import choice_name, small_amount, times
from game.play.casino import CasinoTable
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.preferences import CoachMode
from scenes.stage.shapes import PANEL
from scenes.tables.casino.advice_panel import VALUES, draw_advice
from scenes.tables.casino.choices import VERDICT_COLORS, choice_in_full
from scenes.tables.coaching import MODE_NAMES, Coaching
from scenes.widgets.buttons import Command
from scenes.widgets.segments import Segments
from scenes.widgets.term import Term

_MODES = FRect(1068, 23, 360, 42)
HINT_AREA = FRect(_MODES.left - 124, 23, 116, 42)


class CasinoCoach:
    def __init__(self, scene: Scene, table: CasinoTable) -> None:
        self._table = table
        self._coaching = coaching = Coaching(scene, "casino_coach", HINT_AREA)
        modes = FRect(_MODES.left + 76, _MODES.top + 3, _MODES.w - 79, _MODES.h - 6)
        Segments(scene.ui, modes, MODE_NAMES, lambda: coaching.mode, coaching.set_mode)
        self._term = Term(scene.ui, FRect(VALUES.left - 4, VALUES.top - 6, 160, 28), "expected value")
        self._advice: CasinoAdvice | None = None  # the latest of this hand
        self._open = False
        self.showing = False  # whether the coach's panel takes the place of the bets

    @property
    def pick(self) -> Choice | None:
        """The choice to ring."""
        return self._advice.suggestion if self._advice and self._open and self._coaching.speaking else None

    def follow(self, view: CasinoView, is_open: bool) -> None:
        """Call at every step with the view on stage, and whether its decision is the player's to make."""
        self._open = is_open
        self._coaching.follow((self._table.hand_number, view.deciding) if is_open else None)
        in_play = bool(view.hole) and not view.settled and not view.folded
        if is_open or not in_play:
            self._advice = self._table.advice if is_open else None
        # Staying up between decisions keeps the panel from flickering.
        staying = self._coaching.mode is CoachMode.ALWAYS and self._advice is not None
        self.showing = self._coaching.speaking or staying
        self._term.set_state(shown=self.showing and self._advice is not None)

    def objects_to(self, choice: Choice, ante: int, go_ahead: Command) -> bool:
        """Warn of a mistake, if that is the mode, and say whether it did. The table must be `ready`."""
        advice = self._table.advice
        if not self._coaching.watching or advice is None or advice.grades[choice].correct:
            return False
        doing = f"Betting {times(choice)}" if choice.antes else "Folding"
        self._coaching.warn(
            f"{doing} costs {small_amount(advice.grades[choice].cost)} on average",
            f"The best play: {choice_in_full(advice.suggestion, ante)}. {advice.reasons[choice]}",
            f"{choice_name(choice)} anyway",
            go_ahead,
        )
        return True

    def draw(self, canvas: Canvas, view: CasinoView) -> None:
        canvas.box(_MODES, PANEL)
        canvas.text("COACH", (_MODES.left + 14, _MODES.centery), fonts.LABEL, palette.BRASS, fit=58)
        if self.showing:
            draw_advice(canvas, self._advice, view.stakes.ante)

    def verdict(self, view: CasinoView) -> tuple[str, str] | None:
        """Its words and their color, once a decision has been made."""
        grades = self._table.grades[: len(view.choices)]
        return _verdict(grades, view.over) if grades and self._coaching.mode is not CoachMode.OFF else None


def _verdict(grades: tuple[Grade, ...], over: bool) -> tuple[str, str]:
    """On the last decision; at the end of a hand, on the one that cost the most."""
    grade = max(grades, key=lambda each: (not each.correct, each.cost)) if over else grades[-1]
    made = f"{grade.bet.title()} {times(grade.choice) if grade.choice.antes else 'fold'}"
    words = f"{made}: {grade.label}" + (f" · Best: {choice_name(grade.best)}" if grade.cost else "")
    perfect = over and not grade.cost and len(grades) > 1
    return "Best play at every decision" if perfect else words, VERDICT_COLORS[grade.verdict]
