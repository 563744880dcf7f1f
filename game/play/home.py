"""A running home table: one person against bots, hand after hand."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards import shuffled_deck
from game.errors import IllegalDecisionError, InputError
from game.events import Step
from game.home import Action, Deal, Hand, Rules, View
from game.home.hand import Decision
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.home.seating import Chair, Player, Seating
from game.play import chance
from game.play.opponents import REMEMBERED_HANDS, Opponents, passive_action
from game.records import HomeRecord
from game.records.results import home_result
from game.records.tables import SavedTable, TableKind, TableSummary


class HomeState(Struct, frozen=True):
    """What is saved of a table besides its hands. A new field needs a default, for older saves."""

    rules: Rules
    buy_in: int
    seating: Seating  # stacks are as they were before any hand in progress
    hand_number: int

    def __post_init__(self) -> None:
        chairs = self.seating.chairs
        if not MIN_SEATS <= len(chairs) <= MAX_SEATS:
            raise InputError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {len(chairs)}.")
        if len({chair.player.id for chair in chairs}) < len(chairs):
            raise InputError("A player can take only one seat.")
        if sum(chair.player.is_person for chair in chairs) != 1:
            raise InputError("This table seats one person; the others are bots.")
        if self.buy_in <= 0 or min(chair.stack for chair in chairs) < 0:
            raise InputError("The buy-in must be above zero, and no stack can be below it.")


class HomeTable:
    """The screen calls `deal`, `decide` and `poll`, and plays whatever each adds to `steps`.

    With `saved`, every change is committed before it can be seen here.
    """

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        buy_in: int,
        executor: Executor,
        seed: int | None = None,
        saved: SavedTable | None = None,
    ) -> None:
        self.rules = rules
        self.buy_in = buy_in
        self.seed = seed
        button = chance.source(seed, "button").randrange(len(players) or 1)
        self.seating = Seating(tuple(Chair(player, buy_in, buy_in) for player in players), button)
        self.hand_number = 0
        self.steps: list[Step[View]] = []  # the current hand so far, as the person saw it
        self.saved = saved
        self._hand: Hand | None = None
        self._opponents = Opponents(executor, players)
        self._commit(self.seating, self.hand_number)

    @classmethod
    def resume(cls, saved: SavedTable, executor: Executor, seed: int | None = None) -> Self | None:
        """The table as it was left, or None if its state cannot be read."""
        state = saved.state(HomeState)
        if state is None:
            return None
        players = [chair.player for chair in state.seating.chairs]
        try:
            table = cls(state.rules, players, state.buy_in, executor, seed)
        except (ValueError, LookupError):
            return None  # it seats a bot that this version does not have
        table.saved, table.seating, table.hand_number = saved, state.seating, state.hand_number
        for finished in saved.finished_hands(REMEMBERED_HANDS):
            table._opponents.hand_over(finished)
        if record := saved.hand(state.hand_number, HomeRecord, table._was_dealt_here):
            table._show(*record.play())
        else:
            table._commit(table.seating, table.hand_number)
        return table

    @property
    def person(self) -> Player:
        return next(chair.player for chair in self.seating.chairs if chair.player.is_person)

    @property
    def between_hands(self) -> bool:
        return self._hand is None or self._hand.over

    @property
    def needs_rebuy(self) -> bool:
        return self.between_hands and not self.seating.chair_of(self.person.id).stack

    @property
    def waiting_for_bot(self) -> bool:
        hand = self._hand
        return hand is not None and hand.decider is not None and hand.players[hand.decider] in self._opponents

    @property
    def last_hand_id(self) -> int | None:
        """The latest finished hand here, for `Club.replay`."""
        return self.saved.last_hand_id() if self.saved else None

    def restyle(self, player: Player) -> None:
        """Show a seated player's new name and avatar."""
        chairs = (
            replace(chair, player=player) if chair.player.id == player.id else chair
            for chair in self.seating.chairs
        )
        self.seating = replace(self.seating, chairs=tuple(chairs))

    def rebuy(self) -> None:
        if not self.needs_rebuy:
            raise IllegalDecisionError("A rebuy is for a player who has run out of chips.")
        self._commit(self.seating.with_rebuy(self.person.id, self.buy_in), self.hand_number)

    def deal(self) -> None:
        """Start the next hand. Bots that are out of chips rebuy first."""
        if not self.between_hands or self.needs_rebuy:
            raise IllegalDecisionError("The table is not ready for a new hand.")
        seating, number = self.seating, self.hand_number + 1
        for chair in seating.chairs:
            if not chair.stack:
                seating = seating.with_rebuy(chair.player.id, self.buy_in)
        seating = seating.with_button_moved()
        chairs = seating.in_seat_order()
        deck = shuffled_deck(chance.source(self.seed, "deck", number))
        deal = Deal.from_deck(deck, len(chairs), self.rules.hole_cards)
        stacks, ids = [chair.stack for chair in chairs], [chair.player.id for chair in chairs]
        hand, steps = Hand.start(self.rules, stacks, deal, ids)
        self._commit(seating, number, hand)
        self.steps = []
        self._show(hand, steps)

    def decide(self, decision: Decision) -> None:
        """The person's action, or their pick of a card as dealer."""
        if self._hand is None or self.waiting_for_bot:
            raise IllegalDecisionError("It is not your turn.")
        self._advance(*self._hand.apply(decision))

    def poll(self) -> bool:
        """Take a bot's decision if it is ready, and say whether there was one."""
        if self._hand is None or not self.waiting_for_bot:
            return False
        decision: Decision | None
        if self._hand.picks:
            rng = chance.source(self.seed, "pick", self.hand_number, len(self._hand.decisions))
            decision = rng.choice(self._hand.picks)
        elif (decision := self._opponents.answer()) is None:
            return False
        self._advance(*self._hand.apply(decision))
        return True

    def forfeit(self) -> None:
        """End any hand in progress at once: the person folds at their turn, and the bots check or call."""
        hand, steps = self._hand, list[Step[Hand]]()
        while hand and (seat := hand.decider) is not None:
            action = passive_action(hand.view(seat)) if hand.players[seat] in self._opponents else Action.FOLD
            hand, more = hand.apply(hand.picks[0] if hand.picks else action)
            steps += more
        if hand and steps:
            self._advance(hand, steps)

    def _advance(self, hand: Hand, steps: Sequence[Step[Hand]]) -> None:
        self._commit(self.seating, self.hand_number, hand)
        self._show(hand, steps)

    def _commit(self, seating: Seating, number: int, hand: Hand | None = None) -> None:
        record, result = None, None
        if hand:
            seat = hand.players.index(self.person.id)
            players = tuple(seating.chair_of(player_id).player for player_id in hand.players)
            record = HomeRecord.of(hand, players, seat)
            if hand.over:
                seating = seating.with_stacks(dict(zip(hand.players, hand.stacks, strict=True)))
                result = home_result(hand.view(seat), seat)
        state = HomeState(self.rules, self.buy_in, seating, number)
        if self.saved:
            stack = hand.stacks[seat] if hand else seating.chair_of(self.person.id).stack
            mid_hand = bool(record and not result)
            summary = TableSummary(TableKind.SOLO, self.rules.name, self.rules.bet, number, stack, mid_hand)
            self.saved.save(summary, state, record, {self.saved.profile_id: result} if result else None)
        self.seating, self.hand_number = seating, number
        if record and result:
            self._opponents.hand_over(record)

    def _show(self, hand: Hand, steps: Sequence[Step[Hand]]) -> None:
        self._hand = hand
        viewer = hand.players.index(self.person.id)
        self.steps.extend(Step(step.event, step.after.view(viewer)) for step in steps)
        if hand.to_act is not None and self.waiting_for_bot:
            seed = chance.source(self.seed, "bot", self.hand_number, len(hand.decisions)).getrandbits(64)
            self._opponents.ask(hand.players[hand.to_act], hand.view(hand.to_act), seed)

    def _was_dealt_here(self, record: HomeRecord) -> bool:
        """Whether the record has this table's players, and, until it is over, their stacks."""
        seated = {chair.player.id: chair.stack for chair in self.seating.chairs}
        dealt = {player.id: stack for player, stack in zip(record.players, record.stacks, strict=True)}
        return dealt.keys() == seated.keys() if record.is_over() else dealt == seated
