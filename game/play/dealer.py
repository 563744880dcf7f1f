"""Runs a home table's hands, and saves each change before it is seen. It never asks who is calling."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from msgspec.structs import replace

from game.cards import shuffled_deck
from game.events import Step
from game.home import Action, Deal, Hand, Rules
from game.home.customs import Customs
from game.home.decisions import Decision
from game.home.events import Acted
from game.play import chance, saving, turns
from game.play.challenge import fixed_deck
from game.play.evening import Evening
from game.play.opponents import REMEMBERED_HANDS, Opponents, ending_of
from game.play.script import Script
from game.play.snapshot import SpokenMove
from game.records import HomeRecord
from game.records.codec import decode, encode
from game.records.tables import SavedTable

SECOND_THOUGHTS = 1.0  # seconds for which nothing automatic follows what could be taken back


class Undoable(NamedTuple):
    player_id: str
    what: Action | SpokenMove
    steps_before: int


class Dealer:
    def __init__(
        self, evening: Evening, executor: Executor, seed: int | None, saved: SavedTable | None
    ) -> None:
        """Takes up whatever hand `saved` has on the table."""
        self.evening = evening
        self.unsettled = evening  # without the result of the hand on the table
        self.last_hand: Hand | None = None
        self.caller: str | None = None
        self.take_back: Undoable | None = None
        self.ahead: dict[str, turns.Price] = {}  # who will check or fold in turn, and at what price
        self.deal_after: float | None = None  # seconds
        self._seed, self._saved = seed, saved
        self._opponents = Opponents(executor, evening.seating.players)
        self._quiet_for = self._this_minute = 0.0  # seconds
        record = saving.hand_on_the_table(saved, evening) if saved else None
        # Each opening counts from somewhere else, so that what was sent before it is stale.
        moment = evening.hand_number, len(evening.notes), record and len(record.decisions)
        self.script = Script(edition=chance.source(seed, "opening", *moment).getrandbits(48))
        finished = saved.finished_hands(REMEMBERED_HANDS) if saved else []
        for each in finished:
            self._opponents.hand_over(each)
        earlier = [each for each in finished[-2:] if decode(each, HomeRecord) != record]
        if earlier and evening.hand_number - bool(record) not in evening.misdeals:
            self.last_hand = ending_of(earlier[-1])
        if record:
            hand, steps = record.play()
            self.script.begin(saving.screen_seat(evening, hand))
            self._play(steps)
        else:
            self._commit(evening)

    @property
    def between_hands(self) -> bool:
        return self.script.hand is None or self.script.hand.over

    @property
    def needs_ticks(self) -> bool:
        return bool(self._automatic_seats()) or not self.script.all_shown or self.evening.is_timed

    def tick(self, seconds: float) -> None:
        self._run_the_clock(seconds)
        script = self.script
        if self.take_back or script.screen_waits:
            self._quiet_for += seconds
        if not script.screen_waits or (self.take_back and self._quiet_for < SECOND_THOUGHTS):
            return
        rested = self.deal_after is not None and self._quiet_for >= self.deal_after
        if not script.all_shown:
            self.close_take_back()
        elif not self.between_hands:
            self._move_automatically()
        elif (rested or not self.evening.hand_number) and not (self.caller or self.evening.obstacle):
            self.deal_on()

    def deal_on(self) -> None:
        if self.evening.waiting:
            self.rearrange(self.evening)
        games, dealer = self.evening.games, self.evening.next_dealer
        if len(games) > 1 and dealer.player.is_person and not dealer.sitting_out:
            self.caller = dealer.player.id
            self.close_take_back()
        else:
            self.deal(chance.source(self._seed, "game", self.evening.hand_number + 1).choice(games))

    def deal(self, rules: Rules, *, blind: bool = False) -> None:
        evening = self.evening.with_blind_action(self.caller) if blind and self.caller else self.evening
        evening = evening.with_next_hand()
        chairs, afresh = evening.dealt_in, ["afresh"] * evening.calls_taken_back
        deck = shuffled_deck(chance.source(self._seed, "deck", evening.hand_number, *afresh))
        if (challenge := evening.plan.challenge) and challenge.seed is not None:
            deck = fixed_deck(challenge.seed, evening.hand_number)
        hand, steps = Hand.start(
            rules,
            [chair.stack for chair in chairs],
            Deal.for_rules(rules, deck, len(chairs)),
            [chair.player.id for chair in chairs],
            Customs(turn_up=True, mucking=tuple(range(len(chairs))) if evening.plan.options.muck else ()),
        )
        take_back = (
            Undoable(self.caller, SpokenMove.GAME, 0) if self.caller and not (blind or hand.over) else None
        )
        self._settle(evening, hand)
        self._clear(saving.screen_seat(evening, hand))
        self._play(steps, take_back)

    def decide(
        self,
        player_id: str,
        decision: Decision,
        undoable_as: Action | SpokenMove | None = None,
        *,
        blind: bool = False,
    ) -> None:
        """With `undoable_as`, it can be taken back."""
        hand = self.script.hand
        assert hand is not None
        hand, steps = hand.apply(decision, hand.players.index(player_id))
        self._settle(self.evening.with_blind_action(player_id) if blind else self.evening, hand)
        self.ahead.pop(player_id, None)
        self._play(steps, Undoable(player_id, undoable_as, len(self.script)) if undoable_as else None)

    def turn_up(self, hand: Hand, steps: Sequence[Step[Hand]]) -> None:
        """Show more of a hand that is already settled."""
        self._commit(self.evening, hand)
        self._play(steps)

    def undo(self) -> None:
        assert self.take_back is not None
        (player_id, what, steps_before), was_over = self.take_back, self.between_hands
        if what is SpokenMove.GAME:
            self._commit(self.unsettled.with_call_taken_back(player_id))
            self.caller = player_id
        else:
            self._commit(self.unsettled, self.script.hand_after(steps_before))
        self._opponents.forget(last_hand=was_over)
        self.script.cut_to(steps_before)
        self.ahead = {}
        self._play(())

    def close_take_back(self) -> None:
        self.take_back = None
        self.script.release()

    def call_off(self) -> None:
        self._commit(self.evening.with_misdeal(), self.script.hand, misdeal=True)
        self._clear()
        self.last_hand = None
        if self.evening.waiting:
            self.rearrange(self.evening)

    def rearrange(self, evening: Evening) -> None:
        """A change between hands, which clears the last one away. A dealer who is calling goes on."""
        evening, caller = evening.with_waiting_seated(), self.caller
        self._opponents.seat(evening.seating.players)
        self._commit(replace(evening, reseated=True))
        self._clear()
        dealer = None if evening.obstacle else evening.next_dealer
        if dealer and dealer.player.id == caller and not dealer.sitting_out:
            self.caller = caller

    def amend(self, change: Callable[[Evening], Evening], *, save: bool = True) -> None:
        """A change that leaves the cards where they are."""
        evening, unsettled = change(self.evening), change(self.unsettled)
        if save:
            self._commit(evening, None if self.between_hands else self.script.hand)
        self.evening, self.unsettled = evening, unsettled
        if self.caller and (evening.obstacle or len(evening.games) == 1):
            self.caller = None

    @property
    def forfeit_folds(self) -> bool:
        """Whether `forfeit` would fold the person's hand. It cannot if they have no bet left to answer."""
        events = (step.event for step in self._played_out()[1])
        return any(isinstance(event, Acted) and event.action is Action.FOLD for event in events)

    def forfeit(self) -> None:
        self.close_take_back()
        hand, steps = self._played_out()
        if hand and steps:
            self._settle(self.evening, hand)
            self._play(steps)
        if not self.evening.plan.is_game_night:
            self._commit(self.evening.with_resigned(self.evening.person.id))

    def _played_out(self) -> tuple[Hand | None, list[Step[Hand]]]:
        hand, steps, alone = self.script.hand, list[Step[Hand]](), not self.evening.plan.is_game_night
        while hand and (seat := hand.decider) is not None:
            folds = alone and hand.players[seat] not in self._opponents
            actions = (Action.FOLD,) if folds else (Action.CHECK, Action.CALL)
            hand, more = hand.apply(turns.by_default(hand, seat, *actions))
            steps += more
        return hand, steps

    def _play(self, steps: Sequence[Step[Hand]], take_back: Undoable | None = None) -> None:
        self.take_back = take_back if self.evening.plan.is_game_night else None
        self.script.add(steps, holding_cards=self.take_back is not None)
        self._quiet_for = 0
        self._ask_a_bot()

    def _clear(self, screen_seat: int | None = None) -> None:
        self.last_hand = self.script.hand or self.last_hand
        self.script.begin(screen_seat)
        self._opponents.forget()
        self.caller, self.take_back, self.ahead, self._quiet_for = None, None, {}, 0

    def _automatic_seats(self) -> list[int]:
        """Those that are due and need nobody: bots, people who sit out, and those who have acted ahead."""
        if (hand := self.script.hand) is None:
            return []
        return [
            seat
            for seat in hand.due
            if (player_id := hand.players[seat]) in self._opponents
            or self.evening.seating.chair_of(player_id).sitting_out
            or (Action.FOLD in hand.legal and self.ahead.get(player_id) == turns.price(hand, seat))
        ]

    def _move_automatically(self) -> None:
        if not (seats := self._automatic_seats()) or (hand := self.script.hand) is None:
            return
        seat, player_id = seats[0], hand.players[seats[0]]
        decision: Decision | None
        if player_id not in self._opponents:
            away = self.evening.seating.chair_of(player_id).sitting_out
            decision = turns.by_default(hand, seat, Action.FOLD if away else Action.CHECK, Action.FOLD)
        elif hand.picks:
            rng = chance.source(self._seed, "pick", self.evening.hand_number, len(hand.decisions))
            decision = rng.choice(hand.picks)
        elif (decision := self._opponents.answer()) is None:
            return
        self.decide(player_id, decision)

    def _ask_a_bot(self) -> None:
        hand = self.script.hand
        if hand is None or hand.picks or self._opponents.thinking:
            return
        for seat in [seat for seat in hand.due if hand.players[seat] in self._opponents][:1]:
            view = hand.view(seat)
            # People declare in any order, which must not change what a seeded bot does.
            moment = ("declare", seat) if view.declaring else (len(hand.decisions),)
            seed = chance.source(self._seed, "bot", self.evening.hand_number, *moment).getrandbits(64)
            self._opponents.ask(hand.players[seat], view, seed)

    def _run_the_clock(self, seconds: float) -> None:
        self._this_minute += seconds if self.evening.is_timed else 0
        if self._this_minute >= 60:
            minutes, self._this_minute = divmod(self._this_minute, 60)
            self.amend(lambda evening: replace(evening, minutes=evening.minutes + int(minutes)))

    def _settle(self, evening: Evening, hand: Hand) -> None:
        """Commit a hand that has moved on, with its result if it has ended."""
        self._commit(evening.after(hand.view()) if hand.over else evening, hand)
        self.unsettled = evening
        if hand.over:
            self._opponents.hand_over(encode(saving.record_of(evening, hand)))

    def _commit(self, evening: Evening, hand: Hand | None = None, *, misdeal: bool = False) -> None:
        if self._saved:
            saving.save(self._saved, evening, hand, misdeal=misdeal)
        self.evening = self.unsettled = evening
