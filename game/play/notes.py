"""What happens at a table besides the play of a hand, for its log."""

from enum import StrEnum

from msgspec import Struct

from game.play.plan import TableStakes


class Change(StrEnum):
    JOINED = "joined"
    RETURNED = "returned"
    LEFT = "left"
    REBOUGHT = "rebought"
    TOPPED_UP = "topped-up"
    SAT_OUT = "sat-out"
    SAT_IN = "sat-in"
    MOVED = "moved"
    TO_PHONE = "to-phone"
    TO_SCREEN = "to-screen"
    RENAMED = "renamed"
    KNOCKED_OUT = "knocked-out"
    STAKES_SET = "stakes-set"
    STAKES_ROSE = "stakes-rose"
    GAMES_SET = "games-set"
    OPTION_ON = "option-on"
    OPTION_OFF = "option-off"
    LAST_ROUND = "last-round"
    PLAY_ON = "play-on"
    MISDEAL = "misdeal"
    CALL_TAKEN_BACK = "call-taken-back"
    ACTED_BLIND = "acted-blind"


class Note(Struct, frozen=True, omit_defaults=True):
    change: Change
    hand_number: int  # of the latest hand dealt
    player: str = ""  # an id
    amount: int = 0  # cents, or the hands of a last round
    names: tuple[str, ...] = ()  # a player's old and new names, the games allowed, or an option
    stakes: TableStakes | None = None
