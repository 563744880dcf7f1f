"""What the player must be told about their saved data."""

from enum import StrEnum

from msgspec import Struct


class Trouble(StrEnum):
    DAMAGED = "damaged"
    NEWER = "newer"
    NOT_SAVING = "not-saving"
    SECOND_COPY = "second-copy"
    HAND_VOIDED = "hand-voided"
    TABLE_CLOSED = "table-closed"


class Notice(Struct, frozen=True):
    trouble: Trouble
    title: str
    message: str


NEWER = Notice(
    Trouble.NEWER,
    "Saved by a newer version",
    "Your saved games come from a newer version of Iron Cross Poker, and have been left untouched. "
    "Update the game to carry on with them. You can play now, but nothing will be saved.",
)
SECOND_COPY = Notice(
    Trouble.SECOND_COPY,
    "The game is already open",
    "Your tables belong to the other window. You can play here too, but nothing here will be saved.",
)
TABLE_CLOSED = Notice(
    Trouble.TABLE_CLOSED,
    "A table could not be reopened",
    "What was saved of that table cannot be read, so it is closed. Its finished hands are still in History.",
)
FLAWED = Notice(
    Trouble.DAMAGED,
    "Part of your saved games is damaged",
    "Some of what the file holds is wrong or cannot be read. You can carry on with the rest.",
)


def damaged(aside: str | None) -> Notice:
    fate = f"was damaged, and has been set aside as {aside}" if aside else "is missing"
    return Notice(
        Trouble.DAMAGED, "Your saved games could not be read", f"The file {fate}. A new one has been started."
    )


def not_saving(cause: Exception, *, tries_again: bool) -> Notice:
    reason = getattr(cause, "strerror", None) or str(cause) or "the file is damaged"
    outlook = "The game tries again when you quit." if tries_again else "Nothing new will be kept."
    return Notice(
        Trouble.NOT_SAVING,
        "The game is not saving",
        f"The disk may be full or read-only ({reason}). You can keep playing. {outlook}",
    )


def hand_voided(number: int) -> Notice:
    return Notice(
        Trouble.HAND_VOIDED,
        "A hand could not be resumed",
        f"Hand {number} has been called off, and every chip is back where it was before the deal.",
    )
