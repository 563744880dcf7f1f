"""A past hand, played again from one decision. Nothing is saved, and no money moves."""

import random
from concurrent.futures import Executor

from msgspec.structs import replace

from game.cards import rest_of_deck
from game.errors import InputError
from game.events import CardsTurned, Event, Step
from game.home import Deal, Hand, View
from game.home.betting import WAGERS
from game.home.decisions import Decision, recorded
from game.home.events import Acted, Declared
from game.play.opponents import Opponents
from game.play.replay import HomeReplay, Replay
from game.records import HomeRecord


def up_to(replay: Replay, decision: int) -> HomeRecord:
    """The hand just before one of its viewer's decisions, without the cards that were still face down."""
    if not isinstance(replay, HomeReplay) or replay.viewer is None:
        raise InputError("Only a hand that was played alone against bots can be retried.")
    events = [replay.steps[first].event for first in replay.decisions[: decision + 1]]
    last = events.pop() if len(events) == decision + 1 else None
    if not isinstance(last, Acted | Declared) or last.seat != replay.viewer:
        raise InputError("That decision was not yours to make.")
    view, holes = replay.before(decision), list(replay.holes)
    holes[replay.viewer] = view.hole
    made = (_decision_behind(event, replay.steps[-1].after) for event in events)
    deal = Deal(tuple(holes), tuple(map(view.cross.get, view.rules.places)))
    return HomeRecord(view.rules, replay.players, view.starting_stacks, deal, tuple(made), replay.viewer)


def _decision_behind(event: Event, ending: View) -> str:
    if isinstance(event, Declared):
        return recorded(ending.declared[event.seat], event.seat)
    if isinstance(event, Acted):
        return recorded(event.action, event.wager) if event.action in WAGERS else event.action
    assert isinstance(event, CardsTurned)
    return event.places[0]


class Retry:
    """The bots keep their cards. The rest of the board is dealt afresh, so that hindsight is no help."""

    def __init__(self, spot: HomeRecord, executor: Executor, rng: random.Random) -> None:
        self.steps: list[Step[View]] = []
        self._seat, self._rng = spot.viewer, rng
        self._opponents = Opponents(executor, spot.players)
        self._show(*replace(spot, deal=_completed(spot.deal, rng)).play())

    @property
    def waiting_for_bot(self) -> bool:
        return self._hand.decider not in (None, self._seat)

    def decide(self, decision: Decision) -> None:
        self._show(*self._hand.apply(decision))

    def poll(self) -> None:
        if self.waiting_for_bot:
            picks = self._hand.picks
            if decision := self._rng.choice(picks) if picks else self._opponents.answer():
                self.decide(decision)

    def _show(self, hand: Hand, steps: tuple[Step[Hand], ...]) -> None:
        self._hand = hand
        self.steps.extend(Step(step.event, step.after.view(self._seat)) for step in steps)
        if hand.to_act is not None and self.waiting_for_bot:
            self._opponents.ask(hand.players[hand.to_act], hand.view(hand.to_act), self._rng.getrandbits(64))


def _completed(deal: Deal, rng: random.Random) -> Deal:
    """With fresh cards for the rest of the board, and for any hand that was mucked."""
    slots = [card for cards in (deal.cross, *deal.holes) for card in cards]
    fresh = iter(rng.sample(rest_of_deck(slots), slots.count(None)))
    board, *holes = (tuple(card or next(fresh) for card in cards) for cards in (deal.cross, *deal.holes))
    return Deal(tuple(holes), board)
