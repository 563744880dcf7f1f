"""The open port, and the thread that serves it."""

import errno
import socket
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from queue import SimpleQueue

from msgspec.structs import replace

from game.errors import InputError
from game.phones.addresses import Address
from game.phones.link import Heard, Tray

# A busy thread keeps the others waiting this long. Python's own 5 ms would cost the window frames.
_SWITCH_SECONDS = 0.0002
_CAUSES = {
    errno.EADDRINUSE: "Another program is using that port.",
    errno.EADDRNOTAVAIL: "That is not one of this computer’s addresses.",
}


class Listener:
    def __init__(self, address: Address) -> None:
        try:
            self._socket = socket.create_server((address.host, address.port), family=address.family)
        except OSError as error:
            cause = _CAUSES.get(error.errno or 0, f"{error.strerror}.")
            raise InputError(f"Phones cannot be served at {address}. {cause}") from None
        self.address = replace(address, port=self._socket.getsockname()[1])
        self.tray = Tray()
        self._inbox: SimpleQueue[Heard] = SimpleQueue()
        self._stop: Future[None] = Future()
        self._usual_switch = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._thread = threading.Thread(target=self._serve, name="phones", daemon=True)
        self._thread.start()

    def heard(self) -> Iterator[Heard]:
        """What had arrived when it was asked."""
        return (self._inbox.get() for _ in range(self._inbox.qsize()))

    def close(self) -> None:
        """What was already sent is given a moment to arrive."""
        self._stop.set_result(None)
        self._thread.join()
        sys.setswitchinterval(self._usual_switch)

    def _serve(self) -> None:
        # Imported here, where the half second that aiohttp takes holds up no frame.
        from game.phones.server import serve

        with self._socket:
            serve(self._socket, str(self.address), self._inbox.put, self.tray, self._stop)
