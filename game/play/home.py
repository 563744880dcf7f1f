"""A running home table: one person against bots, hand after hand."""

from collections.abc import Sequence
from concurrent.futures import Executor

from game.cards import shuffled_deck
from game.errors import IllegalDecisionError
from game.events import Step
from game.home import Deal, Hand, Rules, View
from game.home.hand import Decision
from game.home.seating import Chair, Player, Seating
from game.play import chance
from game.play.opponents import Opponents


class HomeTable:
    """The screen calls `deal`, `decide` and `poll`, and plays whatever each adds to `steps`."""

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        buy_in: int,
        executor: Executor,
        seed: int | None = None,
    ) -> None:
        self.rules = rules
        self.buy_in = buy_in
        self.seed = seed
        self.person = next(player for player in players if player.is_person)
        button = chance.source(seed, "button").randrange(len(players))
        self.seating = Seating(tuple(Chair(player, buy_in, buy_in) for player in players), button)
        self.hand_number = 0
        self.steps: list[Step[View]] = []  # the current hand so far, as the person saw it
        self._hand: Hand | None = None
        self._opponents = Opponents(executor, players)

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

    def rebuy(self) -> None:
        if not self.needs_rebuy:
            raise IllegalDecisionError("A rebuy is for a player who has run out of chips.")
        self.seating = self.seating.with_rebuy(self.person.id, self.buy_in)

    def deal(self) -> None:
        """Start the next hand. Bots that are out of chips rebuy first."""
        if not self.between_hands or self.needs_rebuy:
            raise IllegalDecisionError("The table is not ready for a new hand.")
        for chair in self.seating.chairs:
            if not chair.stack:
                self.seating = self.seating.with_rebuy(chair.player.id, self.buy_in)
        self.seating = self.seating.with_button_moved()
        self.hand_number += 1
        chairs = self.seating.in_seat_order()
        deck = shuffled_deck(chance.source(self.seed, "deck", self.hand_number))
        deal = Deal.from_deck(deck, len(chairs), self.rules.hole_cards)
        self.steps = []
        stacks, ids = [chair.stack for chair in chairs], [chair.player.id for chair in chairs]
        self._advance(*Hand.start(self.rules, stacks, deal, ids))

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

    def _advance(self, hand: Hand, steps: Sequence[Step[Hand]]) -> None:
        self._hand = hand
        if hand.over:
            self.seating = self.seating.with_stacks(dict(zip(hand.players, hand.stacks, strict=True)))
            for seat, player_id in enumerate(hand.players):
                if player_id in self._opponents:
                    self._opponents.hand_over(player_id, hand.view(seat))
        elif hand.to_act is not None and self.waiting_for_bot:
            seed = chance.source(self.seed, "bot", self.hand_number, len(hand.decisions)).getrandbits(64)
            self._opponents.ask(hand.players[hand.to_act], hand.view(hand.to_act), seed)
        viewer = hand.players.index(self.person.id)
        self.steps.extend(Step(step.event, step.after.view(viewer)) for step in steps)
