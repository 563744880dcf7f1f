"""From the end of one home hand to the deal of the next."""

from functools import partial

from game.home import Rules
from game.money import short_dollars
from game.play import wording
from game.play.commands import CallGame, Command, DealOn, For, Rebuy, SitOut
from game.play.daily.deal import is_practice
from game.play.daily.diary import scorecard_of
from game.play.evening import Obstacle
from game.records.tables import TableKind
from scenes.home.client import Client
from scenes.home.roster import Roster
from scenes.shell import destinations as to
from scenes.shell import dialog
from scenes.shell.app import App
from scenes.shell.dialog import Dialog, dismiss
from scenes.stage import palette
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.game_choice import DealersChoice
from scenes.widgets.action_bar import Offer

_COMING_BACK = "To come back to them, leave by the main menu instead."


class BetweenHands:
    def __init__(self, app: App, client: Client, handover_seconds: float) -> None:
        self._app, self._client, self._handover_seconds = app, client, handover_seconds
        self._asked: str | None = None  # the dealer who has been shown the games

    def offers(self) -> list[Offer]:
        evening = self._client.seen.evening
        replay = Offer(
            "Replay",
            Shortcut.REPLAY,
            palette.PLAIN,
            self._replay if self._client.table.last_hand_id else None,
            0.8,
        )
        host = Offer("Table", Shortcut.TABLE, palette.PLAIN, self._open_roster, 0.8)
        if evening.plan.challenge:
            expert = Offer("Expert’s way", Shortcut.EXPERTS_WAY, palette.PLAIN, self._watch_expert, 1.25)
            is_daily = evening.plan.kind is TableKind.DAILY
            return [replay, *[expert] * is_daily, self._going_on_with_a_challenge()]
        if evening.obstacle is Obstacle.OVER:
            standings = Offer("See the standings", Shortcut.GO_ON, palette.RAISE, self._end, 1.8)
            return [replay, standings] if evening.decided else [replay, host, standings]
        if on_phones := self._client.awaited_on_phones:  # to call the game
            return [replay, host, Offer(f"Waiting for {on_phones[0].name}", "", palette.PLAIN, None, 1.9)]
        if not evening.busted:
            return [replay, host, Offer("Next hand", Shortcut.GO_ON, palette.RAISE, self.next_hand, 1.3)]
        here = [person for person in evening.busted if person in self._client.people]
        person, buy_in = (here or evening.busted)[0], evening.plan.buy_in
        label, rebuy = f"Rebuy {short_dollars(buy_in)}", partial(self._go_on, For(person.id, Rebuy(buy_in)))
        if evening.plan.is_game_night:
            sit_out = Offer(
                "Sit out",
                Shortcut.SIT_OUT,
                palette.PLAIN,
                partial(self._go_on, For(person.id, SitOut())),
                0.8,
            )
            buy = Offer(f"{label}: {person.name}", Shortcut.GO_ON, palette.RAISE, rebuy, 1.9)
            wait = Offer(f"Waiting for {person.name}", "", palette.PLAIN, None, 1.9)
            return [replay, host, sit_out, buy if here else wait]
        leave = Offer("Leave", Shortcut.SIT_OUT, palette.PLAIN, self.ask_to_end, 0.8)
        return [replay, host, leave, Offer(label, Shortcut.GO_ON, palette.RAISE, rebuy, 1.5)]

    def next_hand(self) -> None:
        self._asked = None
        if obstacle := self._client.seen.evening.obstacle:
            dialog.tell(self._app, "No deal yet", wording.OBSTACLES[obstacle])
        else:
            self._client.send(DealOn())
            self.ask_for_the_game()

    def ask_for_the_game(self) -> None:
        """If a dealer at this screen is to call it, and has not been asked."""
        seen, asked = self._client.seen, self._asked
        self._asked = seen.caller
        if seen.caller and seen.caller != asked and (dealer := self._client.who(lambda may: may.call_game)):

            def call(game: Rules) -> None:
                self._asked = None
                self._client.send(CallGame(game.name), dealer)

            games = seen.evening.games
            self._app.stack.push(DealersChoice(self._app, dealer, games, call, self._handover_seconds))

    def ask_to_end(self) -> None:
        seen = self._client.seen
        if seen.evening.plan.challenge and seen.evening.obstacle is Obstacle.OVER:
            self._end()
            return
        night, mid_hand = seen.evening.plan.is_game_night, not seen.view.over
        if night:
            title, verb, body = (
                "End the evening?",
                "End it",
                "The table closes for good, and you see the standings.",
            )
            body += " The hand in play is checked and called down." * mid_hand
            body += " Those still in share the prizes by their chips." * (
                seen.evening.is_freeze_out and not seen.evening.decided
            )
        elif seen.evening.plan.challenge:
            title, verb = "Give up here?", "Give up"
            body = f"The hands left are not played. {_COMING_BACK}"
            if seen.evening.plan.kind is TableKind.DAILY and not is_practice(seen.evening.plan.challenge):
                body = f"This try still counts, and each hand that is left loses its ante. {_COMING_BACK}"
        else:
            title, verb = "Leave this table?", "Leave"
            person = self._client.people[0]
            forfeit = self._client.table.forfeit_for(person.id)
            body = wording.leaving_alone(self._client.seen_by(person), person.id, forfeit)
        offers = [dismiss(), Offer(verb, Shortcut.CONFIRM, palette.FOLD, self._end)]
        self._app.stack.push(Dialog(self._app, title, body, offers))

    def _going_on_with_a_challenge(self) -> Offer:
        evening = self._client.seen.evening
        if evening.obstacle is Obstacle.OVER:
            return Offer("See how it went", Shortcut.GO_ON, palette.RAISE, self._end, 1.6)
        for person in evening.busted:
            rebuy = partial(self._go_on, For(person.id, Rebuy(evening.plan.buy_in)))
            return Offer(
                f"Rebuy {short_dollars(evening.plan.buy_in)}", Shortcut.GO_ON, palette.RAISE, rebuy, 1.6
            )
        return Offer("Next hand", Shortcut.GO_ON, palette.RAISE, self.next_hand, 1.6)

    def _end(self) -> None:
        table = self._client.table
        self._app.club.close_table(table.plan.kind)
        self._app.switch_to(to.after(table.evening))

    def _replay(self) -> None:
        if hand_id := self._client.table.last_hand_id:
            self._app.open(to.Replay(self._app.club.replay(hand_id)))

    def _watch_expert(self) -> None:
        card = scorecard_of(self._app.club, self._client.table.attempt())
        if card.pars:
            self._app.open(to.experts_way(card, len(card.pars)))

    def _open_roster(self) -> None:
        self._app.stack.push(Roster(self._app, self._client))

    def _go_on(self, command: Command) -> None:
        self._client.send(command)
        if self._client.seen.may.deal_on:
            self.next_hand()
