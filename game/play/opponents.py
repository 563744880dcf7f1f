"""Asks a table's bots for their decisions, through the executor."""

import logging
import random
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from functools import lru_cache

from game.bots import LEVELS, Bot, table_bot
from game.errors import InputError
from game.home import Action, Hand, View
from game.home.decisions import Decision
from game.home.seating import Player
from game.play.turns import may_wager
from game.records import HomeRecord
from game.records.codec import decode

REMEMBERED_HANDS = 300  # how far back the bots of a reopened table remember
LESSONS = 12  # the most hands that a bot learns from before one decision, at up to 20 ms each


@lru_cache(REMEMBERED_HANDS)
def ending_of(stored: str) -> Hand | None:
    try:
        return record.play()[0] if (record := decode(stored, HomeRecord)) else None
    except InputError:
        return None  # a damaged record teaches nothing


def can_seat(players: Iterable[Player]) -> bool:
    """A saved table may hold a bot that this version does not have."""
    return all(player.is_person or player.level in LEVELS for player in players)


def _think(bot: Bot, finished: list[str], view: View, seed: int) -> tuple[Decision, Bot]:
    assert view.seat is not None
    player_id = view.players[view.seat]
    for hand in map(ending_of, finished):
        if hand and hand.over and player_id in hand.players:
            bot.hand_over(hand.view(hand.players.index(player_id)))
    decision = bot.act(view, random.Random(seed))
    action, wager = decision if isinstance(decision, tuple) else (decision, None)
    if action not in view.legal or not (wager is None or may_wager(view, wager)):
        raise ValueError(f"{player_id} chose {decision}, which is not allowed now.")
    return decision, bot


class Opponents:
    """A bot travels to the worker with the hands that it has yet to learn from, and comes back wiser."""

    def __init__(self, executor: Executor, players: Iterable[Player]) -> None:
        self._executor = executor
        self._bots: dict[str, Bot] = {}
        self._unlearned: dict[str, list[str]] = {}
        self._thinking: tuple[str, View, Future[tuple[Decision, Bot]]] | None = None
        self.seat(players)

    def seat(self, players: Iterable[Player]) -> None:
        """These are now at the table. A bot that was here before keeps what it has learned."""
        self._bots = {
            player.id: self._bots.get(player.id) or table_bot(player.level, player.character)
            for player in players
            if player.level
        }
        self._unlearned = {player_id: self._unlearned.get(player_id, []) for player_id in self._bots}

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._bots

    @property
    def thinking(self) -> bool:
        return self._thinking is not None

    def ask(self, player_id: str, view: View, seed: int) -> None:
        lessons = self._unlearned[player_id][:LESSONS]
        thought = self._executor.submit(_think, self._bots[player_id], lessons, view, seed)
        self._thinking = player_id, view, thought

    def answer(self) -> Decision | None:
        """The decision last asked for, once it is ready."""
        if self._thinking is None or not self._thinking[2].done():
            return None
        (player_id, view, thought), self._thinking = self._thinking, None
        del self._unlearned[player_id][:LESSONS]
        try:
            decision, self._bots[player_id] = thought.result()
        except Exception:
            # Raising would stop the game at this same decision every time that the table was reopened.
            logging.getLogger(__name__).exception("A bot failed to decide, so it checks or calls.")
            return next(each for each in (Action.CHECK, Action.CALL, *view.legal) if each in view.legal)
        return decision

    def hand_over(self, stored: str) -> None:
        """A finished hand's record, which only the worker reads."""
        for unlearned in self._unlearned.values():
            unlearned.append(stored)

    def forget(self, *, last_hand: bool = False) -> None:
        """Drop the question that was asked, and perhaps a hand that turns out not to be over."""
        self._thinking = None
        for unlearned in self._unlearned.values() if last_hand else ():
            unlearned.pop()
