"""What the home coach knows of the players, from stored hands as an onlooker saw them."""

from collections.abc import Iterable
from copy import deepcopy
from functools import lru_cache

from msgspec import Struct

from game.bots import Reads
from game.coach.home.advice import Advice, advise
from game.coach.home.tendencies import Tendency, shows, tendencies
from game.home import Rules, View
from game.home.seating import Player
from game.records import HomeRecord
from game.records.codec import decode
from game.records.seen import Seen

_CHECKPOINT = 10  # hands


class Dossier(Struct, frozen=True):
    player: Player
    hands: int
    rules: Rules  # of the last of them
    tendencies: list[Tendency]
    examples: dict[str, list[int]]  # by trait, the ids of the hands in which it leaned that way, latest first


def advise_after(seen: Seen, view: View, amounts: Iterable[int] = ()) -> Advice:
    return advise(view, reads_from(seen), amounts)


@lru_cache(maxsize=8)
def reads_from(seen: Seen) -> Reads:
    """Not to be changed. Each is made from an earlier one, so that a new hand costs little."""
    if not seen:
        return Reads()
    known = (len(seen) - 1) // _CHECKPOINT * _CHECKPOINT
    reads = deepcopy(reads_from(seen[:known]))
    for _, stored in seen[known:]:
        if hand := _as_onlooker(stored):
            reads.learn(hand[1])
    return reads


def dossiers(seen: Seen) -> list[Dossier]:
    """For each player whom the coach remembers, the most lately seen first."""
    reads = reads_from(seen)
    hands = [(hand_id, *hand) for hand_id, stored in reversed(seen) if (hand := _as_onlooker(stored))]
    players: dict[str, Player] = {}
    for _, seated, _ in hands:
        players |= {player.id: player for player in seated if player.id not in players}
    found = []
    for key, player in players.items():
        read = reads.of(key)
        played = [
            (hand_id, view, view.players.index(key)) for hand_id, _, view in hands if key in view.players
        ]
        examples: dict[str, list[int]] = {
            each.trait: [hand_id for hand_id, view, seat in played if shows(each, view, seat)]
            for each in tendencies(read)
            if each.lean
        }
        if read.hands:
            found.append(Dossier(player, read.hands, played[0][1].rules, tendencies(read), examples))
    return found


def _as_onlooker(stored: str) -> tuple[tuple[Player, ...], View] | None:
    record = decode(stored, HomeRecord)
    return (record.players, record.play()[0].view()) if record and record.is_over() else None
