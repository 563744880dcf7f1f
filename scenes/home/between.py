"""From the end of one home hand to the deal of the next."""

from collections.abc import Callable
from functools import partial

from game.home import Rules
from game.home.seating import Player
from game.home.story import possessive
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
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, tell, telling_refusal
from scenes.stage import palette
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.game_choice import GamePicker
from scenes.widgets.action_bar import Offer

_COMING_BACK = "To come back to them, leave by the main menu instead."


def _onward(label: str, command: Callable[[], object], share: float) -> Offer:
    return Offer(label, Shortcut.GO_ON, palette.RAISE, command, share)


def _aside(label: str, key: Shortcut, command: Callable[[], object] | None, share: float = 0.8) -> Offer:
    return Offer(label, key, palette.PLAIN, command, share)


def _waiting_for(person: Player) -> Offer:
    return Offer(f"Waiting for {person.name}", "", palette.PLAIN, None, 1.9)


class BetweenHands:
    def __init__(self, app: App, client: Client, handover_seconds: float) -> None:
        self._app, self._client, self._handover_seconds = app, client, handover_seconds
        self._asked: str | None = None  # the dealer who has been shown the games

    def offers(self) -> list[Offer]:
        evening = self._client.seen.evening
        replay = _aside("Replay", Shortcut.REPLAY, self._replay if self._client.table.last_hand_id else None)
        host = _aside("Table", Shortcut.TABLE, self._open_roster)
        if evening.plan.challenge:
            expert = _aside("Expert’s way", Shortcut.EXPERTS_WAY, self._watch_expert, 1.25)
            is_daily = evening.plan.kind is TableKind.DAILY
            return [replay, *[expert] * is_daily, self._going_on_with_a_challenge()]
        if evening.obstacle is Obstacle.OVER:
            standings = _onward("See the standings", self._end, 1.8)
            return [replay, standings] if evening.decided else [replay, host, standings]
        if on_phones := self._client.awaited_on_phones:  # to call the game
            return [replay, host, _waiting_for(on_phones[0])]
        if not evening.busted:
            return [replay, host, _onward("Next hand", self.next_hand, 1.3)]
        here = [person for person in evening.busted if person in self._client.people]
        person = (here or evening.busted)[0]
        if not evening.plan.is_game_night:
            leave = _aside("Leave", Shortcut.SIT_OUT, self.ask_to_end)
            return [replay, host, leave, self._rebuy(person, 1.5)]
        sit_out = _aside("Sit out", Shortcut.SIT_OUT, partial(self._go_on, For(person.id, SitOut())))
        return [replay, host, sit_out, self._rebuy(person, 1.9) if here else _waiting_for(person)]

    def next_hand(self) -> None:
        self._asked = None
        if obstacle := self._client.seen.evening.obstacle:
            tell(self._app, "No deal yet", wording.OBSTACLES[obstacle])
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

            title, games = f"{possessive(dealer.name)} deal", seen.evening.games
            picker = GamePicker(self._app, title, "Call the game", games, call, self._handover_seconds)
            self._app.stack.push(picker)

    def ask_to_end(self) -> None:
        seen = self._client.seen
        evening, plan = seen.evening, seen.evening.plan
        if plan.challenge and evening.obstacle is Obstacle.OVER:
            self._end()
            return
        if plan.is_game_night:
            title, verb = "End the evening?", "End it"
            body = "The table closes for good, and you see the standings."
            if not seen.view.over:
                body += " The hand in play is checked and called down."
            if evening.is_freeze_out and not evening.decided:
                body += " Those still in share the prizes by their chips."
        elif plan.challenge:
            title, verb = "Give up here?", "Give up"
            body = f"The hands left are not played. {_COMING_BACK}"
            if plan.kind is TableKind.DAILY and not is_practice(plan.challenge):
                body = f"This try still counts, and each hand that is left loses its ante. {_COMING_BACK}"
        else:
            title, verb, person = "Leave this table?", "Leave", evening.person
            forfeit = self._client.table.forfeit_for(person.id)
            body = wording.leaving_alone(self._client.seen_by(person), person.id, forfeit)
        ask(self._app, title, body, [dismiss(), Offer(verb, Shortcut.CONFIRM, palette.FOLD, self._end)])

    def _going_on_with_a_challenge(self) -> Offer:
        evening = self._client.seen.evening
        if evening.obstacle is Obstacle.OVER:
            return _onward("See how it went", self._end, 1.6)
        if evening.busted:
            return self._rebuy(evening.person, 1.6)
        return _onward("Next hand", self.next_hand, 1.6)

    def _rebuy(self, person: Player, share: float) -> Offer:
        plan = self._client.table.plan
        label = f"Rebuy {short_dollars(plan.buy_in)}" + f": {person.name}" * plan.is_game_night
        return _onward(label, partial(self._go_on, For(person.id, Rebuy(plan.buy_in))), share)

    def _end(self) -> None:
        table = self._client.table
        self._app.club.close_table(table.plan.kind)
        self._app.switch_to(to.after(table.evening))

    def _replay(self) -> None:
        if hand_id := self._client.table.last_hand_id:
            with telling_refusal(self._app, "No replay"):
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
