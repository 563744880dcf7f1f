"""What makes a solo table a challenge: a visit to a room of the Circuit, or a Daily deal."""

from hashlib import sha256

from msgspec import Struct

from game.cards import DECK, Card
from game.play.feats import Feat
from game.records.tables import TableKind


class Challenge(Struct, frozen=True, omit_defaults=True):
    """A set number of hands, at which seats, stakes and options stay as they are and hints are noted."""

    kind: TableKind  # a profile has one table of each kind open at a time
    key: str  # which room, or which day
    title: str
    hands: int
    seed: int | None = None  # with one, everyone gets the same cards, button and bots' luck
    feat: Feat | None = None  # what the table keeps count of


def fixed_deck(seed: int, hand_number: int) -> tuple[Card, ...]:
    """By hashing, since `random` does not promise the same shuffle in every version of Python."""
    return tuple(sorted(DECK, key=lambda card: sha256(f"{seed} {hand_number} {card}".encode()).digest()))
