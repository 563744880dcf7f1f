"""Sizing a bet at the real table."""

import pygame
import pytest

from game.home import GAMES
from game.home.rules import Limit
from scenes.shell.dialog import Dialog
from scenes.stage.preferences import CoachMode, Speed
from scenes.tables.home.layout import SIZER
from tests.scenes.tables import CROSS, HOLES, PEOPLE, next_turn, rigged_table


def to_open(game, limit=Limit.NONE, **table):
    """The player is first to act, with $195 behind and four antes of $5 in the pot."""
    game.app.change_settings(home_coach=CoachMode.OFF, speed=Speed.INSTANT)
    rigged = rigged_table(
        game, HOLES, CROSS, preset=GAMES["iron-cross"].at_stakes(2_00, 5_00, limit), **table
    )
    next_turn(game)
    return rigged


def button(game):
    return game.scene.bar.buttons[2].label


def wagers(table):
    return [amount for amounts in table.steps[-1].after.amounts for amount in amounts if amount]


def wheel(game, clicks, at=(800, 400)):
    game.step(game.pointer(pygame.MOUSEMOTION, at), pygame.Event(pygame.MOUSEWHEEL, x=0, y=clicks))


def key_in(game, text):
    """As in a real window, a key also arrives as text only while a field expects it."""
    for character in text:
        typed = [pygame.Event(pygame.TEXTINPUT, text=character)] * bool(game.scene.ui.typing_area)
        game.step(game.key_event(pygame.KEYDOWN, character), *typed, game.key_event(pygame.KEYUP, character))


def test_presets_the_wheel_and_the_keys_set_the_amount_on_the_button(game):
    table = to_open(game)
    assert button(game) == "Bet $2"
    game.click("Half pot")
    assert button(game) == "Bet $10"
    wheel(game, 2)
    assert button(game) == "Bet $14"
    wheel(game, 5, at=(200, 800))  # over the log
    game.tap("-")
    assert button(game) == "Bet $12"
    game.tap("w")
    assert button(game) == "Bet $20"
    game.tap("=")
    game.tap("r")  # at once: a new amount costs no press
    assert wagers(table)[0] == 22_00


def test_the_slider_runs_from_the_least_to_the_most(game):
    to_open(game, Limit.POT)
    track = game.control("Bet size").area
    game.step(
        game.pointer(pygame.MOUSEMOTION, track.center), game.pointer(pygame.MOUSEBUTTONDOWN, track.center)
    )
    labels = [button(game)]
    for x in (track.right + 80, track.left - 80):
        for _ in range(2):
            game.step(game.pointer(pygame.MOUSEMOTION, (x, track.centery)))
        game.step()
        labels.append(button(game))
    assert labels == ["Bet $8", "Bet $20", "Bet $2"]


@pytest.mark.parametrize(("typed", "cents"), [("37", 37_00), ("700c", 7_00), ("12.00", 12_00)])
def test_a_typed_amount_is_bet_by_enter(game, typed, cents):
    table = to_open(game)
    key_in(game, typed)
    game.tap("enter")
    assert wagers(table)[0] == cents


@pytest.mark.parametrize(
    ("typed", "note", "nearest"),
    [
        ("500", "From $2 to $20", 20_00),
        ("1", "From $2 to $20", 2_00),
        ("7.5", "The smallest chip is $1", 7_00),
        ("7,5", "Use a point for cents, as in 7.50", 2_00),
    ],
)
def test_a_wrong_amount_says_why_and_is_corrected_before_it_is_bet(game, typed, note, nearest):
    table = to_open(game, Limit.POT)
    key_in(game, typed)
    assert note in game.texts()
    game.tap("enter")
    assert wagers(table) == []
    game.tap("enter")
    assert wagers(table)[0] == nearest


def test_digits_that_arrive_in_one_slow_frame_all_count(game):
    to_open(game)
    dollar_sign = game.key_event(pygame.KEYDOWN, "4", pygame.KMOD_LSHIFT)
    game.step(dollar_sign, *(game.key_event(pygame.KEYDOWN, digit) for digit in "150"))
    assert button(game) == "Bet $150"


@pytest.mark.parametrize("keys", ["tc", "12cc"])
def test_c_checks_from_the_field_unless_it_ends_an_amount(game, keys):
    table = to_open(game)
    key_in(game, keys[:-1])
    assert table.steps[-1].after.history == ((),)
    key_in(game, keys[-1])
    assert table.steps[-1].after.history[0][0] == (0, "check")


def test_f_is_the_fold_button_even_in_the_field(game):
    to_open(game)
    key_in(game, "12f")
    assert type(game.scene) is Dialog


def test_a_large_all_in_asks_first(game):
    table = to_open(game)
    game.click("All in")
    game.press("r")
    assert (type(game.scene), game.scene.title) == (Dialog, "All in for $195?")
    game.press("r", "esc")
    assert (wagers(table), button(game)) == ([], "All in $195")
    game.press("r", "y")
    assert wagers(table)[0] == 195_00


def test_fixed_limit_has_no_sizer(game):
    to_open(game, Limit.FIXED)
    assert not game.offers("Min", "Bet size", "Amount")
    assert "ROUND 1 OF 5" in game.texts(SIZER)


def test_at_a_shared_screen_a_digit_peeks_unless_an_amount_is_being_typed(game):
    table = to_open(game, people=PEOPLE)
    person = next(chair.player.id for chair in table.seating.chairs if chair.peek_key == "1")
    game.down("1")
    assert (person in game.scene.shared.peeks, button(game)) == (True, "Bet $2")
    game.up("1")
    key_in(game, "t2")
    game.down("1")
    game.step(pygame.Event(pygame.TEXTINPUT, text="1"))
    assert person not in game.scene.shared.peeks
    game.tap("enter")
    assert wagers(table) == [21_00]
    next_turn(game)
    assert button(game) == "Raise to $42"
