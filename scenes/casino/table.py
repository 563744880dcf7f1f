"""Playing at the casino table, for the bankroll."""

import math
from functools import partial

import pygame

from game.casino import Bet, Choice, Stakes
from game.money import MAX_AMOUNT, dollars, short_dollars
from game.play.casino import FIRST_STAKES, FRESH_BANKROLL, SMALLEST_STAKES, CasinoTable
from scenes.casino.coach import HINT_AREA, CasinoCoach
from scenes.casino.rack import Rack
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import telling_refusal
from scenes.shell.pause import Pause, PauseEntry
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import TRACKER, draw_header, draw_status
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.tables.casino.amounts import terms_of
from scenes.tables.casino.bets_panel import draw_bets, draw_how_to_play
from scenes.tables.casino.hands import HandsScene
from scenes.tables.casino.pay_panel import explain_pay_table
from scenes.widgets.action_bar import Offer
from scenes.widgets.keyed_button import KeyedButton
from scenes.widgets.presses import is_fresh_press

_SECONDS_TO_NEXT_HAND = 3.0


class CasinoScene(HandsScene):
    def __init__(self, app: App, table: CasinoTable) -> None:
        super().__init__(app, table)
        self._rack = Rack(self.ui, self._change_bet, self._add_chips)
        self.coach = CasinoCoach(self, table)
        self._replay = KeyedButton(self.ui, HINT_AREA, "Replay", Shortcut.REPLAY, self._open_replay)
        explain_pay_table(self.ui)
        corner_buttons(self, "menu", "Pause")
        self._staking: Stakes | None = None  # what is being put up, between clearing the table and the deal
        self._refusal = ""
        self._countdown: float | None = None  # to the automatic deal; it runs once the hand is over
        self._was_between: bool | None = None
        shown = self.stage.view
        outdated = not table.steps or (shown.paytable, shown.bankroll) != (table.paytable, table.bankroll)
        if table.between_hands and outdated:
            self._change_bet()
        self.refresh()

    def back(self) -> None:
        entries = [PauseEntry("chart", "Strategy and pay table", partial(self.app.open, to.Practice()))]
        self.app.stack.push(Pause(self.app, f"Bankroll {dollars(self.stage.view.bankroll)}", entries))

    def handle(self, event: pygame.Event) -> None:
        if self.between_hands and is_fresh_press(event):
            self._countdown = None
        super().handle(event)

    @property
    def expecting(self) -> bool:
        return super().expecting or self._counting_down

    def advance(self, seconds: float) -> bool:
        caption = self._ending()
        if self._countdown is not None and self._counting_down:
            self._countdown -= seconds
            if self._countdown <= 0:
                self.deal(self.table.stakes)
        return super().advance(seconds) or caption != self._ending()

    def draw(self, canvas: Canvas) -> None:
        view, table = self.stage.view, self.table
        self.stage.draw(canvas)
        seeded = "" if table.seed is None else f" · Seed {table.seed}"
        number = table.hand_number + (self._staking is not None)
        stakes = terms_of(view) if view.stakes.ante else "No ante yet"
        draw_header(canvas, "Criss Cross Casino", f"{stakes} · Hand {number}{seeded}")
        self.coach.draw(canvas, view)
        verdict = None if self.between_hands and table.broke else self.coach.verdict(view)
        self._rack.draw(canvas, *(verdict or (self._rack_note(), palette.TEXT)))
        if self._staking is not None:
            draw_how_to_play(canvas)
            if self._refusal:
                _draw_refusal(canvas, self._refusal)
            else:
                draw_status(canvas, "PLACE YOUR BETS", "On the table", short_dollars(view.on_table))
            return
        if not self.coach.showing:
            draw_bets(canvas, view, self.stage.settled)
        self.draw_progress(canvas, self._ending())

    def refresh(self) -> bool:
        self.coach.follow(self.stage.view, self.deciding)
        if self._was_between != (between := self.between_hands):
            self._was_between = between
            self._open_rack()
            self._replay.set_state(shown=between and self.table.last_hand_id is not None)
        return super().refresh()

    def ringed(self) -> Choice | None:
        return self.coach.pick

    def offers_between_hands(self) -> list[Offer]:
        table, stakes = self.table, self._staking
        if table.broke:
            fresh = f"Take a fresh {short_dollars(FRESH_BANKROLL)}"
            return [Offer(fresh, Shortcut.GO_ON, palette.RAISE, self._start_afresh)]
        if stakes is None:
            if not self._covers(table.stakes):
                return [Offer("Choose a smaller bet", Shortcut.GO_ON, palette.RAISE, self._change_bet)]
            return [
                Offer("Change bet", Shortcut.CHANGE_BET, palette.PLAIN, self._change_bet),
                Offer("Same bet", Shortcut.GO_ON, palette.RAISE, partial(self.deal, table.stakes), 1.4),
            ]
        return [
            Offer("Clear", Shortcut.CLEAR_BETS, palette.PLAIN, partial(self._put_up, Stakes(0))),
            Offer("+ Ante", Shortcut.ADD_ANTE, palette.CALL, partial(self._add_chips, Bet.ANTE_ACROSS, 1)),
            Offer("+ Bonus", Shortcut.ADD_BONUS, palette.CALL, partial(self._add_chips, Bet.BONUS, 1)),
            Offer("Deal", Shortcut.GO_ON, palette.RAISE, self._deal_as_staked if stakes.ante else None, 1.2),
        ]

    def deal(self, stakes: Stakes) -> None:
        self._staking = self._countdown = None
        self.help_topic = self.table.paytable
        super().deal(stakes)

    def decide(self, choice: Choice) -> None:
        if not self.coach.objects_to(choice, self.table.stakes.ante, partial(self.choose, choice)):
            super().decide(choice)
            self._countdown = _SECONDS_TO_NEXT_HAND if self.table.between_hands else None

    @property
    def _counting_down(self) -> bool:
        due = self._countdown is not None and self.app.settings.auto_next_hand and self.between_hands
        return due and self._covers(self.table.stakes) and not self.stage.celebration.showing

    def _ending(self) -> str:
        return f"NEXT HAND IN {math.ceil(self._countdown or 0)}" if self._counting_down else "HAND OVER"

    def _rack_note(self) -> str:
        view = self.stage.view
        if self.between_hands and self.table.broke:
            return f"A hand needs at least {dollars(SMALLEST_STAKES.bankroll_needed)}"
        if self._staking is not None:
            return "Click a circle to add; right-click to remove"
        if view.over:
            return "Pick a chip to change your bet"
        return f"On the table: {short_dollars(view.on_table)}"

    def _covers(self, stakes: Stakes) -> bool:
        return stakes.bankroll_needed <= self.table.bankroll

    def _open_rack(self) -> None:
        self._rack.open_for(self.table.bankroll if self.between_hands and not self.table.broke else None)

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
        self.stage.settle(self.empty_table(stakes))
        self.refresh()

    def _start_afresh(self) -> None:
        self.table.take_fresh_bankroll()
        self._rack.chip = FIRST_STAKES.ante
        self._open_rack()
        self._put_up(FIRST_STAKES)

    def _deal_as_staked(self) -> None:
        assert self._staking is not None
        self.deal(self._staking)

    def _open_replay(self) -> None:
        with telling_refusal(self.app, "No replay"):
            self.app.open(to.Replay(self.app.club.replay(self.table.last_hand_id or 0)))


def _draw_refusal(canvas: Canvas, words: str) -> None:
    canvas.box(TRACKER, PANEL._replace(edge=palette.BAD))
    canvas.text(words, TRACKER.center, fonts.semibold(18), palette.BAD, "center", fit=TRACKER.w - 32)
