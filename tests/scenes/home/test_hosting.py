"""Running an evening from the screen: declares, take-backs, changes between hands, and seats on phones."""

import hashlib

import pygame
import pytest

from game.home import GAMES, Action
from game.home.rules import Limit
from game.home.sides import Side
from game.play.commands import Act, CallGame, Misdeal, SetOptions, SetStakes, UsePhone
from game.play.freeze_out import FreezeOut
from game.play.plan import Options, TableStakes, default_plan
from scenes.home import declare_pad
from scenes.home.table import HomeScene
from scenes.shell import destinations as to
from scenes.stage.preferences import Speed
from scenes.tables.home.game_choice import GamePicker
from tests.game.play.playing import decide, send
from tests.scenes.driver import Driver
from tests.scenes.tables import CROSS, HOLES, PEOPLE, is_over, next_turn, rigged_table

CHOICE = Options(games=(GAMES["iron-cross"], GAMES["elevator"]))


def night(game, people=3, options=None, **more):
    game.app.change_settings(speed=Speed.INSTANT)
    table = rigged_table(game, HOLES[:people], CROSS, people=PEOPLE[:people], options=options, **more)
    next_turn(game)
    return table


def act(game, keys):
    for key in keys:
        game.tap(key)
        next_turn(game)


def at_the_declare(game, **options):
    table = night(game, options=Options(**options), preset="declare")
    while not table.snapshot().view.declaring:
        table.tick(1)
        game.step()
        if game.scene.turn and table.snapshot(game.scene.turn.id).may.act:
            game.scene.client.send(Act(Action.CHECK), game.scene.turn)
    game.app.change_settings(speed=Speed.NORMAL)
    next_turn(game)
    return table


@pytest.mark.parametrize("curtain", [False, True])
def test_no_frame_gives_a_declare_away_whether_it_is_typed_or_clicked(tmp_path, curtain):
    def frames(key, button):
        game, seen = Driver(tmp_path / key, size=(1024, 576)), []
        table = at_the_declare(game, curtain=curtain)
        clicks = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        for events in (
            [game.key_event(kind, key) for kind in (pygame.KEYDOWN, pygame.KEYUP)],
            [game.pointer(kind, declare_pad.AREA.center, button) for kind in clicks],
        ):
            if curtain:
                game.press("enter")
            next_turn(game)
            for event in events:
                game.step(event, seconds=0.1)
                seen.append((hashlib.sha256(game.look().surface.get_buffer()).digest(), game.labels()))
            next_turn(game)
        declared = [table.snapshot(player).view.declaration for player in table.snapshot().view.players]
        game.close()
        return seen, declared

    high, low, both = (frames(key, button) for key, button in (("u", 1), ("d", 3), ("b", 2)))
    assert high[0] == low[0] == both[0]
    assert [each[1] for each in (high, low, both)] == [[side, side, None] for side in Side]


def test_a_double_press_declares_for_one_and_the_game_reopens_in_mid_declare(new_game):
    game = new_game()
    at_the_declare(game)
    game.tap("d")
    game.press("d")
    game = new_game()
    game.press("enter")
    next_turn(game)
    assert "Ben’s declare" in game.texts()
    assert "Declared low" not in game.texts()
    game.down("1")
    assert "Declared low" in game.texts()
    game.up("1")
    act(game, "ub")
    assert game.scene.stage.view.declared == {0: Side.LOW, 1: Side.HIGH, 2: Side.BOTH}


def test_a_hand_ending_fold_is_taken_back_and_a_peek_closes_a_take_back(game):
    table = night(game, people=2)
    act(game, "rf")
    assert game.offers("Next hand")
    game.press("delete")
    assert ("Ben’s turn" in game.texts(), table.between_hands) == (True, False)
    game.wait(0.7)
    act(game, "r")
    assert game.offers("Take back Ben’s raise")
    game.tap("1")
    assert not game.offers("Take back")


def test_a_wrongly_called_game_is_called_again(game):
    table = night(game, people=2)
    act(game, "rf")
    game.scene.client.send(SetOptions(CHOICE))
    game.press("space")
    game.wait(0.3)
    game.click("Iron Cross")
    game.press("delete")
    assert isinstance(game.scene, GamePicker)
    game.wait(0.3)
    game.click("Elevator")
    next_turn(game)
    assert (table.hand_number, game.scene.stage.view.rules.name) == (2, "Elevator")


def test_the_host_calls_a_misdeal_from_the_pause_menu(game):
    night(game)
    act(game, "r")
    game.press("esc")
    game.click("Call a misdeal")
    game.press("y")
    assert "Hand 1 is a misdeal." in " ".join(game.texts())
    assert game.texts().count("$200.00") == 3
    assert game.offers("Next hand")


@pytest.mark.parametrize(("key", "allowed"), [("esc", 0), ("enter", len(GAMES) - 1)])
def test_the_games_change_only_when_the_host_is_done_choosing(game, key, allowed):
    table = night(game)
    act(game, "rff")
    game.press("o")
    game.click("Choose the games")
    game.click("Elevator")
    game.press(key)
    assert len(table.plan.options.games) == allowed


