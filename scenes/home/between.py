"""From the end of one home hand to the deal of the next."""

from functools import partial

from game.home import Rules, wording
from game.home.events import PotAwarded
from game.home.story import Chapter, does, sentences
from game.money import short_dollars
from game.play import wording as table_wording
from game.plurals import ordinal
from scenes.home.host import TableHost
from scenes.home.roster import Roster
from scenes.shell import destinations as to
from scenes.shell import dialog
from scenes.shell.dialog import Dialog, dismiss
from scenes.stage import palette
from scenes.tables.home.game_choice import DealersChoice
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command

_AUTOMATIC_AFTER = 2.5  # seconds


class BetweenHands:
    def __init__(self, scene: TableHost, before_closing: Command) -> None:
        self._before_closing = before_closing
        self._scene, self._app, self._table = scene, scene.app, scene.table
        self.preface: list[Chapter] = []  # what the log says before this hand
        self._waited: float | None = None  # None once the player has shown that they want to linger

    def offers(self) -> list[Offer]:
        table, evening = self._table, self._table.evening
        replay = Offer("Replay", "P", palette.PLAIN, self._replay if table.last_hand_id else None, 0.8)
        if evening.decided:
            return [replay, Offer("See the standings", "Space", palette.RAISE, self._end, 1.8)]
        seats = Offer("Seats", "O", palette.PLAIN, self._open_roster, 0.8)
        if not evening.busted:
            return [replay, seats, Offer("Next hand", "Space", palette.RAISE, self.next_hand, 1.3)]
        person, buy_in = evening.busted[0], short_dollars(table.plan.buy_in)
        rebuy = partial(self._rebuy, person.id)
        if table.plan.is_game_night:
            sit_out = Offer("Sit out", "X", palette.PLAIN, partial(self._sit_out, person.id), 0.8)
            return [
                seats,
                sit_out,
                Offer(f"Rebuy {buy_in}: {person.name}", "Space", palette.RAISE, rebuy, 1.9),
            ]
        leave = Offer("Leave", "X", palette.PLAIN, self._end, 0.8)
        return [replay, leave, Offer(f"Rebuy {buy_in}", "Space", palette.RAISE, rebuy, 1.4)]

    def linger(self) -> None:
        self._waited = None

    def wait(self, seconds: float) -> None:
        """Time passes with the hand over."""
        if self._waited is not None and self._app.settings.auto_next_hand:
            self._waited += seconds
            if self._waited >= _AUTOMATIC_AFTER and not self._table.evening.obstacle:
                self.next_hand()

    def next_hand(self) -> None:
        table = self._table
        if obstacle := table.evening.obstacle:
            dialog.tell(self._app, "No deal yet", table_wording.OBSTACLES[obstacle])
        elif len(table.games) > 1 and table.next_dealer.is_person:
            self._app.stack.push(
                DealersChoice(
                    self._app, table.next_dealer, table.games, self._deal, self._scene.handover_seconds
                )
            )
        else:
            self._deal(None)

    def ask_to_end(self) -> None:
        table = self._table
        night = table.plan.is_game_night
        body = "The table closes for good, and you see the standings."
        if not table.between_hands:
            body += (
                " The hand in play is checked and called down." if night else " You fold the hand in play."
            )
        title, verb = ("End the evening?", "End it") if night else ("Leave this table?", "Leave")
        self._app.stack.push(
            Dialog(self._app, title, body, [dismiss(), Offer(verb, "Y", palette.FOLD, self._end)])
        )

    def _end(self) -> None:
        self._before_closing()
        self._app.club.close_table(self._table.plan.kind)
        self._app.switch_to(to.Standings(self._table.evening))

    def _replay(self) -> None:
        if hand_id := self._table.last_hand_id:
            self._app.open(to.Replay(self._app.club.replay(hand_id)))

    def _open_roster(self) -> None:
        self._app.stack.push(Roster(self._app, self._table, self._scene.follow_table))

    def _rebuy(self, player_id: str) -> None:
        self._table.rebuy(player_id)
        self._go_on()

    def _sit_out(self, player_id: str) -> None:
        self._table.sit_out(player_id)
        self._go_on()

    def _go_on(self) -> None:
        self._scene.follow_table()
        if not self._table.evening.obstacle:
            self.next_hand()

    def _deal(self, game: Rules | None) -> None:
        table, stage = self._table, self._scene.stage
        self.preface, self._waited = [], 0
        if awards := [step for step in table.steps if isinstance(step.event, PotAwarded)]:
            told = [sentence for step in awards for sentence in sentences(step, stage.names)]
            self.preface.append(Chapter("Last hand", [*told, *self._knock_outs()]))
        before, last_bet = table.seating, table.plan.stakes(table.evening.level).bet
        table.deal(game)
        # If the antes put everyone all in, the hand is already over: stacks would give its result away.
        chairs = zip(before.chairs, table.seating.chairs, strict=True)
        rebought = [new.player.name for old, new in chairs if new.bought_in > old.bought_in]
        buy_in = short_dollars(table.plan.buy_in)
        self.preface.append(Chapter("Rebuy", [f"{name} rebuys for {buy_in}." for name in rebought]))
        self._scene.begin_hand(*self._news(last_bet))

    def _knock_outs(self) -> list[str]:
        evening = self._table.evening
        out = [player for player in self._table.steps[-1].after.players if player in evening.knocked_out]
        names = (evening.seating.chair_of(player).player.name for player in out)
        places = map(ordinal, map(evening.place_of, out))
        return [
            f"{does(name, 'bow')} out in {place} place." for name, place in zip(names, places, strict=True)
        ]

    def _news(self, last_bet: int) -> tuple[str, str]:
        table, first = self._table, self._table.steps[0].after
        rules, dealer = first.rules, table.seating.chair_of(first.players[first.dealer]).player
        raised = f"Stakes rise to {wording.stakes(rules)}" if rules.bet != last_bet else ""
        if len(table.games) > 1:
            note = raised or f"{wording.summary(rules)}. {wording.rounds_sentence(rules)}"
            return f"{does(dealer.name, 'call')} {rules.name}", note
        return ("The stakes rise", wording.stakes(rules)) if raised else ("", "")
