"""Playing at the casino table."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.casino import Bet, CasinoView, Choice, Stakes
from game.money import MAX_AMOUNT, dollars, short_dollars, signed_dollars
from game.play.casino import FRESH_BANKROLL, CasinoTable
from scenes.casino.ledger import draw_how_to_play, draw_ledger
from scenes.casino.rack import Rack
from scenes.casino.stage import CasinoStage
from scenes.pause import Pause
from scenes.presses import is_fresh_press
from scenes.scene import Scene
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header, draw_status
from scenes.stage.director import Director
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import corner_button

if TYPE_CHECKING:
    from scenes.app import App


class CasinoScene(Scene):
    def __init__(self, app: "App", table: CasinoTable) -> None:
        super().__init__(app)
        self.table = table
        self.stage = CasinoStage(self._empty_table(Stakes(0)), app.club.profile.avatar)
        self.director = Director[CasinoView](self.stage, app)
        self.bar = ActionBar(self.ui)
        self._rack = Rack(self.ui, self._change_bet, self._add_chips)
        corner_button(self.ui, 0, "menu", "Pause", self.back)
        self._staking: Stakes | None = None  # what is being put up, between clearing the table and the deal
        self._refusal = ""
        self._showing: object = None
        self.director.play(table.steps, len(table.steps))
        if not table.steps:
            self._change_bet()
        self._refresh()

    def back(self) -> None:
        self.app.stack.push(Pause(self.app, f"Bankroll {dollars(self.stage.view.bankroll)}"))

    def react(self, event: pygame.Event) -> None:
        if is_fresh_press(event):
            self.director.finish()
            self._refresh()

    def advance(self, seconds: float) -> bool:
        moved = self.director.advance(seconds)
        return self._refresh() or moved

    def draw(self, canvas: Canvas) -> None:
        view, table = self.stage.view, self.table
        self.stage.draw(canvas)
        seeded = "" if table.seed is None else f" · Seed {table.seed}"
        number = table.hand_number + (self._staking is not None)
        draw_header(
            canvas,
            "Criss Cross Casino",
            f"Antes {short_dollars(view.stakes.ante)} each · Hand {number}{seeded}",
        )
        if self._staking is not None:
            self._rack.draw(canvas, "Pick a chip, then click a circle")
            draw_how_to_play(canvas)
            if self._refusal:
                draw_status(canvas, "", self._refusal)
            else:
                draw_status(canvas, "PLACE YOUR BETS", "On the table", short_dollars(view.on_table))
            return
        self._rack.draw(
            canvas,
            "Pick a chip to change your bet"
            if view.over
            else f"On the table: {short_dollars(view.on_table)}",
        )
        draw_ledger(canvas, view, self.stage.settled)
        if view.over:
            draw_status(
                canvas, "HAND OVER", "Your result", signed_dollars(view.net), palette.of_result(view.net)
            )
        else:
            self.stage.draw_tracker(canvas)

    def _refresh(self) -> bool:
        """Bring the controls into line with the stage. Says whether they changed."""
        director, table = self.director, self.table
        showing = table.hand_number, director.played, director.busy, self._staking, self._rack.chip
        if showing == self._showing:
            return False
        self._showing = showing
        between = table.between_hands and not director.busy
        self._rack.open_for(table.bankroll if between and not table.broke else None)
        self.bar.offer(self._offers_between_hands() if between else self._offers_in_hand())
        return True

    def _offers_in_hand(self) -> list[Offer]:
        view = self.stage.view
        legal = () if self.director.busy else view.legal
        return [
            Offer(
                f"{choice.antes}×  {short_dollars(choice.antes * view.stakes.ante)}"
                if choice.antes
                else "Fold",
                str(choice.antes or "F"),
                palette.CALL if choice.antes else palette.FOLD,
                partial(self._decide, choice) if choice in legal else None,
                1 if choice.antes else 0.9,
            )
            for choice in Choice
        ]

    def _offers_between_hands(self) -> list[Offer]:
        table, stakes = self.table, self._staking
        if table.broke:
            return [
                Offer(
                    f"Take a fresh {short_dollars(FRESH_BANKROLL)}",
                    "Space",
                    palette.RAISE,
                    self._start_afresh,
                )
            ]
        if stakes is None:
            if not self._covers(table.stakes):
                return [Offer("Choose a smaller bet", "Space", palette.RAISE, self._change_bet)]
            return [
                Offer("Change bet", "B", palette.PLAIN, self._change_bet),
                Offer("Same bet", "Space", palette.RAISE, partial(self._deal, table.stakes), 1.4),
            ]
        return [
            Offer("Clear", "Del", palette.PLAIN, partial(self._put_up, Stakes(0))),
            Offer("+ Ante", "A", palette.CALL, partial(self._add_chips, Bet.ANTE_ACROSS, 1)),
            Offer("+ Bonus", "B", palette.CALL, partial(self._add_chips, Bet.BONUS, 1)),
            Offer("Deal", "Space", palette.RAISE, self._deal_as_staked if stakes.ante else None, 1.2),
        ]

    def _empty_table(self, stakes: Stakes) -> CasinoView:
        return CasinoView.before_deal(self.table.paytable, stakes, self.table.bankroll)

    def _covers(self, stakes: Stakes) -> bool:
        return stakes.bankroll_needed <= self.table.bankroll

    def _change_bet(self) -> None:
        if self._staking is None:
            self._put_up(self.table.stakes if self._covers(self.table.stakes) else Stakes(0))

    def _add_chips(self, bet: Bet, count: int) -> None:
        self._change_bet()
        assert self._staking is not None
        (ante, bonus), more = (self._staking.ante, self._staking.bonus), count * self._rack.chip
        stakes = (
            Stakes(ante, max(0, bonus + more)) if bet is Bet.BONUS else Stakes(max(0, ante + more), bonus)
        )
        if max(stakes.ante, stakes.bonus) > MAX_AMOUNT:
            self._refusal = f"The table’s limit is {short_dollars(MAX_AMOUNT)}."
        elif not self._covers(stakes):
            self._refusal = f"That needs {short_dollars(stakes.bankroll_needed)}, with three 1× bets to come."
        else:
            self._put_up(stakes)

    def _put_up(self, stakes: Stakes) -> None:
        self._staking, self._refusal = stakes, ""
        self.stage.settle(self._empty_table(stakes))
        self._refresh()

    def _start_afresh(self) -> None:
        self.table.take_fresh_bankroll()
        self._put_up(Stakes(5_00))

    def _deal_as_staked(self) -> None:
        assert self._staking is not None
        self._deal(self._staking)

    def _deal(self, stakes: Stakes) -> None:
        self.table.deal(stakes)
        self._staking = None
        self.director.play(self.table.steps)
        self.director.advance(0)
        self._refresh()

    def _decide(self, choice: Choice) -> None:
        self.table.decide(choice)
        self._refresh()
