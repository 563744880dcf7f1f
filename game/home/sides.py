"""The sides that a pot is played for, and why it goes where it does."""

from enum import StrEnum


class Side(StrEnum):
    """What a player declares, and what a share of a pot is won with."""

    HIGH = "high"
    LOW = "low"
    BOTH = "both"


class Reason(StrEnum):
    BEST = "best"
    ALONE = "alone"  # one player is left in this pot
    NO_LOW = "no-low"  # no low qualifies, so high takes it all
    ONE_SIDE = "one-side"  # after a declare only one side has players, and takes it all
    BOTH_WAYS = "both-ways"  # a player who declared both is alone best both ways
    CARDS_SPEAK = "cards-speak"  # all declared both, and none succeeded
