"""Asks a table's bots for their decisions, through the executor."""

import random
from collections.abc import Iterable
from concurrent.futures import Executor, Future

from game.bots import Bot, table_bot
from game.home import Action, View
from game.home.seating import Player


def _think(bot: Bot, finished: list[View], view: View, seed: int) -> tuple[Action, Bot]:
    for hand in finished:
        bot.hand_over(hand)
    return Action(bot.act(view, random.Random(seed))), bot


class Opponents:
    """A bot travels to the worker with the hands that it has yet to learn from, and comes back wiser."""

    def __init__(self, executor: Executor, players: Iterable[Player]) -> None:
        self._executor = executor
        self._bots = {
            player.id: table_bot(player.level, player.character) for player in players if player.level
        }
        self._unlearned: dict[str, list[View]] = {player_id: [] for player_id in self._bots}
        self._thinking: tuple[str, Future[tuple[Action, Bot]]] | None = None

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._bots

    def ask(self, player_id: str, view: View, seed: int) -> None:
        thought = self._executor.submit(_think, self._bots[player_id], self._unlearned[player_id], view, seed)
        self._thinking = player_id, thought

    def answer(self) -> Action | None:
        """The action last asked for, once it is ready."""
        if self._thinking is None or not self._thinking[1].done():
            return None
        (player_id, thought), self._thinking = self._thinking, None
        action, self._bots[player_id] = thought.result()
        self._unlearned[player_id] = []
        return action

    def hand_over(self, player_id: str, view: View) -> None:
        self._unlearned[player_id].append(view)