def test_the_host_changes_the_table_between_hands(game):
    table = night(game)
    act(game, "rff")
    game.press("o")
    game.click("Rename")
    game.type("New name", "Adele")
    game.click("Rename")
    game.click("Move")
    game.click("Seat 2")
    game.click("Move")
    game.click("Top up", 1)
    for typed, fault in (("900", "This table allows $0.01 to $200.50."), ("$12.50", "")):
        game.type("Amount", typed)
        game.press("enter")
        assert not fault or fault in game.texts()
    game.click("Add a person")
    game.type("Name", "Dev")
    game.type("Buy-in", "75")
    game.click("Seat 8")
    game.click("Sit down")
    game.click("Change the stakes")
    game.click("Pot limit")
    game.click("Change the stakes")
    game.click("Call the last round")
    game.press("esc", "space")
    chairs = [(each.player.name, each.position, each.bought_in) for each in table.seating.chairs]
    assert chairs == [("Adele", 1, 200_00), ("Ben", 3, 212_50), ("Cleo", 5, 200_00), ("Dev", 7, 75_00)]
    assert game.club.person_named("Adele") == table.seating.players[0]
    assert TableStakes.of(game.scene.stage.view.rules) == TableStakes(5_00, 50, Limit.POT)
    assert "Last round: 3 more hands" in game.texts()


def test_a_freeze_out_shows_the_next_level_and_marks_a_knockout_when_it_happens(game):
    terms = FreezeOut(10_00, (50, 30, 20), level_minutes=5)
    table = night(game, options=Options(freeze_out=True), stacks=[200_00, 50, 200_00], freeze_out=terms)
    assert "Rising to $10 limit · $1 ante in 5 minutes" in game.texts()
    decide(table, Action.BET)
    game.step()
    decide(table, Action.FOLD)
    game.until(lambda: is_over(game))
    game.wait(0.3)
    assert {"Ben bows out", "3rd place, and $6"} <= {*game.texts()}


def test_the_screen_neither_shows_nor_plays_a_phones_seat_until_its_owner_is_away(game):
    table = night(game, options=Options(curtain=True))
    ada = game.scene.turn
    game.press("enter")
    game.scene.client.send(UsePhone(ada.id))
    game.wait(0.3)
    assert "Ada moves to a phone" in game.texts()
    game.down("1")
    game.press("enter", "c")
    assert not any(sprite.card for sprite in game.scene.stage.seat(0).cards)
    assert not any("Kings" in text for text in game.texts())
    assert {"Ada’s turn", "On their phone"} <= {*game.texts()}
    game.app.away = frozenset([ada.id])
    game.press("c", "c")
    game.until(lambda: game.scene.turn)
    assert table.snapshot().view.history == (((0, Action.CHECK),),)
    assert "Away" in game.texts()


def test_the_screen_follows_a_deal_that_a_phone_makes(game):
    table = night(game, people=2)
    ada = game.scene.turn
    act(game, "rf")
    game.scene.client.send(UsePhone(ada.id))
    game.scene.client.send(SetOptions(CHOICE))
    game.press("space")
    assert (type(game.scene), "Ada’s deal" in game.texts()) == (HomeScene, True)
    send(table, ada.id, CallGame("Elevator"))
    next_turn(game)
    assert (game.scene.stage.view.rules.name, game.scene.turn.name) == ("Elevator", "Ben")


def test_a_dealers_choice_night_deals_each_game_under_the_tables_limit(game):
    table = night(game, people=2)
    act(game, "rf")
    game.scene.client.send(SetOptions(Options(games=tuple(GAMES.values()))))
    for key, limit in zip(("cincinnati", "tic-tac-toe", "southern-cross", "declare"), Limit, strict=True):
        rules = GAMES[key]
        game.scene.client.send(SetStakes(TableStakes(25, 5, limit)))
        game.press("space")
        game.wait(0.3)
        game.click(rules.title)
        next_turn(game)
        while not is_over(game):
            seen = table.snapshot(game.scene.turn.id)
            act(game, "u" if seen.may.declare else "c" if any(seen.view.history) else "r")
        view = game.scene.stage.view
        assert (view.rules.name, view.rules.limit, len(view.shown)) == (rules.name, limit, 2)


def test_history_lists_a_misdeal_and_a_latecomer_gets_a_face_of_their_own(game):
    people = [game.club.profile.player, game.club.add_profile("Ben").player]
    game.club.add_profile("Cy", people[1].avatar)
    game.app.open(to.Home(table := game.club.start_home(default_plan(people, seats=2))))
    next_turn(game)
    game.scene.client.send(Misdeal())
    game.click("Table")
    game.click("Add a person")
    game.type("Name", "Cy")
    game.click("Sit down")
    assert len({player.avatar for player in table.seating.players}) == 3
    game.app.open(to.History())
    game.click("1 misdeal")
    assert "Hand 1 · Iron Cross" in game.texts()
