"""The lobby and the table, with phones that have no browser."""

import socket
import subprocess
import sys

import pytest

from game.home import GAMES
from game.play.plan import Options, Plan
from game.records.tables import TableKind
from scenes.shell import destinations as to
from tests.game.phones.guests import Phone, lift_time_limits, open_socket
from tests.scenes.lobby.browsers import scanned

MARKUP = "<img src=x onerror=>"


@pytest.fixture
def lobby(game, monkeypatch):
    lift_time_limits(monkeypatch)
    for label in ("Game Night", "Seats", "Use phones"):
        game.click(label)
    return game


def let_in(game, name, face):
    phone = Phone(game.app.phones)
    assert phone.ask(name, face) is None
    assert f"{name} wants to join" in " ".join(game.texts())
    game.wait(0.7)
    game.click("Let in")
    game.step()
    phone.read()
    return phone


def test_the_qr_code_gives_the_address_and_the_table_code(lobby):
    phones = lobby.app.phones
    assert scanned(lobby) == f"http://127.0.0.1:{phones.address.port}/#{phones.code}"
    assert {str(phones.address), *phones.code} <= set(lobby.texts())


def test_a_waiting_guests_seat_is_not_counted_as_open(lobby):
    Phone(lobby.app.phones).ask("Cy", 10)
    assert "2 seated · 1 waiting · 5 seats open" in lobby.texts()
    assert lobby.texts().count("Open seat") == 5


def test_a_game_night_round_the_screen_opens_no_port(game, monkeypatch):
    monkeypatch.setattr(socket.socket, "bind", lambda *_: pytest.fail("A port was opened"))
    game.click("Game Night")
    game.until(lambda: game.press("enter") or game.club.open_tables())
    game.wait(2)
    assert (game.club.open_tables()[0].kind, game.app.phones) == (TableKind.GAME_NIGHT, None)


def test_the_port_closes_with_the_table_and_opens_again_with_it(lobby):
    first, _ = let_in(lobby, MARKUP, 11), let_in(lobby, "Bo", 12)
    lobby.click("Start")
    lobby.until(lambda: first.read().get("hole") and not lobby.scene.director.busy)
    cards, address = first.screen["hole"]["cards"], lobby.app.phones.address
    assert lobby.scene.stage.view.seat is None
    assert not lobby.offers("Peek")
    assert "Fold" not in lobby.texts()
    lobby.press("esc")
    lobby.click("Main menu")
    lobby.step()
    with pytest.raises(ConnectionRefusedError):
        open_socket(address)
    lobby.click("Continue")
    first.night = lobby.app.phones
    assert (first.come_back(), first.screen["hole"]["cards"]) == (None, cards)
    assert first.screen["me"]["name"] == MARKUP


def test_a_latecomer_rings_at_the_table_and_a_seat_comes_back_to_the_screen(lobby):
    first, _ = let_in(lobby, "Ann", 11), let_in(lobby, "Bo", 12)
    lobby.click("Start")
    late = Phone(lobby.app.phones)
    late.ask("Cy", 10)
    lobby.click("Cy wants in")
    lobby.wait(0.7)
    lobby.click("Not now")
    lobby.click("Seat 3")
    lobby.click("To this screen")
    assert (late.read()["type"], late.refusals, first.come_back()) == ("joining", ["not-now"], "no-seat")
    lobby.click("Back to the table")
    assert [player.name for player in lobby.scene.client.people] == ["Ann"]


def test_the_lobby_changes_the_game_and_seats_someone_at_the_screen(lobby):
    let_in(lobby, "Ann", 11)
    assert not lobby.offers("Start")
    lobby.click("Seat 8")
    lobby.type("Name", "Sam")
    lobby.click("Seat them")
    for label in ("Game and stakes", "Elevator", "Done", "Start"):
        lobby.click(label)
    table = lobby.scene.table
    people = {chair.player.name: chair.on_phone for chair in table.seating.chairs if chair.player.is_person}
    assert (table.plan.title, people) == ("Elevator", {"Ann": True, "Sam": False})


def test_with_no_network_the_lobby_says_what_to_try(game):
    game.app.find_hosts = list
    for label in ("Game Night", "Seats", "Use phones"):
        game.click(label)
    assert "no private network" in " ".join(game.texts())
    assert "firewall" in " ".join(game.texts())


def test_a_start_without_phones_loads_no_server():
    script = (
        "import sys, scenes.launch.routes; sys.exit(bool({'aiohttp', 'game.phones.night'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_phones_are_told_while_the_lobby_covers_the_table(lobby):
    first, _ = let_in(lobby, "Ann", 11), let_in(lobby, "Bo", 12)
    lobby.click("Start")
    lobby.press("esc")
    lobby.click("Phones")
    assert first.read()["banner"]["note"] == "The table is paused"
    lobby.click("Back to the table")
    assert first.read()["banner"]["note"] != "The table is paused"


def test_a_known_person_does_not_bring_a_face_that_is_seated(lobby):
    lobby.club.add_profile("Sam", lobby.app.phones.players[0].avatar)
    lobby.click("Seat 8")
    lobby.type("Name", "Sam")
    lobby.click("Seat them")
    assert len({player.avatar for player in lobby.app.phones.players}) == 3


def test_the_screen_waits_while_a_phone_calls_the_game(lobby):
    phones = let_in(lobby, "Ann", 11), let_in(lobby, "Bo", 12)
    players = tuple(player for player in lobby.app.phones.players if player.is_person)
    plan = Plan(GAMES["iron-cross"], players, 200_00, Options(games=(GAMES["declare"], GAMES["elevator"])))
    lobby.app.phones.start(table := lobby.club.start_home(plan))
    lobby.app.switch_to(to.Home(table))
    lobby.wait(1)
    [dealer] = [phone.screen["me"]["name"] for phone in phones if "games" in phone.read().get("dock", {})]
    assert (lobby.offers("Next hand"), f"Waiting for {dealer}" in lobby.texts()) == (False, True)
