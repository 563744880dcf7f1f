"""What passes between the server's thread and the game's."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.phones.messages import FromPhone, ToPhone

# A message is made on the server's thread, from values that never change, so that no frame pays for it.
Outgoing = ToPhone | Callable[[], ToPhone]


@dataclass(eq=False)
class Link:
    """One phone's open socket. `send` never waits: it puts the message in the tray."""

    origin: str = field(repr=False)  # the phone's network address
    send: Callable[[Outgoing], object]
    is_guest: bool = False  # seated or waiting, and so neither timed out nor closed to make room


class Tray:
    """Holds what the game sends until its frame is done, since only one thread runs Python at a time."""

    def __init__(self) -> None:
        self.wake_server: Callable[[], object] = lambda: None  # to make it call `empty`
        self._deliveries = deque[Callable[[], object]]()

    def add(self, deliver: Callable[[Outgoing], object], message: Outgoing) -> None:
        self._deliveries.append(partial(deliver, message))

    def hand_over(self) -> None:
        if self._deliveries:
            self.wake_server()

    def empty(self) -> None:
        while self._deliveries:
            self._deliveries.popleft()()


Heard = tuple[Link, FromPhone | None]  # None once the socket has closed
