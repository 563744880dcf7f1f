"""A phone with no browser, which talks only to loopback."""

import http.client
import json
import re
import socket
from contextlib import closing

import websocket

from checks.waiting import PATIENCE, CheckError, expect

LOOPBACK = "127.0.0.1"


def visit(url: str) -> int:
    """Fetch all that the page needs and give the table code, as after scanning. Counts the files."""
    found = re.fullmatch(rf"http://{re.escape(LOOPBACK)}:(\d+)/#(\w+)", url)
    if not found:
        raise CheckError(f"The game printed {url!r}, and not an address on loopback.")
    port, code = int(found[1]), found[2]
    try:
        paths = ["/"]
        for path in paths:  # it grows by what each file names
            named = re.findall(rb'["(]\.?(/[\w-]+\.(?:css|js|json|ttf))[")]', _fetch(port, path))
            paths += sorted({each.decode() for each in named}.difference(paths))
        expect({"/art.json", "/serif.ttf"} <= set(paths), f"The page leads only to {paths}.")
        art = json.loads(_fetch(port, "/art.json"))
        expect("<svg" in art.get("cards/As", ""), "The page’s artwork has no ace of spades.")
        answer = _enter(port, code)
    except (OSError, http.client.HTTPException, websocket.WebSocketException) as error:
        raise CheckError(f"A phone could not reach {url}: {error!r}") from None
    expect(answer == "joining", f"The table code was answered with {answer!r}.")
    return len(paths)


def _fetch(port: int, path: str) -> bytes:
    with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        expect(response.status == http.client.OK, f"{path} was answered with {response.status}.")
        return response.read()


def _enter(port: int, code: str) -> object:
    opened = socket.create_connection((LOOPBACK, port), PATIENCE)  # so that no proxy is asked
    with closing(websocket.create_connection(f"ws://{LOOPBACK}:{port}/socket", socket=opened)) as phone:
        phone.send(json.dumps({"type": "enter", "code": code}))
        return json.loads(phone.recv())["type"]
