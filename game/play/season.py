"""How people have done over many evenings."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from game.home.seating import Player
from game.play.evening import Standing


class Career(Struct, frozen=True):
    player: Player
    places: tuple[int, ...]  # on the evenings that they played
    running: tuple[int, ...]  # their net before the first evening, and after each

    @property
    def net(self) -> int:
        return self.running[-1]


def careers(evenings: Sequence[Sequence[Standing]]) -> list[Career]:
    """The people of these evenings, under their latest names, the biggest winner first."""
    by_id = [{each.player.id: each for each in results if each.player.is_person} for results in evenings]
    people = {key: each.player for results in by_id for key, each in results.items()}
    found = (
        Career(
            player,
            tuple(results[key].place for results in by_id if key in results),
            tuple(accumulate((results[key].net if key in results else 0 for results in by_id), initial=0)),
        )
        for key, player in people.items()
    )
    return sorted(found, key=lambda career: -career.net)
