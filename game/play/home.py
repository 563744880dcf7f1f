"""A running home table: who may do what, and what each is told. The window and phones are its clients."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Self

from msgspec.structs import replace

from game.events import Step
from game.home import Action, Hand, View
from game.home.rules import MAX_SEATS
from game.home.seating import Player, Seating
from game.play import chance, commands, hosting, turns
from game.play.attempts import Attempt
from game.play.commands import HOST, Command, HostCommand, Refusal, SeatCommand
from game.play.dealer import Dealer
from game.play.evening import Evening
from game.play.opponents import can_seat
from game.play.plan import Plan
from game.play.snapshot import Cursor, Forfeit, May, Snapshot, SpokenMove
from game.records.tables import SavedTable


class HomeTable:
    """Clients `send` commands and read a `snapshot`, and one of them must `tick` it.

    With `saved`, every change is committed before it can be seen.
    """

    def __init__(
        self,
        start: Plan | Evening,
        executor: Executor,
        seed: int | None = None,
        saved: SavedTable | None = None,
    ) -> None:
        self.seed, self.saved = seed, saved
        challenge = (start if isinstance(start, Plan) else start.plan).challenge
        if challenge and challenge.seed is not None:
            seed = challenge.seed
        if isinstance(start, Plan):
            button = 0 if challenge else chance.source(seed, "button").randrange(MAX_SEATS)
            start = Evening.of(start, button)
        self._dealer = Dealer(start, executor, seed, saved)
        self._first_revision = self.cursor.edition
        self._revisions: dict[str, tuple[object, int]] = {}  # each with the decision that it is for
        self._snapshots: dict[str, tuple[object, Snapshot]] = {}  # each with the state that it is of
        self._last_hands: dict[str, tuple[Hand, View]] = {}  # as each viewer saw it

    @classmethod
    def resume(cls, saved: SavedTable, executor: Executor, seed: int | None = None) -> Self | None:
        """The table as it was left, or None if its state cannot be read."""
        evening = saved.state(Evening)
        if evening is None or not can_seat(evening.seating.players):
            return None
        return cls(replace(evening, seating=evening.seating.with_keys_by_position()), executor, seed, saved)

    @property
    def evening(self) -> Evening:
        """As it is saved, which may be ahead of the screen. A snapshot's never is."""
        return self._dealer.evening

    @property
    def plan(self) -> Plan:
        return self.evening.plan

    @property
    def seating(self) -> Seating:
        return self.evening.seating

    @property
    def hand_number(self) -> int:
        return self.evening.hand_number

    @property
    def between_hands(self) -> bool:
        return self._dealer.between_hands

    @property
    def last_hand_id(self) -> int | None:
        """The latest finished hand here, for `Club.replay`."""
        return self.saved.last_hand_id() if self.saved else None

    def attempt(self) -> Attempt:
        """How its challenge has gone, as far as the screen has shown."""
        evening = self.snapshot().evening
        shown = evening.hand_number - (not self._at_rest)
        hands = self.saved.judged_hands() if self.saved else ()
        return Attempt(evening, tuple(hand for hand in hands if hand.number <= shown), is_open=True)

    @property
    def steps(self) -> list[Step[View]]:
        """What the window is to play: the one person's views at a solo table, or else an onlooker's."""
        return self._dealer.script.released

    @property
    def cursor(self) -> Cursor:
        return self._dealer.script.cursor

    @property
    def needs_ticks(self) -> bool:
        """Whether the hand or the clock will move on without a command."""
        return self._dealer.needs_ticks

    def pace(self, cursor: Cursor, deal_after: float | None = None) -> None:
        """How far the window has shown `steps`, and after how many seconds' rest the next hand is dealt."""
        self._dealer.script.pace(cursor)
        self._dealer.deal_after = deal_after

    def tick(self, seconds: float = 0) -> None:
        """Let time pass, and make at most one move that needs nobody."""
        self._dealer.tick(seconds)

    def snapshot(self, viewer: str = HOST, since: Cursor | None = None) -> Snapshot:
        """With `since`, it has the steps from there on."""
        dealer = self._dealer
        state = dealer.evening, dealer.script.cursor, len(dealer.script), dealer.take_back, dealer.caller
        if viewer not in self._snapshots or self._snapshots[viewer][0] != state:
            self._snapshots[viewer] = state, self._snapshot(viewer)
        snapshot = self._snapshots[viewer][1]
        if since is None:
            return snapshot
        steps = (Step(step.event, _view(step.after, viewer)) for step in dealer.script.since(since))
        return replace(snapshot, steps=tuple(steps))

    def send(self, sender: str, revision: int, command: Command) -> Refusal | None:
        """Obey, or change nothing and say why. `revision` is from the sender's snapshot."""
        if sender != HOST and not self._seats_person(sender):
            return Refusal.NOT_SEATED
        seen = self.snapshot(sender)
        if isinstance(command, commands.Peek) and seen.may.peek:
            self._dealer.close_take_back()
            return None
        if revision != seen.revision:
            return Refusal.STALE
        if isinstance(command, HostCommand):
            refusal = self._obey_host(command, seen.may) if sender == HOST else Refusal.HOST_ONLY
        else:
            refusal = self._obey(sender, command, seen)
        if refusal is None:
            self._revisions[sender] = None, revision
            del self._snapshots[sender]
        return refusal

    def restyle(self, player: Player) -> None:
        """Show a profile's new name and face, if it is seated."""
        self._dealer.amend(lambda evening: hosting.restyle(evening, player), save=False)

    def forfeit(self) -> None:
        """End any hand at once. It is checked and called down, but a person who plays alone gives up."""
        self._dealer.forfeit()

    def forfeit_for(self, player_id: str) -> Forfeit:
        """What `forfeit` would do now. No snapshot has it, since it depends on steps yet to be shown."""
        view = self.snapshot(player_id).view
        if view.over or view.seat not in view.live:
            return Forfeit.NOTHING
        return Forfeit.FOLD if self._dealer.forfeit_folds else Forfeit.PLAY_OUT

    @property
    def _at_rest(self) -> bool:
        """Between hands, on the screen too."""
        return self.between_hands and self._dealer.script.all_shown

    def _seats_person(self, player_id: str) -> bool:
        return self.seating.seats(player_id) and self.seating.player(player_id).is_person

    def _snapshot(self, viewer: str) -> Snapshot:
        dealer, shown = self._dealer, self._dealer.script.shown
        evening = dealer.evening if self._at_rest else dealer.unsettled
        view = _view(shown, viewer) if shown else self._cleared_view()
        may = self._may(viewer, evening, view) if viewer == HOST or self._seats_person(viewer) else May()
        price = (len(view.history), view.to_call) if may.act or may.act_ahead else None
        decision = (
            (evening.hand_number, evening.calls_taken_back, self._at_rest, price),
            (may.act, view.raise_range if may.act else None, may.declare, may.pick, may.call_game),
        )
        before, revision = self._revisions.get(viewer, (None, self._first_revision))
        revision += decision != before
        self._revisions[viewer] = decision, revision
        acting_ahead = price is not None and dealer.ahead.get(viewer) == price
        last_hand = self._last_hand_for(viewer)
        return Snapshot(revision, self.cursor, view, evening, may, acting_ahead, dealer.caller, last_hand)

    def _last_hand_for(self, viewer: str) -> View | None:
        if (hand := self._dealer.last_hand) is None:
            return None
        if viewer not in self._last_hands or self._last_hands[viewer][0] is not hand:
            self._last_hands[viewer] = hand, _view(hand, viewer)
        return self._last_hands[viewer][1]

    def _may(self, viewer: str, evening: Evening, view: View) -> May:
        dealer, at_rest = self._dealer, self._at_rest
        hand, shown = dealer.script.hand, dealer.script.shown
        seat = hand.players.index(viewer) if hand and viewer in hand.players else None
        may = turns.decisions_open(hand, shown, view) if hand and shown else May()
        ended = hand.view() if hand and at_rest else None
        see_rest = bool(ended and ended.may_see_rest and self.plan.options.see_rest)
        may = replace(may, see_rest=see_rest, deal_on=at_rest and not evening.obstacle)
        if viewer == HOST:
            join = evening.open_to_newcomers and len(evening.seating.free_positions) > len(evening.waiting)
            misdeal = self.plan.is_game_night and not at_rest and not (shown and shown.pots)
            return replace(may, rearrange=at_rest, join=join, misdeal=misdeal)
        take_back, is_out = dealer.take_back, evening.seating.chair_of(viewer).sitting_out
        return replace(
            may,
            take_back=take_back.what if take_back and take_back.player_id == viewer else None,
            show=bool(ended and seat is not None and ended.unseen_winner == seat),
            call_game=tuple(game.name for game in evening.games) if viewer == dealer.caller else (),
            rebuy=evening.rebuy_range(viewer) if at_rest else None,
            sit_out=(at_rest or seat is not None or is_out) and hosting.may_sit_out(evening, viewer),
            leave=at_rest and not hosting.objection_to_leaving(evening, viewer),
        )

    def _cleared_view(self) -> View:
        if hand := self._dealer.script.hand:
            return View.between_hands(hand.rules, dict(zip(hand.players, hand.starting_stacks, strict=True)))
        evening = self.evening
        chairs = evening.dealt_in
        if self._dealer.caller or evening.hand_number in evening.misdeals:  # the next dealer holds the button
            chairs = (*chairs[1:], *chairs[:1])
        return View.between_hands(evening.games[0], {chair.player.id: chair.stack for chair in chairs})

    def _obey(self, sender: str, command: SeatCommand, seen: Snapshot) -> Refusal | None:
        may, view, dealer, hand = seen.may, seen.view, self._dealer, self._dealer.script.hand
        match command:
            case commands.Act() | commands.Declare() | commands.Pick():
                if isinstance(decision := turns.decision_of(command, may, view), Refusal):
                    return decision
                undoable_as = command.action if isinstance(command, commands.Act) else SpokenMove.DECLARE
                dealer.decide(sender, decision, None if may.pick else undoable_as)
            case commands.ActAhead(True) if may.act_ahead:
                dealer.ahead[sender] = len(view.history), view.to_call
            case commands.ActAhead(False) if seen.acting_ahead:
                del dealer.ahead[sender]
            case commands.TakeHint() if may.decide and hand:
                if not self.plan.is_game_night:  # away from a challenge, it is saved with the decision
                    noted = partial(Evening.with_hint, decision=len(hand.decisions))
                    dealer.amend(noted, save=bool(self.plan.challenge))
            case commands.TakeBack() if may.take_back:
                dealer.undo()
            case commands.Show() if may.show and hand:
                dealer.turn_up(*hand.show_winner())
            case commands.SeeRest() if may.see_rest and hand:
                dealer.turn_up(*hand.show_rest())
            case commands.DealOn() if may.deal_on:
                dealer.deal_on()
            case commands.CallGame(name) if may.call_game:
                if name not in may.call_game:
                    return Refusal.NOT_ALLOWED
                dealer.deal(self.evening.games[may.call_game.index(name)])
            case commands.Rebuy() | commands.SitOut() | commands.Leave() if sender != HOST:
                return self._change_chair(sender, command)
            case _:
                return Refusal.NOT_NOW
        return None

    def _obey_host(self, command: HostCommand, may: May) -> Refusal | None:
        evening, hand = self.evening.with_waiting_seated(), self._dealer.script.hand
        if isinstance(command, commands.AboutPlayer) and not self.seating.seats(command.player):
            return Refusal.NOT_SEATED
        if self.plan.challenge and not self._is_own_rebuy(command):
            return Refusal.NOT_ALLOWED
        match command:
            case commands.For(player, change):
                return self._change_chair(player, change)
            case commands.ActBlind(player, fold) if hand and self.snapshot(player).may.decide:
                first_choice = Action.FOLD if fold else Action.CHECK
                decision = turns.by_default(hand, hand.players.index(player), first_choice, Action.FOLD)
                self._dealer.decide(player, decision, blind=True)
                return None
            case commands.ActBlind(player) if player == self._dealer.caller:
                self._dealer.deal(evening.games[0], blind=True)
                return None
            case commands.UsePhone(player, on):
                return self._amend(partial(hosting.use_phone, player_id=player, on=on))
            case commands.Misdeal() if may.misdeal and not self.between_hands:
                self._dealer.call_off()
                return None
            case commands.Rename(player, name):
                return self._amend(partial(hosting.rename, player_id=player, typed=name))
            case commands.SetOptions(options):
                return self._amend(partial(hosting.set_options, options=options))
            case commands.LastRound(called) if may.rearrange:
                return self._amend(partial(hosting.call_last_round, called=called))
            case commands.Join() if may.rearrange and not (hand and command.on_phone):
                return self._rearrange(hosting.join(evening, command))
            case commands.Join():
                return self._amend(partial(hosting.join, command=command))
            case commands.Reseat(player, position) if may.rearrange:
                return self._rearrange(hosting.move(evening, player, position))
            case commands.SetStakes(stakes) if may.rearrange:
                return self._rearrange(hosting.set_stakes(evening, stakes))
        return Refusal.NOT_NOW

    def _is_own_rebuy(self, command: HostCommand) -> bool:
        match command:
            case commands.For(player, commands.Rebuy()):
                return self._seats_person(player)
        return False

    def _change_chair(
        self, player_id: str, command: commands.Rebuy | commands.SitOut | commands.Leave
    ) -> Refusal | None:
        match command:
            case commands.Rebuy(amount) if self._at_rest:
                return self._rearrange(hosting.rebuy(self.evening, player_id, amount))
            case commands.Leave() if self._at_rest:
                return self._rearrange(hosting.leave(self.evening, player_id))
            case commands.SitOut(out) if self._at_rest:
                return self._rearrange(hosting.sit_out(self.evening, player_id, out))
            case commands.SitOut(out) if self.snapshot(player_id).may.sit_out:
                return self._amend(partial(hosting.sit_out, player_id=player_id, out=out))
        return Refusal.NOT_NOW

    def _rearrange(self, outcome: hosting.Outcome) -> Refusal | None:
        if isinstance(outcome, Refusal):
            return outcome
        self._dealer.rearrange(outcome)
        return None

    def _amend(self, change: Callable[[Evening], hosting.Outcome]) -> Refusal | None:
        if isinstance(outcome := change(self.snapshot().evening), Refusal):
            return outcome
        self._dealer.amend(
            lambda evening: after if isinstance(after := change(evening), Evening) else evening
        )
        return None


def _view(hand: Hand, viewer: str) -> View:
    return hand.view(hand.players.index(viewer) if viewer in hand.players else None)
