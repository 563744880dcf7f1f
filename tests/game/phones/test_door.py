"""Who gets a seat, and what is refused. After each refusal the table must play on."""

import contextlib
import http.client
import json
import random
import socket
import time
from types import SimpleNamespace

import msgspec
import pytest
import websocket
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.phones import door, messages, server
from game.phones.addresses import Address, private_hosts
from game.phones.page import page_files
from game.records.tables import TableKind
from tests.game.phones.guests import LOOPBACK, PATIENCE, Party, open_socket, serve

CHECK = {"do": "Act", "action": "check"}


@pytest.fixture
def seated(party):
    """Three phones in a hand, the one to act first. It must still be able to afterwards."""
    phones = party.start()
    phones.sort(key=lambda phone: not phone.commands())
    yield phones
    party.settle(phones)
    [due] = [phone for phone in phones if phone.commands()]
    assert due.play(due.commands()[1]) is None


def decisions(party):
    return sum(map(len, party.table.snapshot().view.history))


def get(party, path, method="GET", **headers):
    connection = http.client.HTTPConnection(LOOPBACK, party.night.address.port, timeout=PATIENCE)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status, dict(response.headers), response.read()


def test_a_command_needs_its_own_seats_token(party, seated):
    due, other, _ = seated
    stranger, revision = party.phone(), due.screen["revision"]
    assert stranger.play(CHECK, revision) == "no-seat"
    assert stranger.say(type="resume", token=due.token[::-1]) == "no-seat"
    assert other.play(CHECK) == "not-now"
    assert other.say(type="play", revision=revision, command={"do": "Misdeal"}) == "unreadable"
    assert (decisions(party), stranger.screen) == (0, {})


def test_a_stale_or_replayed_command_does_nothing(party, seated):
    due, revision = seated[0], seated[0].screen["revision"]
    assert due.play(CHECK, revision - 1) == "stale"
    assert [due.play(CHECK, revision) for _ in range(2)] == [None, "stale"]
    assert decisions(party) == 1


def test_a_name_gives_nothing_until_the_host_agrees_and_then_the_old_token_dies(party, seated):
    due, twin = seated[0], party.phone()
    assert twin.ask(due.screen["me"]["name"].upper(), 1) is None
    assert twin.play(CHECK, due.screen["revision"]) == "no-seat"
    assert {json.loads(text)["type"] for text in twin.received} == {"joining", "waiting", "refused"}
    party.night.let_in(party.night.waiting[0])
    party.settle([due, twin])
    assert twin.screen["hole"] == due.screen["hole"]
    assert [*due.refusals, due.come_back()] == ["no-seat"] * 2
    seated[0] = twin


def test_a_seat_moved_to_the_screen_is_revoked_and_every_phone_is_told(party, seated):
    moved = seated.pop()
    name = moved.screen["me"]["name"]
    party.night.move_to_screen(party.club.person_named(name).id)
    party.settle(seated)
    assert moved.come_back() == "no-seat"
    assert all(name in phone.screen["news"] and "screen" in phone.screen["news"] for phone in seated)


def test_only_a_hash_of_the_token_is_saved(party, seated, data_folder):
    saved = b"".join(path.read_bytes() for path in data_folder.glob("*.db*"))
    assert len(seated[0].token) * 6 >= 128
    assert seated[0].token.encode() not in saved
    assert door._hashed(seated[0].token).encode() in saved


@pytest.mark.parametrize(
    "headers", [{"host": "game.example"}, {"origin": "http://game.example"}, {"suppress_origin": True}]
)
def test_a_socket_from_another_host_or_origin_is_refused(party, seated, headers):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        party.phone(**headers)


def test_only_the_pages_own_files_are_served(party):
    status, headers, _ = get(party, "/")
    assert (status, headers["Content-Security-Policy"].split(";")[0]) == (200, "default-src 'none'")
    assert get(party, "/", Host="game.example")[0] == get(party, "/", "POST")[0] == 403
    assert {get(party, path)[0] for path in ("/../__init__.py", "/%2e%2e/art/back.svg", "/art")} == {404}
    sizes = [len(get(party, path, **{"Accept-Encoding": "gzip"})[2]) for path in page_files()]
    assert sum(sizes) < 300_000


def test_a_message_is_at_most_4_kb(party, seated):
    phone = party.phone()
    room = server.MOST_BYTES - len(json.dumps({"type": "resume", "token": ""}))
    assert phone.say(type="resume", token="x" * room) == "no-seat"
    phone.post(type="resume", token="x" * (room + 1))
    assert phone.is_hung_up_on()


