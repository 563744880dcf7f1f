"""Asks a table's bots for their decisions, through the executor."""

import logging
import random
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from functools import lru_cache

from game.bots import Bot, table_bot
from game.errors import InputError
from game.home import Action, Hand, View
from game.home.seating import Player
from game.records import HomeRecord

REMEMBERED_HANDS = 300  # how far back the bots of a reopened table remember


@lru_cache(REMEMBERED_HANDS)
def _ending(record: HomeRecord) -> Hand | None:
    try:
        return record.play()[0]
    except InputError:
        return None  # a damaged record teaches nothing


def _think(bot: Bot, finished: list[HomeRecord], view: View, seed: int) -> tuple[Action, Bot]:
    assert view.seat is not None
    player_id = view.players[view.seat]
    for hand in map(_ending, finished):
        if hand and hand.over and player_id in hand.players:
            bot.hand_over(hand.view(hand.players.index(player_id)))
    action = Action(bot.act(view, random.Random(seed)))
    if action not in view.legal:
        raise ValueError(f"{player_id} chose to {action}, which is not allowed now.")
    return action, bot


class Opponents:
    """A bot travels to the worker with the hands that it has yet to learn from, and comes back wiser."""

    def __init__(self, executor: Executor, players: Iterable[Player]) -> None:
        self._executor = executor
        self._bots: dict[str, Bot] = {}
        self._unlearned: dict[str, list[HomeRecord]] = {}
        self._thinking: tuple[str, View, Future[tuple[Action, Bot]]] | None = None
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

    def ask(self, player_id: str, view: View, seed: int) -> None:
        thought = self._executor.submit(_think, self._bots[player_id], self._unlearned[player_id], view, seed)
        self._thinking = player_id, view, thought

    def answer(self) -> Action | None:
        """The action last asked for, once it is ready."""
        if self._thinking is None or not self._thinking[2].done():
            return None
        (player_id, view, thought), self._thinking = self._thinking, None
        self._unlearned[player_id] = []
        try:
            action, self._bots[player_id] = thought.result()
        except Exception:
            # Raising would stop the game at this same decision every time that the table was reopened.
            logging.getLogger(__name__).exception("A bot failed to decide, so it checks or calls.")
            return passive_action(view)
        return action

    def hand_over(self, record: HomeRecord) -> None:
        for unlearned in self._unlearned.values():
            unlearned.append(record)


def passive_action(view: View) -> Action:
    return Action.CALL if view.to_call else Action.CHECK
