"""What a phone and the game say to each other: one JSON object a message, named by its `type`."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from game.phones.screens import Screen
from game.play.commands import SeatCommand


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Enter(_Message, frozen=True):
    code: str


class Ask(_Message, frozen=True):
    """For a seat, once the table code has been given."""

    name: str
    face: int


class Resume(_Message, frozen=True):
    token: str


class Play(_Message, frozen=True):
    revision: int
    command: SeatCommand


class Ping(_Message, frozen=True):
    """A browser does not tell a page that its socket has gone quiet, so the page asks."""


FromPhone = Enter | Ask | Resume | Play | Ping


class Objection(StrEnum):
    """Why the door refuses a message. The table has its own reasons for refusing a command."""

    UNREADABLE = "unreadable"
    TOO_FAST = "too-fast"
    WRONG_CODE = "wrong-code"
    TOO_MANY_CODES = "too-many-codes"
    BAD_NAME = "bad-name"
    FACE_TAKEN = "face-taken"
    QUEUE_FULL = "queue-full"
    NOT_NOW = "not-now"
    NO_SEAT = "no-seat"
    ELSEWHERE = "elsewhere"
    PAUSED = "paused"


_WORDS = {
    Objection.UNREADABLE: "The table could not read that. Reload the page.",
    Objection.TOO_FAST: "Too many taps at once.",
    Objection.WRONG_CODE: "That is not the code on the table’s screen.",
    Objection.TOO_MANY_CODES: "Too many wrong codes. Try again in a minute.",
    Objection.FACE_TAKEN: "That face is taken. Pick another.",
    Objection.QUEUE_FULL: "Eight guests are waiting already. Try again soon.",
    Objection.NOT_NOW: "The host cannot seat you just now.",
    Objection.NO_SEAT: "This phone has no seat. Ask to join.",
    Objection.ELSEWHERE: "Your seat is open in another tab.",
    Objection.PAUSED: "The table is paused.",
}


class Welcome(_Message, frozen=True):
    token: str


class Refused(_Message, frozen=True):
    reason: str
    words: str


class Pong(_Message, frozen=True):
    pass


ToPhone = Screen | Welcome | Refused | Pong
_DECODER = msgspec.json.Decoder(FromPhone)


def decode(data: str | bytes) -> FromPhone | None:
    try:
        message: FromPhone = _DECODER.decode(data)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return None
    return message


def refusal(objection: Objection) -> Refused:
    return Refused(objection, _WORDS[objection])
