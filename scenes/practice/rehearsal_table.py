"""The table at which a rehearsal is played: no coach, and no hand labels."""

from functools import partial

from game.money import dollars, signed_dollars
from game.play.rehearsal import Rehearsal
from scenes.practice.figures import Figure, figure_row
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND, draw_header
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.tables.casino.amounts import terms_of
from scenes.tables.casino.bets_panel import draw_bets
from scenes.tables.casino.hands import HandsScene
from scenes.widgets.action_bar import Offer


class RehearsalScene(HandsScene):
    def __init__(self, app: App, rehearsal: Rehearsal) -> None:
        super().__init__(app, rehearsal)
        self.rehearsal = rehearsal
        self.stage.labeled, self.stage.purse = False, "BUDGET LEFT"
        corner_buttons(self, "close", "Finish later")
        self._settled_bankroll = rehearsal.bankroll
        if not rehearsal.steps:
            self.deal(rehearsal.stakes)
        self.refresh()

    def offers_between_hands(self) -> list[Offer]:
        if self.rehearsal.finished:
            return [Offer("See the report", Shortcut.GO_ON, palette.RAISE, self.back)]
        return [Offer("Next hand", Shortcut.GO_ON, palette.RAISE, partial(self.deal, self.rehearsal.stakes))]

    def refresh(self) -> bool:
        if self.between_hands:
            self._settled_bankroll = self.rehearsal.bankroll
        return super().refresh()

    def draw(self, canvas: Canvas) -> None:
        rehearsal, view = self.rehearsal, self.stage.view
        self.stage.draw(canvas)
        draw_header(canvas, "Rehearsal", f"{terms_of(view)} · No coach")
        draw_bets(canvas, view, self.stage.settled)
        canvas.box(LEFT_BAND, PANEL)
        so_far = signed_dollars(self._settled_bankroll - rehearsal.budget)
        figures = (
            Figure("Hand", f"{rehearsal.hand_number} of {rehearsal.length}", ""),
            Figure("So far", so_far, f"on a budget of {dollars(rehearsal.budget)}"),
        )
        figure_row(figures).draw(canvas, LEFT_BAND.inflate(-48, -64))
        spent = rehearsal.finished and rehearsal.hand_number < rehearsal.length
        self.draw_progress(canvas, "BUDGET SPENT" if spent else "HAND OVER")
