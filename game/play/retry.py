"""A past hand, played again from one decision. Nothing is saved, and no money moves."""

import random
from concurrent.futures import Executor

from msgspec.structs import replace

from game.cards import DECK
from game.cross import PLACES
from game.errors import InputError
from game.events import Step
from game.home import Deal, Hand, View
from game.home.hand import Decision
from game.play.opponents import Opponents
from game.play.replay import HomeReplay, Replay
from game.records import HomeRecord


def up_to(replay: Replay, decision: int) -> HomeRecord:
    """The hand just before one of its viewer's decisions, without the cards that were still face down."""
    if not isinstance(replay, HomeReplay) or replay.viewer is None:
        raise InputError("Only a hand that was played alone against bots can be retried.")
    views = [replay.steps[first - 1].after for first in replay.decisions[: decision + 1]]
    if len(views) != decision + 1 or not views[-1].legal:
        raise InputError("That decision was not yours to make.")
    view, holes = views[-1], list(replay.holes)
    holes[replay.viewer] = view.hole
    actions = (action for actions in view.history for _, action in actions)
    made = (view.turned[len(each.turned)] if each.picks else next(actions) for each in views[:-1])
    deal = Deal(tuple(holes), tuple(map(view.cross.get, PLACES)))
    return HomeRecord(view.rules, replay.players, view.starting_stacks, deal, tuple(made), replay.viewer)


class Retry:
    """The bots keep their cards. The rest of the cross is dealt afresh, so that hindsight is no help."""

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
    fresh = iter(rng.sample([card for card in DECK if card not in slots], slots.count(None)))
    board, *holes = (tuple(card or next(fresh) for card in cards) for cards in (deal.cross, *deal.holes))
    return Deal(tuple(holes), board)
