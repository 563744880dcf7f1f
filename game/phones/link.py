"""What passes between the server's thread and the game's."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.phones.messages import FromPhone, ToPhone

# A message is made on the server's thread, from values that never change, so that no frame pays for it.
Outgoing = ToPhone | Callable[[], ToPhone]


@dataclass(eq=False)
class Link:
    """One phone's open socket. Its calls may be made from any thread, and never wait."""

    origin: str = field(repr=False)  # the phone's network address
    send: Callable[[Outgoing], object]
    hang_up: Callable[[], object]  # after what has been sent
    is_guest: bool = False  # seated or waiting, and so neither timed out nor closed to make room


Heard = tuple[Link, FromPhone | None]  # None once the socket has closed
