"""Phones with no browser, which talk only to loopback."""

import http.client
import json
import re
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import websocket

from checks.waiting import PATIENCE, CheckError, expect

LOOPBACK = "127.0.0.1"


class Phone:
    def __init__(self, url: str, name: str, face: int) -> None:
        port, code = _parts_of(url)
        opened = socket.create_connection((LOOPBACK, port), PATIENCE)  # so that no proxy is asked
        self._socket = websocket.create_connection(f"ws://{LOOPBACK}:{port}/socket", socket=opened)
        self.screen: dict[str, Any] = {}
        self.is_let_in = False
        self._say(type="enter", code=code)
        self._say(type="ask", name=name, face=face)

    def close(self) -> None:
        self._socket.shutdown()

    def look(self) -> dict[str, Any]:
        """At all that was sent so far, whose end the answer to a ping marks."""
        self._say(type="ping")
        while (message := json.loads(self._socket.recv()))["type"] != "pong":
            self.is_let_in |= message["type"] == "welcome"
            if message["type"] == "refused":
                expect(message["reason"] == "stale", f"A phone was told: {message['words']}")
            elif message["type"] != "welcome":
                self.screen = message
        return self.screen

    def stay_in(self) -> bool:
        """Checks or calls if it may. Says whether the hand is over."""
        for offer in self.look().get("dock", {}).get("offers", ()):
            if offer.get("tone") == "call":
                self._say(type="play", revision=self.screen["revision"], command=offer["command"])
        return "outcome" in self.screen

    def _say(self, **message: object) -> None:
        self._socket.send(json.dumps(message))


@contextmanager
def reaching(url: str) -> Iterator[None]:
    try:
        yield
    except (OSError, http.client.HTTPException, websocket.WebSocketException) as error:
        raise CheckError(f"A phone could not reach {url}: {error!r}") from None


def load_page(url: str) -> int:
    """Fetch all that the page needs, as after scanning. Counts the files."""
    port, paths = _parts_of(url)[0], ["/"]
    for path in paths:  # it grows by what each file names
        named = re.findall(rb'["(]\.?(/[\w-]+\.(?:css|js|json|ttf))[")]', _fetch(port, path))
        paths += sorted({each.decode() for each in named}.difference(paths))
    expect({"/art.json", "/serif.ttf"} <= set(paths), f"The page leads only to {paths}.")
    art = json.loads(_fetch(port, "/art.json"))
    expect("<svg" in art.get("cards/As", ""), "The page’s artwork has no ace of spades.")
    return len(paths)


def _parts_of(url: str) -> tuple[int, str]:
    """The port and the table code."""
    if not (found := re.fullmatch(rf"http://{re.escape(LOOPBACK)}:(\d+)/#(\w+)", url)):
        raise CheckError(f"The game printed {url!r}, and not an address on loopback.")
    return int(found[1]), found[2]


def _fetch(port: int, path: str) -> bytes:
    with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        expect(response.status == http.client.OK, f"{path} was answered with {response.status}.")
        return response.read()
