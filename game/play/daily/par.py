"""Par: what Expert makes of a day's seat and cards, against the same opponents."""

import logging
from concurrent.futures import Executor, Future
from datetime import date

from msgspec import Struct

from game.bots import table_bot
from game.home.seating import Player
from game.play import chance, saving
from game.play.daily.deal import HANDS, plan_for
from game.play.dealer import Dealer
from game.play.evening import Evening
from game.play.work import InlineExecutor
from game.records import HomeRecord
from game.records.profiles import own_key
from game.records.store import Store

_EXPERT = Player("expert", "Expert", 3)


class ParHand(Struct, frozen=True):
    net: int
    record: HomeRecord


Par = tuple[ParHand, ...]


def play_for_par(day: date) -> Par:
    """Through the table's own dealer, so that whoever decides as Expert did makes exactly par."""
    plan, expert, hands = plan_for(day, _EXPERT), table_bot("expert"), []
    assert plan.challenge
    seed = plan.challenge.seed
    dealer = Dealer(Evening.of(plan, button=0), InlineExecutor(), seed, None)
    for number in range(1, HANDS + 1):
        dealer.deal_on()
        rng = chance.source(seed, "par", number)
        hand = dealer.script.hand
        assert hand is not None
        seat = hand.players.index(_EXPERT.id)
        while not hand.over:
            if seat in hand.due:
                dealer.decide(_EXPERT.id, expert.act(hand.view(seat), rng))
            else:
                dealer.tick(0)
            hand = dealer.script.hand or hand
        expert.hand_over(hand.view(seat))
        hands.append(ParHand(hand.view().result(seat), saving.record_of(dealer.evening, hand)))
    return tuple(hands)


class Pars:
    """Each is worked out in the worker and then saved, so that a later Expert never changes one."""

    def __init__(self, store: Store, executor: Executor) -> None:
        self._store, self._executor = store, executor
        self._running: tuple[date, Future[Par]] | None = None
        self._found: dict[date, Par] = {}
        self._failed: set[date] = set()

    def saved(self, profile_id: int, day: date) -> Par | None:
        par = self._store.setting(_key(profile_id, day), tuple[ParHand, ...])
        return par if par and len(par) == HANDS else None

    def of(self, profile_id: int, day: date) -> Par | None:
        """None until it is ready: ask again. One day is worked out at a time, so none waits behind many."""
        if par := self.saved(profile_id, day):
            return par
        self._take_in()
        if not (self._running or day in self._found or day in self._failed):
            self._running = day, self._executor.submit(play_for_par, day)
            self._take_in()
        if par := self._found.pop(day, None):
            self._store.set_setting(_key(profile_id, day), par)
        return par

    def has_failed(self, day: date) -> bool:
        return day in self._failed

    def _take_in(self) -> None:
        if self._running and self._running[1].done():
            (day, work), self._running = self._running, None
            try:
                self._found[day] = work.result()
            except Exception:
                logging.getLogger(__name__).exception("Par was not worked out. It waits for the next start.")
                self._failed.add(day)


def _key(profile_id: int, day: date) -> str:
    return own_key(f"par.{day}", profile_id)
