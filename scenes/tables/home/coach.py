"""The coach at a home table: it thinks in the worker, and speaks as its mode allows."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.chances import percent
from game.coach.home.advice import Advice
from game.coach.home.words import action_name, rough_dollars
from game.home import View
from game.home.betting import WAGERS
from game.home.decisions import Decision, word_and_number
from game.play.coaching import advise_after
from game.records.seen import Seen
from scenes.shell.pending import Pending
from scenes.shell.scene import Scene
from scenes.stage.canvas import Canvas
from scenes.stage.preferences import CoachMode
from scenes.tables.coaching import Coaching
from scenes.tables.home import coach_panel
from scenes.widgets.buttons import Command
from scenes.widgets.term import Term


class HomeCoach:
    """The panel fills `area`, with the hint button just above it. `seen` gives the hands to read from."""

    def __init__(
        self, scene: Scene, area: FRect, seen: Callable[[], Seen] = tuple, on_hint: Command | None = None
    ) -> None:
        self._area, self._seen = area, seen
        self._coaching = Coaching(scene, "home_coach", FRect(area.left, area.top - 52, 132, 44), on_hint)
        self._advice = Pending[Advice](scene.app.executor)
        self._view: View | None = None
        self._held: tuple[Decision, Command] | None = None  # a choice that waits for the advice
        self._drawn: object = None
        cells = zip(coach_panel.figure_cells(area), coach_panel.TERMS, strict=True)
        self._terms = [Term(scene.ui, cell, term, beside=True) for cell, term in cells]
        self._refresh()

    @property
    def showing(self) -> bool:
        return self._coaching.speaking

    @property
    def is_helping(self) -> bool:
        """With the open decision. To be let through without a warning is help too."""
        return self.showing or (self._view is not None and self._coaching.watching)

    @property
    def pick(self) -> Decision | None:
        """The choice to ring, with its amount, while the advice is on screen."""
        advice = self._advice.answer
        if not (advice and self.showing):
            return None
        return (advice.pick, advice.amount) if advice.pick in WAGERS else advice.pick

    @property
    def expecting(self) -> bool:
        return self._advice.waiting

    def watch(self, view: View | None) -> None:
        """The private view of the person who is to act now, or None."""
        view = view if view and view.legal else None
        if _spot(view) != _spot(self._view):
            self._view, self._held = view, None
            self._advice.forget()
        self._coaching.follow(_spot(view))

    def vet(self, decision: Decision, go_ahead: Command) -> None:
        """Run `go_ahead`, unless the coach is to warn of this decision first."""
        if not (self._view and self._coaching.watching):
            go_ahead()
            return
        self._held = decision, go_ahead
        advice, (_, amount) = self._advice.answer, word_and_number(decision)
        if amount and not (advice and amount in advice.wagers):
            self._advice.ask(advise_after, self._seen(), self._view, (amount,))

    def advance(self, seconds: float) -> bool:
        self._think()
        return self._refresh()

    def draw(self, canvas: Canvas, names: Sequence[str]) -> None:
        view, advice = self._view, self._advice.answer
        if view and self.showing:
            canvas.keep(
                "coach",
                (view, advice, names),
                lambda: coach_panel.draw_advice(canvas, self._area, view, advice, names),
            )

    def _think(self) -> None:
        advice, view = self._advice, self._view
        if view and self._coaching.mode is not CoachMode.OFF and not (advice.answer or advice.waiting):
            advice.ask(advise_after, self._seen(), view)
        advice.arrived()
        if view and advice.answer and self._held and not advice.waiting:
            (decision, go_ahead), self._held = self._held, None
            if advice.answer.cost(decision):
                self._warn(view, advice.answer, decision, go_ahead)
            else:
                go_ahead()

    def _warn(self, view: View, advice: Advice, decision: Decision, go_ahead: Command) -> None:
        word, _ = word_and_number(decision)
        body = (
            f"The coach’s choice is {action_name(view, advice.pick, advice.amount)}, and it puts your chance "
            f"to win at {percent(advice.chance)}. {advice.reason}"
        )
        title = (
            f"That {'declare' if view.declaring else word} costs about {rough_dollars(advice.cost(decision))}"
        )
        self._coaching.warn(title, body, f"{word.title()} anyway", go_ahead)
        self._coaching.follow(_spot(view))  # the hint button gives way to the advice

    def _refresh(self) -> bool:
        advice = self._advice.answer if self.showing else None
        drawn = self.showing, advice, self._coaching.button.usable
        if drawn == self._drawn:
            return False
        self._drawn = drawn
        for term in self._terms:
            term.set_state(shown=advice is not None)
        return True


def _spot(view: View | None) -> object:
    """What makes it the same decision, while others declare."""
    return view and (view.seat, view.hole, view.cross, view.amounts, view.legal)
