"""Who is on each socket: a stranger, a guest who is waiting, or the holder of a seat's token."""

import hashlib
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from game.errors import InputError
from game.names import parse_name
from game.phones.link import Link
from game.phones.messages import Ask, Enter, Objection, Refused, Resume, Welcome, refusal
from game.records.profiles import AVATARS
from game.records.typed import folded

MOST_WAITING = 8
MOST_WRONG_CODES_A_MINUTE = 5
_CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ"  # no vowels, so no words; and none that pass for digits


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))


class Guest(NamedTuple):
    link: Link
    name: str
    face: int


class Door:
    def __init__(
        self, code: str, hashes: Mapping[str, str], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.code = code
        self.hashes = dict(hashes)  # of each seat's token, by player
        self.seated: dict[Link, str] = {}  # the player on each socket
        self.waiting: dict[Link, Guest] = {}  # first come first
        self.choosing: set[Link] = set()  # they have given the code, and have yet to ask for a seat
        self._clock = clock
        self._wrong_codes = defaultdict[str, deque[float]](lambda: deque(maxlen=MOST_WRONG_CODES_A_MINUTE))

    def hear(
        self, link: Link, message: Enter | Ask | Resume, faces_taken: Callable[[str], Collection[int]]
    ) -> None:
        """`faces_taken` is by everyone but the player of the name given."""
        try:
            match message:
                case Resume(token):
                    objection = self._resume(link, token)
                case Enter(code):
                    objection = self._enter(link, code)
                case Ask(name, face):
                    name = parse_name(name)
                    objection = self._ask(Guest(link, name, face), faces_taken(name))
        except InputError as error:
            link.send(Refused(Objection.BAD_NAME, str(error)))
            return
        if objection:
            link.send(refusal(objection))

    def let_in(self, guest: Guest, player_id: str) -> str:
        """Any earlier token for the seat stops working. The new one is for `welcome`, once it is saved."""
        self.revoke(player_id)
        token = secrets.token_urlsafe(32)
        self.hashes[player_id] = _hashed(token)
        self._seat(guest.link, player_id)
        return token

    def welcome(self, guest: Guest, token: str) -> None:
        guest.link.send(Welcome(token))

    def turn_away(self, guest: Guest) -> None:
        self.forget(guest.link)
        self.choosing.add(guest.link)
        guest.link.send(refusal(Objection.NOT_NOW))

    def revoke(self, player_id: str) -> None:
        self.hashes.pop(player_id, None)
        self._unseat(player_id, Objection.NO_SEAT)

    def forget(self, link: Link) -> None:
        self.seated.pop(link, None)
        self.waiting.pop(link, None)
        self.choosing.discard(link)
        link.is_guest = False

    def _resume(self, link: Link, token: str) -> Objection | None:
        self.forget(link)
        for player_id, hashed in self.hashes.items():
            if secrets.compare_digest(hashed.encode(), _hashed(token).encode()):
                self._seat(link, player_id)
                return None
        return Objection.NO_SEAT

    def _enter(self, link: Link, typed: str) -> Objection | None:
        self.forget(link)
        wrong, now = self._wrong_codes[link.origin], self._clock()
        if len(wrong) == MOST_WRONG_CODES_A_MINUTE and now - wrong[0] < 60:
            return Objection.TOO_MANY_CODES
        if folded(typed).replace("_", "") != self.code.casefold():
            wrong.append(now)
            return Objection.WRONG_CODE
        self.choosing.add(link)
        return None

    def _ask(self, guest: Guest, faces_taken: Collection[int]) -> Objection | None:
        if guest.link not in self.choosing:
            return Objection.NOT_NOW if guest.link.is_guest else Objection.WRONG_CODE
        if len(self.waiting) >= MOST_WAITING:
            return Objection.QUEUE_FULL
        if guest.face not in AVATARS or guest.face in faces_taken:
            return Objection.FACE_TAKEN
        self.choosing.remove(guest.link)
        self.waiting[guest.link], guest.link.is_guest = guest, True
        return None

    def _seat(self, link: Link, player_id: str) -> None:
        """A seat has one socket, so that seated guests can never use up the room for connections."""
        self.forget(link)
        self._unseat(player_id, Objection.ELSEWHERE)
        self.seated[link], link.is_guest = player_id, True

    def _unseat(self, player_id: str, why: Objection) -> None:
        for link in [link for link, holder in self.seated.items() if holder == player_id]:
            self.forget(link)
            link.send(refusal(why))


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
