"""The coach at the casino table."""

from pygame import FRect

from game.casino import CasinoView, Choice
from game.coach.casino import Advice, Grade, choice_name
from game.coach.casino.words import small_amount, times
from game.play.casino import CasinoTable
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND, TRACKER, draw_panel
from scenes.stage.preferences import CoachMode
from scenes.stage.shapes import PANEL
from scenes.tables.casino.choices import VERDICT_COLORS, choice_in_full, draw_values, tags_of
from scenes.tables.casino.ledger import AREA
from scenes.tables.coaching import MODE_NAMES, Coaching, draw_callout
from scenes.widgets.buttons import Command
from scenes.widgets.segments import Segments
from scenes.widgets.term import Term

HINT_AREA = FRect(TRACKER.right - 116, 684, 116, 42)
_MODES = FRect(TRACKER.left, 684, TRACKER.w - 126, 42)
_VERDICT = FRect(LEFT_BAND.left, 684, LEFT_BAND.w, 42)
_INSIDE = AREA.inflate(-40, 0)
_VALUES = FRect(_INSIDE.left, AREA.top + 146, _INSIDE.w, 228)
_FOOTER = "The whole hand, played best from here.\nThe 5 Card Bonus is not counted."
_SHORT_FOOTER = "These allow for your short bankroll.\nNO CHIPS is valued as if you had enough."


class CasinoCoach:
    def __init__(self, scene: Scene, table: CasinoTable) -> None:
        self._table = table
        self._coaching = coaching = Coaching(scene, "casino_coach", HINT_AREA)
        modes = FRect(_MODES.left + 76, _MODES.top + 3, _MODES.w - 79, _MODES.h - 6)
        Segments(scene.ui, modes, MODE_NAMES, lambda: coaching.mode, coaching.set_mode)
        self._term = Term(scene.ui, FRect(_VALUES.left - 4, _VALUES.top - 6, 160, 28), "expected value")
        self._advice: Advice | None = None  # the latest of this hand
        self._open = False
        self.showing = False  # whether the coach's panel takes the ledger's place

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
        if self._term.usable != (explained := self.showing and self._advice is not None):
            self._term.set_state(shown=explained)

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
        if self._coaching.mode is not CoachMode.OFF and (grades := self._table.grades[: len(view.choices)]):
            _draw_verdict(canvas, grades, view.over)
        if self.showing:
            _draw_advice(canvas, self._advice, view.stakes.ante)


def _draw_advice(canvas: Canvas, advice: Advice | None, ante: int) -> None:
    draw_panel(canvas, AREA, "Coach", f"{advice.bet.title()} decision" if advice else "")
    if advice is None:
        canvas.text("Working it out…", AREA.center, fonts.BODY, palette.SECONDARY, "center")
        return
    callout = FRect(AREA.left + 16, AREA.top + 56, AREA.w - 32, 76)
    draw_callout(canvas, callout, "Suggestion", choice_in_full(advice.suggestion, ante))
    draw_values(canvas, _VALUES, advice.values, ante, tags_of(advice))
    left, y, width = _INSIDE.left, _VALUES.bottom + 8, _INSIDE.w
    canvas.bar(FRect(left, y, width, 1), "#FFFFFF1F")
    canvas.paragraph(advice.reason, (left, y + 22), width, height=74)
    footer = advice.bankroll_note or (_FOOTER if len(advice.grades) == len(Choice) else _SHORT_FOOTER)
    color = palette.MONEY if advice.bankroll_note else palette.SECONDARY
    canvas.paragraph(footer, (left, AREA.bottom - 43), width, fonts.regular(16), color, height=44)


def _draw_verdict(canvas: Canvas, grades: tuple[Grade, ...], over: bool) -> None:
    """On the last decision; at the end of a hand, on the one that cost the most."""
    grade = max(grades, key=lambda each: (not each.correct, each.cost)) if over else grades[-1]
    caption = f"{grade.bet.upper()} {times(grade.choice) if grade.choice.antes else 'FOLD'}"
    words = grade.label if not grade.cost else f"{grade.label} · Best: {choice_name(grade.best)}"
    if over and not grade.cost and len(grades) > 1:
        caption, words = "THIS HAND", "Best play at every decision"
    canvas.box(_VERDICT, PANEL)
    color, y = VERDICT_COLORS[grade.verdict], _VERDICT.centery
    left = canvas.text(caption, (_VERDICT.left + 18, y), fonts.LABEL, palette.BRASS).right + 14
    room = _VERDICT.right - 18 - left
    canvas.text(words, (_VERDICT.right - 18, y), fonts.semibold(18), color, "right", fit=room)
