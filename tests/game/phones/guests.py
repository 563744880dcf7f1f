"""A game night served on loopback, and phones that speak its messages with no browser."""

import json
import socket

import websocket

from game.home import GAMES
from game.phones import server
from game.phones.addresses import Address
from game.phones.night import PhoneNight
from game.play.club import Club
from game.play.plan import Options, Plan
from game.play.work import InlineExecutor
from game.records.tables import TableKind

LOOPBACK = "127.0.0.1"
PATIENCE = 60  # seconds; only a failing test waits this long


def lift_time_limits(monkeypatch):
    """Tests tap far faster than people may, and on a busy machine they may fall silent for longer."""
    for limit in ("MOST_MESSAGES_A_SECOND", "STRANGER_SECONDS", "HEARTBEAT_SECONDS"):
        monkeypatch.setattr(server, limit, 100_000)


def open_socket(address, source=LOOPBACK):
    opened = socket.create_connection((LOOPBACK, address.port), PATIENCE, (source, 0))
    opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return opened


def serve(night, paused=False):
    """As one frame of the window does."""
    night.hear(paused=paused)
    night.answer(paused=paused)


class Phone:
    def __init__(self, night, source=LOOPBACK, **headers):
        self.night, self.token, self.screen, self.refusals, self.received = night, None, {}, [], []
        self.paused = False
        self.connect(source, **headers)

    def connect(self, source=LOOPBACK, **headers):
        address = self.night.address
        self.socket = websocket.create_connection(
            f"ws://{address}/socket",
            socket=open_socket(address, source),
            skip_utf8_validation=True,
            **headers,
        )

    def drop(self):
        self.socket.shutdown()

    def come_back(self):
        self.drop()
        self.connect()
        return self.say(type="resume", token=self.token)

    def post(self, **message):
        self.socket.send(json.dumps(message))

    def say(self, **message):
        """Send a message, let the game answer, and give the reason if it refused."""
        refused = len(self.refusals)
        self.post(**message)
        self.read()
        serve(self.night, self.paused)
        self.read()
        return next(iter(self.refusals[refused:]), None)

    def play(self, command, revision=None):
        return self.say(type="play", revision=revision or self.screen["revision"], command=command)

    def read(self):
        """All that was sent so far. A ping is answered in order, so its answer marks the end."""
        self.post(type="ping")
        while (message := json.loads(text := self.socket.recv()))["type"] != "pong":
            self.received.append(text)
            if message["type"] == "welcome":
                self.token = message["token"]
            elif message["type"] == "refused":
                self.refusals.append(message["reason"])
            else:
                self.screen = message
        return self.screen

    def is_hung_up_on(self):
        try:
            while text := self.socket.recv():
                self.received.append(text)
        except (ConnectionError, websocket.WebSocketConnectionClosedException):
            pass
        return True  # a socket that stays open raises a timeout instead

    def ask(self, name, face):
        return self.say(type="enter", code=self.night.code) or self.say(type="ask", name=name, face=face)

    def commands(self):
        """Every one on its screen that moves the hand on."""
        dock = self.screen.get("dock", {})
        offers = [
            *dock.get("offers", ()),
            *dock.get("declares", ()),
            *(each for each, _ in dock.get("games", ())),
        ]
        found = [offer["command"] for offer in offers]
        if sizing := dock.get("sizing"):
            found += [
                sizing["offer"]["command"] | {sizing["field"]: each} for _, each in sizing["presets"][:2]
            ]
        found += [place["pick"] for place in self.screen.get("felt", {}).get("places", ()) if "pick" in place]
        return [
            each for each in found if each["do"] in ("Act", "Declare", "Pick", "CallGame", "DealOn", "Rebuy")
        ]


class Party:
    def __init__(self, folder, seed=1):
        self.folder, self.seed, self.phones = folder, seed, []
        self.club = Club(folder, InlineExecutor(), seed)
        self.night = PhoneNight(self.club)
        self.night.listen(Address(LOOPBACK, 0))

    @property
    def table(self):
        return self.night.table

    def close(self):
        for phone in self.phones:
            phone.drop()
        self.night.close()
        self.club.close()

    def phone(self, *source, **headers):
        self.phones.append(Phone(self.night, *source, **headers))
        return self.phones[-1]

    def admit(self, name):
        phone = self.phone()
        assert phone.ask(name, len(self.phones) % 12 + 1) is None
        self.night.let_in(self.night.waiting[-1])
        serve(self.night)
        phone.read()
        return phone

    def start(self, names=("Ann", "Bo", "Cy"), rules=GAMES["iron-cross"], options=None):
        seated = [self.admit(name) for name in names]
        plan = Plan(rules, tuple(self.night.players), 200_00, options or Options())
        self.night.start(self.club.start_home(plan))
        self.settle(seated)
        return seated

    def settle(self, phones):
        for _ in range(3):
            self.table.tick(2)
        serve(self.night)
        for phone in phones:
            phone.read()

    def restart(self, players=()):
        """As after a kill: nothing more is saved, and only what is in the folder comes back."""
        self.night._listener.close()
        self.club.close()
        self.club = Club(self.folder, InlineExecutor(), self.seed)
        self.night = PhoneNight(self.club, self.club.resume_home(TableKind.GAME_NIGHT), players)
        self.night.listen_on_one_of([LOOPBACK])
        for phone in self.phones:
            phone.night = self.night
