"""The game in a process of its own, which is killed while a tap is on its way."""

import multiprocessing
import time
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from game.phones.night import PhoneNight
from game.play.club import Club
from game.play.work import InlineExecutor
from game.records.tables import TableKind
from tests.game.phones.guests import LOOPBACK, PATIENCE, Party, lift_time_limits, serve

# How long after a tap the game is killed. None waits for its answer.
DELAYS = (None, 0, 0.002, None, 0)


def host(folder, listening):
    lift_time_limits(pytest.MonkeyPatch())
    club = Club(folder, InlineExecutor())
    night = PhoneNight(club, club.resume_home(TableKind.GAME_NIGHT))
    night.listen_on_one_of([LOOPBACK])
    listening.send(night.address)
    while multiprocessing.parent_process().is_alive():
        for _ in range(3):
            night.table.tick(2)
        serve(night)
        time.sleep(0.001)


@contextmanager
def game_that_is_killed(folder):
    spawning = multiprocessing.get_context("spawn")
    heard, listening = spawning.Pipe(duplex=False)
    game = spawning.Process(target=host, args=(folder, listening))
    game.start()
    try:
        assert heard.poll(PATIENCE)
        yield heard.recv()
    finally:
        game.kill()
        game.join()


def until(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def seat_of(phone):
    return phone.screen["me"]["name"], [card["code"] for card in phone.screen["hole"]["cards"]]


def come_back(phone, address):
    phone.drop()
    phone.night, phone.screen = SimpleNamespace(address=address), {}
    phone.connect()
    phone.post(type="resume", token=phone.token)
    until(phone.read)


def check(phone, revision):
    phone.post(type="play", revision=revision, command={"do": "Act", "action": "check"})


def actions_saved(folder):
    with closing(Club(folder, InlineExecutor())) as club:
        return sum(map(len, club.resume_home(TableKind.GAME_NIGHT).snapshot().view.history))


def due_among(phones):
    [due] = until(lambda: [phone for phone in phones if phone.read() and phone.commands()])
    return due, due.screen["revision"]


def next_screen(phone, revision):
    return until(lambda: phone.read()["revision"] != revision)


def refusal_to(phone, revision):
    check(phone, revision)
    until(lambda: phone.read() and phone.refusals)
    return phone.refusals.pop()


@pytest.mark.slow
def test_a_real_kill_in_mid_hand_loses_no_seat_and_repeats_no_action(data_folder):
    with closing(Party(data_folder)) as party:
        phones, first_address = party.start(), party.night.address
        tap = due_among(phones)
    seats = [seat_of(phone) for phone in phones]
    for delay in DELAYS:
        before = actions_saved(data_folder)
        with game_that_is_killed(data_folder) as address:
            for phone in phones:
                come_back(phone, address)
            assert (address, [seat_of(phone) for phone in phones]) == (first_address, seats)
            assert refusal_to(*tap) == "stale"
            check(*(tap := due_among(phones)))
            if delay is None:
                next_screen(*tap)
            else:
                time.sleep(delay)
        assert actions_saved(data_folder) - before in ([1] if delay is None else [0, 1])
    for phone in phones:
        phone.drop()
