"""The steps of the hand on the table: those that have happened, been released, and been shown."""

from collections.abc import Sequence

from game.events import Step
from game.home import Hand, View
from game.play.snapshot import Cursor


class Script:
    def __init__(self, edition: int) -> None:
        self.edition = edition
        self.released: list[Step[View]] = []  # as the screen may see them
        self._steps: list[Step[Hand]] = []
        self._screen_seat: int | None = None
        self._played: int | None = None  # None while no screen sets the pace

    def __len__(self) -> int:
        return len(self._steps)

    @property
    def hand(self) -> Hand | None:
        return self.hand_after(len(self._steps))

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.edition, len(self.released) if self._played is None else self._played)

    @property
    def shown(self) -> Hand | None:
        """The hand as far as the screen has got."""
        return self.hand_after(self.cursor.played)

    @property
    def screen_waits(self) -> bool:
        return self.cursor.played == len(self.released)

    @property
    def all_shown(self) -> bool:
        return self.cursor.played == len(self._steps)

    def hand_after(self, count: int) -> Hand | None:
        return self._steps[count - 1].after if count else None

    def begin(self, screen_seat: int | None = None) -> None:
        self._screen_seat = screen_seat
        self.cut_to(0)

    def cut_to(self, length: int) -> None:
        self.edition += 1
        self._steps, self.released = self._steps[:length], self.released[:length]
        self._played = None if self._played is None else min(self._played, length)

    def add(self, steps: Sequence[Step[Hand]], *, holding_cards: bool = False) -> None:
        """With `holding_cards`, they are released only up to the first that turns anything up."""
        face_up = _face_up(self.hand)
        self._steps += steps
        for step in self._steps[len(self.released) :]:
            if holding_cards and _face_up(step.after) != face_up:
                break
            self.released.append(Step(step.event, step.after.view(self._screen_seat)))

    def release(self) -> None:
        self.add(())

    def pace(self, cursor: Cursor) -> None:
        if cursor.edition == self.edition:
            self._played = min(cursor.played, len(self.released))

    def since(self, cursor: Cursor) -> Sequence[Step[Hand]]:
        return self._steps[cursor.played if cursor.edition == self.edition else 0 : self.cursor.played]


def _face_up(hand: Hand | None) -> int:
    if hand is None:
        return 0
    view = hand.view()
    return len(view.cross) + len(view.shown) + len(view.mucked) + len(view.declared)
