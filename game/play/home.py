"""A running home table: people and bots, hand after hand."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Self

from msgspec.structs import replace

from game.cards import shuffled_deck
from game.errors import IllegalDecisionError
from game.events import Step
from game.home import Action, Deal, Hand, Rules, View
from game.home.hand import Decision
from game.home.rules import MAX_SEATS
from game.home.seating import Player, Seating
from game.play import chance
from game.play.evening import Evening
from game.play.opponents import REMEMBERED_HANDS, Opponents, passive_action
from game.play.plan import Options, Plan
from game.records import HomeRecord
from game.records.profiles import profile_id_of
from game.records.results import home_result
from game.records.tables import SavedTable, TableSummary


class HomeTable:
    """The screen calls `deal`, `decide` and `poll`, and plays whatever each adds to `steps`.

    `steps` are the one person's views at a solo table, and the onlooker's at a game night.
    With `saved`, every change is committed before it can be seen here.
    """

    def __init__(
        self, plan: Plan, executor: Executor, seed: int | None = None, saved: SavedTable | None = None
    ) -> None:
        self.seed, self.saved = seed, saved
        self.steps: list[Step[View]] = []  # the current hand so far; none once the seats have changed
        self._hand: Hand | None = None
        self._misclick: tuple[Hand, int] | None = None  # the hand before it, and the count of its steps
        self._opponents = Opponents(executor, plan.players)
        button = chance.source(seed, "button").randrange(MAX_SEATS)
        self.evening = Evening(plan, Seating.of(plan.players, plan.buy_in, button))
        self._save(self.evening, None)

    @classmethod
    def resume(cls, saved: SavedTable, executor: Executor, seed: int | None = None) -> Self | None:
        """The table as it was left, or None if its state cannot be read."""
        evening = saved.state(Evening)
        if evening is None:
            return None
        try:
            table = cls(evening.plan, executor, seed)
            table._opponents.seat(evening.seating.players)
        except (ValueError, LookupError):
            return None  # it seats a bot that this version does not have
        table.saved, table.evening = saved, evening
        for finished in saved.finished_hands(REMEMBERED_HANDS):
            table._opponents.hand_over(finished)
        record = saved.hand(evening.hand_number, HomeRecord, table._is_on_the_table)
        if record and not evening.reseated:
            table._show(*record.play())
        else:
            table._commit(evening)
        return table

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
    def person(self) -> Player:
        """The one at a solo table."""
        return next(player for player in self.seating.players if player.is_person)

    @property
    def between_hands(self) -> bool:
        return self._hand is None or self._hand.over

    @property
    def decider(self) -> Player | None:
        """Who is to act, or to pick a card."""
        hand = self._hand
        if hand is None or hand.decider is None:
            return None
        return self.seating.chair_of(hand.players[hand.decider]).player

    @property
    def waiting_for_bot(self) -> bool:
        return self.decider is not None and not self.decider.is_person

    @property
    def games(self) -> tuple[Rules, ...]:
        """What the next dealer may deal."""
        return self.evening.games

    @property
    def next_dealer(self) -> Player:
        return self.evening.next_dealer.player

    @property
    def last_hand_id(self) -> int | None:
        """The latest finished hand here, for `Club.replay`."""
        return self.saved.last_hand_id() if self.saved else None

    def private_view(self, player_id: str) -> View:
        """The current hand as one of its players sees it."""
        assert self._hand is not None
        return self._hand.view(self._hand.players.index(player_id))

    def restyle(self, player: Player) -> None:
        """Show a seated player's new name and avatar."""
        self.evening = replace(self.evening, seating=self.seating.with_chair(player.id, player=player))

    def set_options(self, options: Options) -> None:
        evening = replace(self.evening, plan=replace(self.plan, options=options))
        self._commit(evening, None if self.between_hands else self._hand)

    def rebuy(self, player_id: str) -> None:
        if not self.evening.rebuy_range(player_id):
            raise IllegalDecisionError("A rebuy is for a cash player with less than half a buy-in.")
        self._reseat(self.evening, self.seating.with_rebuy(player_id, self.plan.buy_in))

    def sit_out(self, player_id: str, sitting_out: bool = True) -> None:
        self._refuse_in_a_freeze_out()
        self._reseat(self.evening, self.seating.with_chair(player_id, sitting_out=sitting_out))

    def join(self, player: Player) -> None:
        self._refuse_in_a_freeze_out()
        if player.is_person and not self.plan.is_game_night:
            raise IllegalDecisionError("A solo table seats one person.")
        if self.seating.seats(player.id):
            raise IllegalDecisionError(f"{player.name} already has a seat.")
        if not self.seating.free_positions:
            raise IllegalDecisionError("All seats are taken.")
        self._reseat(
            self.evening,
            self.seating.joined_by(player, self.plan.buy_in * (player.id not in self.seating.everyone)),
        )

    def leave(self, player_id: str) -> None:
        self._reseat(self.evening.with_resigned(player_id), self.seating.without(player_id))

    def deal(self, game: Rules | None = None) -> None:
        """Start a hand of one of `games`, by default at the dealer's whim. Bots without chips rebuy first."""
        if obstacle := self.evening.obstacle if self.between_hands else "A hand is being played.":
            raise IllegalDecisionError(obstacle)
        number = self.hand_number + 1
        rules = game or chance.source(self.seed, "game", number).choice(self.games)
        if rules not in self.games:
            raise IllegalDecisionError(f"{rules.name} is not played at this table.")
        evening = self.evening.with_next_hand()
        chairs = evening.dealt_in
        deal = Deal.from_deck(
            shuffled_deck(chance.source(self.seed, "deck", number)), len(chairs), rules.hole_cards
        )
        stacks, ids = [chair.stack for chair in chairs], [chair.player.id for chair in chairs]
        hand, steps = Hand.start(rules, stacks, deal, ids)
        self._commit(evening, hand)
        self.steps = []
        self._show(hand, steps)

    def decide(self, decision: Decision) -> None:
        """A person's action, or their pick of a card as dealer."""
        if self._hand is None or self.waiting_for_bot:
            raise IllegalDecisionError("It is not a person's turn.")
        misclick = (self._hand, len(self.steps)) if self.stays_open(decision) else None
        self._advance(*self._hand.apply(decision))
        self._misclick = misclick

    def stays_open(self, decision: Decision) -> bool:
        """Whether another person would be next in the same round, so that it could be taken back."""
        assert self._hand is not None
        after = self._hand.apply(decision)[0]
        if after.to_act is None or (after.turned, len(after.history)) != (
            self._hand.turned,
            len(self._hand.history),
        ):
            return False
        return after.players[after.to_act] not in self._opponents

    @property
    def may_take_back(self) -> bool:
        return self._misclick is not None

    def take_back(self) -> None:
        if self._misclick is None:
            raise IllegalDecisionError("It is too late to take that back.")
        hand, steps = self._misclick
        self._advance(hand, ())
        del self.steps[steps:]

    def show_winner(self) -> None:
        """An uncontested winner turns their cards up, for the table and for the record."""
        assert self._hand is not None
        hand, steps = self._hand.show_winner()
        self._save(self.evening, hand)
        self._show(hand, steps)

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
        """End any hand at once. It is checked and called down, but a person who plays alone gives up."""
        hand, steps, alone = self._hand, list[Step[Hand]](), not self.plan.is_game_night
        while hand and (seat := hand.decider) is not None:
            folds = alone and hand.players[seat] not in self._opponents
            action = Action.FOLD if folds else passive_action(hand.view(seat))
            hand, more = hand.apply(hand.picks[0] if hand.picks else action)
            steps += more
        if hand and steps:
            self._advance(hand, steps)
        if alone:
            self._commit(self.evening.with_resigned(self.person.id))

    def _refuse_in_a_freeze_out(self) -> None:
        if self.plan.options.freeze_out:
            raise IllegalDecisionError("Nobody joins or sits out of a freeze-out.")

    def _reseat(self, evening: Evening, seating: Seating) -> None:
        if not self.between_hands:
            raise IllegalDecisionError("Seats change between hands.")
        self._commit(replace(evening, seating=seating, reseated=True))
        self._opponents.seat(seating.players)
        self._hand, self.steps = None, []

    def _advance(self, hand: Hand, steps: Sequence[Step[Hand]]) -> None:
        self._commit(self.evening, hand)
        self._show(hand, steps)

    def _viewer(self, hand: Hand) -> int | None:
        return None if self.plan.is_game_night else hand.players.index(self.person.id)

    def _commit(self, evening: Evening, hand: Hand | None = None) -> None:
        if hand and hand.over:
            evening = evening.after(hand.view())
        self._save(evening, hand)
        self.evening = evening
        if hand and hand.over:
            self._opponents.hand_over(self._record(evening, hand))

    def _save(self, evening: Evening, hand: Hand | None) -> None:
        if not self.saved:
            return
        record, results = self._record(evening, hand) if hand else None, None
        if hand and record and hand.over:
            people = ((seat, each) for seat, each in enumerate(record.players) if each.is_person)
            view = hand.view(record.viewer)
            results = {profile_id_of(person): home_result(view, seat) for seat, person in people}
        self.saved.save(_summary(evening, hand), evening, record, results)

    def _record(self, evening: Evening, hand: Hand) -> HomeRecord:
        players = tuple(evening.seating.chair_of(player_id).player for player_id in hand.players)
        return HomeRecord.of(hand, players, self._viewer(hand))

    def _show(self, hand: Hand, steps: Sequence[Step[Hand]]) -> None:
        self._hand, self._misclick, viewer = hand, None, self._viewer(hand)
        self.steps.extend(Step(step.event, step.after.view(viewer)) for step in steps)
        if hand.to_act is not None and self.waiting_for_bot:
            seed = chance.source(self.seed, "bot", self.hand_number, len(hand.decisions)).getrandbits(64)
            self._opponents.ask(hand.players[hand.to_act], hand.view(hand.to_act), seed)

    def _is_on_the_table(self, record: HomeRecord) -> bool:
        """Whether the record has the players and stacks that the chairs have."""
        hand = record.play()[0]
        stacks = dict(zip(hand.players, hand.stacks if hand.over else hand.starting_stacks, strict=True))
        chairs = self.seating.chairs if hand.over else self.seating.in_seat_order()
        seated = {chair.player.id: chair.stack for chair in chairs}
        return stacks.items() <= seated.items() if hand.over else stacks == seated


def _summary(evening: Evening, hand: Hand | None) -> TableSummary:
    """Its stack is all that the people have behind."""
    plan, number = evening.plan, evening.hand_number
    stacks = dict(zip(hand.players, hand.stacks, strict=True)) if hand else {}
    chairs = evening.seating.with_stacks(stacks).chairs
    stack = sum(chair.stack for chair in chairs if chair.player.is_person)
    bet = plan.stakes(evening.level).bet
    return TableSummary(plan.kind, plan.title, bet, number, stack, bool(hand and not hand.over))
