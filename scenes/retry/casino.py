"""Another go at a casino decision: choose, see what each choice was worth, and play on for nothing."""

from itertools import count

from game.casino import CasinoView, Choice
from game.coach.casino.advice import CasinoAdvice
from game.play import chance
from game.play.casino_retry import CasinoRetry
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND, draw_header
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.tables.casino.advice_panel import draw_advice
from scenes.tables.casino.bets_panel import draw_bets
from scenes.tables.casino.choices import VERDICT_COLORS, choice_in_full
from scenes.tables.casino.hands import HandsScene
from scenes.tables.coaching import draw_callout
from scenes.widgets.action_bar import Offer


class CasinoRetryScene(HandsScene):
    def __init__(self, app: App, spot: CasinoView) -> None:
        self._spot, self._tries = spot, count()
        super().__init__(app, self._dealt(app))
        self._answered: tuple[CasinoAdvice, Choice] | None = None
        self.stage.purse = "PRACTICE"
        corner_buttons(self, "close", "Close")
        self.refresh()

    def decide(self, choice: Choice) -> None:
        assert self.table.advice
        self._answered = self.table.advice, choice
        super().decide(choice)

    def offers_between_hands(self) -> list[Offer]:
        return [
            Offer("Try again", Shortcut.AGAIN, palette.PLAIN, self._start_again),
            Offer("Done", Shortcut.GO_ON, palette.RAISE, self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        view, ante = self.stage.view, self._spot.stakes.ante
        self.stage.draw(canvas)
        draw_header(canvas, "Retry the spot", "Criss Cross Casino · Nothing here counts")
        canvas.box(LEFT_BAND, PANEL)
        callout = LEFT_BAND.inflate(-40, -66)
        if self._answered:
            advice, choice = self._answered
            grade, made = advice.grades[choice], f"{advice.bet}: {choice_in_full(choice, ante)}"
            draw_advice(canvas, advice, ante, choice)
            draw_callout(canvas, callout, made, grade.label, VERDICT_COLORS[grade.verdict])
        else:
            draw_bets(canvas, view, self.stage.settled)
            draw_callout(
                canvas, callout, "Face-down cards are dealt afresh", "What is your play?", palette.BRASS
            )
        self.draw_progress(canvas)

    def _dealt(self, app: App) -> CasinoRetry:
        return CasinoRetry(self._spot, app.executor, chance.source(app.club.seed, "retry", next(self._tries)))

    def _start_again(self) -> None:
        self.table, self._answered = self._dealt(self.app), None
        self.director.play(self.table.steps, len(self.table.steps))
        self.refresh()