def test_twenty_messages_a_second(party, seated, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(server, "MOST_MESSAGES_A_SECOND", 20)
        phone = party.phone()
        ping = websocket.ABNF.create_frame('{"type":"ping"}', websocket.ABNF.OPCODE_TEXT).format()
        patch.setattr(server, "time", SimpleNamespace(monotonic=lambda: 0))
        phone.socket.sock.sendall(ping * 21)
        assert phone.is_hung_up_on()
    assert [json.loads(text).get("reason") for text in phone.received] == [None] * 20 + ["too-fast"]


def test_strangers_make_room_for_a_seated_guest_past_32_connections(party, seated):
    strangers = [party.phone() for _ in range(server.MOST_CONNECTIONS - len(seated) + 1)]
    assert strangers[0].is_hung_up_on()
    assert strangers[1].read() == {}
    assert [phone.come_back() for phone in seated] == [None] * 3


def test_eight_guests_may_wait(party, seated):
    assert [party.phone().ask(f"Guest {face}", face) for face in (1, *range(5, 13))] == [None] * 8 + [
        "queue-full"
    ]


def test_five_wrong_codes_a_minute_from_one_address(party, seated):
    now = [0.0]
    party.night._door._clock = lambda: now[0]
    assert [party.phone().say(type="enter", code="AAAA") for _ in range(5)] == ["wrong-code"] * 5
    phone, right = party.phone(), " ".join(party.night.code.lower())
    assert phone.say(type="enter", code=right) == "too-many-codes"
    assert phone.say(type="ask", name="Di", face=9) == "wrong-code"
    assert seated[0].come_back() is None
    now[0] += 60
    assert phone.say(type="enter", code=right) is None


def test_an_idle_stranger_times_out(party, seated, monkeypatch):
    monkeypatch.setattr(server, "STRANGER_SECONDS", 0.01)
    with open_socket(party.night.address) as idle, contextlib.suppress(ConnectionResetError):
        assert idle.recv(1) == b""


def test_a_socket_that_falls_silent_is_closed(party, seated, monkeypatch):
    monkeypatch.setattr(server, "HEARTBEAT_SECONDS", 0.01)
    beneath = party.phone().socket.sock  # where no ping is answered
    with contextlib.suppress(ConnectionResetError):
        assert b"".join(iter(lambda: beneath.recv(64), b"")).startswith(b"\x89")  # a ping, and then the end


def test_a_phone_that_stops_reading_is_dropped_and_holds_nobody_up(party, seated):
    deaf = party.admit("Di")
    [link] = [
        link for link, who in party.night._door.seated.items() if who == party.club.person_named("Di").id
    ]
    deaf.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deadline = time.monotonic() + PATIENCE
    while not party.night.away:
        assert time.monotonic() < deadline
        link.send(messages.Refused("", "x" * 100_000))
        party.settle(seated[:1])


def test_a_latecomer_is_dealt_the_next_hand_and_the_end_says_who_pays_whom(party):
    phones = party.start(("Ann", "Bo"))
    phones.append(late := party.admit("Cy"))
    assert late.screen["type"] == "waiting"
    while "hole" not in late.screen:
        due = next(phone for phone in phones if phone.commands())
        due.play(due.commands()[0])
        party.settle(phones)
    assert party.table.hand_number == 2
    party.club.close_table(TableKind.GAME_NIGHT)
    serve(party.night)
    payment = party.club.ledger.latest().payments[0]
    payer = phones[("Ann", "Bo", "Cy").index(payment.payer.name)]
    assert (
        f"You pay {payment.payee.name} ${payment.amount / 100:.2f}" in payer.read()["standings"]["payments"]
    )


def test_nothing_listens_once_phones_are_off(data_folder):
    party = Party(data_folder)
    party.start()
    address = party.night.address
    party.night.turn_off()
    assert not any(chair.on_phone for chair in party.table.seating.chairs)
    with pytest.raises(ConnectionRefusedError):
        open_socket(address)
    party.close()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0.0.0.0:80", "every network"),
        ("[::]:80", "every network"),
        ("table:80", "not a numeric"),
        ("127.0.0.1", "and a port"),
        ("127.0.0.1:70000", "A port"),
    ],
)
def test_a_bad_address_is_refused_before_anything_listens(typed, cause):
    with pytest.raises(InputError, match=cause):
        Address.parse(typed)


def test_an_address_as_people_type_it():
    typed = (" HTTP://localhost:81/ ", "127.0.0.1:81", "[0::1]:81")
    assert [str(Address.parse(each)) for each in typed] == ["127.0.0.1:81", "127.0.0.1:81", "[::1]:81"]


def test_only_private_addresses_are_offered_the_homes_first(monkeypatch):
    """A made-up list, which is only sorted."""
    hosts = ["127.0.0.1", "172.17.0.1", "203.0.113.9", ("::1", 0, 0), "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=host) for host in hosts])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert private_hosts() == ["192.168.1.20", "172.17.0.1"]


_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text("a\0é")
    | st.sampled_from(["play", "Act", "raise"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["type", "do", "command", "to"]), inner),
    max_leaves=6,
)


@given(st.binary() | _JSON.map(json.dumps))
def test_the_parser_gives_a_message_or_nothing(data):
    assert isinstance(messages.decode(data), messages.FromPhone | None)


def test_garbled_messages_change_nothing(party, seated):
    rng, waiting = random.Random(1), seated[1]
    play = {"type": "play", "revision": waiting.screen["revision"], "command": CHECK | {"to": 10**30}}
    sound = [play, {"type": "ask", "name": "\u200d\u202e\0", "face": -1}, {"type": "resume", "token": "é"}]
    for phone, message in ((waiting, sound[0]), (party.phone(), sound[1]), (party.phone(), sound[2])):
        for _ in range(200):
            data = bytearray(msgspec.json.encode(message))
            data[rng.randrange(len(data))] = rng.choice(b'0-e"\\{}[],\xff\0')
            phone.socket.send_binary(bytes(data))
            phone.read()
            serve(party.night)
        phone.socket.send("[" * 4000)
        phone.read()
        assert len(phone.refusals) == 201
    assert decisions(party) == 0
