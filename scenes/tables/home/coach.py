"""The coach at a home table: it thinks in the worker, and speaks as its mode allows."""

from pygame import FRect

from game.coach.home.advice import Advice, advise
from game.coach.home.words import action_name, percent, rough_dollars
from game.home import Action, View
from scenes.shell.pending import Pending
from scenes.shell.scene import Scene
from scenes.stage.canvas import Canvas
from scenes.stage.preferences import CoachMode
from scenes.tables.coaching import Coaching
from scenes.tables.home import coach_panel
from scenes.widgets.buttons import Command
from scenes.widgets.term import Term


class HomeCoach:
    """The panel fills `area`. The hint button, and then the outs, stand just above its left end."""

    def __init__(self, scene: Scene, area: FRect) -> None:
        self._area = area
        self._coaching = Coaching(scene, "home_coach", FRect(area.left, area.top - 52, 132, 44))
        self._advice = Pending[Advice](scene.app.executor)
        self._view: View | None = None
        self._held: tuple[Action, Command] | None = None  # a choice that waits for the advice
        self._drawn: object = None
        chance, pot_odds, _ = coach_panel.figure_cells(area)
        self._terms = [Term(scene.ui, chance, "chance to win"), Term(scene.ui, pot_odds, "pot odds")]
        self._outs_term = Term(scene.ui, coach_panel.outs_area(area), "outs")
        self._refresh()

    @property
    def showing(self) -> bool:
        return self._coaching.speaking

    @property
    def pick(self) -> Action | None:
        """The action to ring, while the advice is on screen."""
        advice = self._advice.answer
        return advice.pick if advice and self.showing else None

    @property
    def expecting(self) -> bool:
        return self._advice.waiting

    def watch(self, view: View | None) -> None:
        """The private view of the person who is to act now, or None."""
        view = view if view and view.legal else None
        if view != self._view:
            self._view, self._held = view, None
            self._advice.forget()
        self._coaching.follow(view)

    def vet(self, action: Action, go_ahead: Command) -> None:
        """Run `go_ahead`, unless the coach is to warn of this action first."""
        if self._view and self._coaching.watching:
            self._held = action, go_ahead
        else:
            go_ahead()

    def advance(self, seconds: float) -> bool:
        self._think()
        return self._refresh()

    def draw(self, canvas: Canvas) -> None:
        if self._view and self.showing:
            coach_panel.draw_advice(canvas, self._area, self._view, self._advice.answer)

    def _think(self) -> None:
        advice, view = self._advice, self._view
        if view and self._coaching.mode is not CoachMode.OFF and not (advice.answer or advice.waiting):
            advice.ask(advise, view)
        advice.arrived()
        if view and advice.answer and self._held:
            (action, go_ahead), self._held = self._held, None
            if action in advice.answer.mistakes:
                self._warn(view, advice.answer, action, go_ahead)
            else:
                go_ahead()

    def _warn(self, view: View, advice: Advice, action: Action, go_ahead: Command) -> None:
        body = (
            f"The coach would {action_name(view, advice.pick).lower()}, and puts your chance to win at "
            f"{percent(advice.chance)}. {advice.reason}"
        )
        title = f"That {action} costs about {rough_dollars(advice.mistakes[action])}"
        self._coaching.warn(title, body, f"{action.title()} anyway", go_ahead)
        self._coaching.follow(self._view)  # the hint button gives way to the advice

    def _refresh(self) -> bool:
        advice = self._advice.answer if self.showing else None
        drawn = self.showing, advice, self._coaching.button.usable
        if drawn == self._drawn:
            return False
        self._drawn = drawn
        for term in self._terms:
            term.set_state(shown=advice is not None)
        self._outs_term.set_state(shown=advice is not None and coach_panel.has_outs(advice))
        return True
