"""Playing hands at a casino table, whatever happens between them."""

from collections.abc import Iterable

import pygame

from game.casino import CasinoView, Choice, Stakes
from game.play.casino import CasinoTable
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_status
from scenes.stage.director import Director
from scenes.tables.casino.choices import choice_offers
from scenes.tables.casino.stage import CasinoStage
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.presses import is_fresh_press


class HandsScene(Scene):
    """A choice waits here until the worker has graded it, so that no frame does."""

    in_motion = True

    def __init__(self, app: App, table: CasinoTable) -> None:
        super().__init__(app)
        self.table, self.help_topic = table, table.paytable
        self.stage = CasinoStage(self.empty_table(Stakes(0)), app.club.profile.avatar)
        self.director = Director[CasinoView](self.stage, app)
        self.director.play(table.steps, len(table.steps))
        self.bar = ActionBar(self.ui)
        self._chosen: Choice | None = None
        self._was_ready = False

    @property
    def expecting(self) -> bool:
        return not self._was_ready

    @property
    def between_hands(self) -> bool:
        """On screen, where the last hand ends later than it does at the table."""
        return self.table.between_hands and not self.director.busy

    @property
    def deciding(self) -> bool:
        return not self.table.between_hands and not self.director.busy

    def react(self, event: pygame.Event) -> None:
        if is_fresh_press(event):
            self.director.finish()
            self.refresh()

    def advance(self, seconds: float) -> bool:
        was_ready, self._was_ready = self._was_ready, self.table.ready
        if self._chosen and self._was_ready:
            self.choose(self._chosen)
        moved = self.director.advance(seconds)
        return self.refresh() or moved or was_ready != self._was_ready

    def refresh(self) -> bool:
        """Bring the controls into line with the stage. Says whether they changed."""
        if self.between_hands:
            return self.bar.offer(self.offers_between_hands())
        view = self.stage.view
        legal = view.legal if self.deciding and not self._chosen else ()
        offers = choice_offers(view.stakes.ante, legal, self.choose, self.ringed())
        return self.bar.offer(offers, view.deciding)

    def offers_between_hands(self) -> list[Offer]:
        raise NotImplementedError

    def ringed(self) -> Choice | None:
        return None

    def empty_table(self, stakes: Stakes) -> CasinoView:
        return CasinoView.before_deal(self.table.paytable, stakes, self.table.bankroll)

    def deal(self, stakes: Stakes) -> None:
        self.table.deal(stakes)
        self.director.play(self.table.steps)
        self.director.advance(0)
        self.refresh()

    def choose(self, choice: Choice) -> None:
        self._chosen = None if self.table.ready else choice
        if not self._chosen:
            self.decide(choice)
        self.refresh()

    def decide(self, choice: Choice) -> None:
        """Called once the table is ready."""
        self.table.decide(choice)

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return self.stage.pictures(canvas)

    def draw_progress(self, canvas: Canvas, ending: str = "HAND OVER") -> None:
        if self._chosen:
            draw_status(canvas, "ONE MOMENT", "Working out the odds…")
        else:
            self.stage.draw_progress(canvas, ending)
