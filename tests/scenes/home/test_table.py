"""The home table, played through the real app."""

import itertools
import random

import pygame
import pytest
from pygame import FRect

from game.home import PRESETS, Action
from game.home.events import Acted
from game.home.seating import Player
from game.money import dollars, signed_dollars
from game.play.plan import Options
from scenes.home.table import HomeScene
from scenes.shell.dialog import Dialog
from scenes.stage.canvas import around
from scenes.stage.chrome import TRACKER
from scenes.stage.preferences import CoachMode, Speed
from scenes.tables.home import layout
from tests.scenes.tables import CROSS, HOLES, Caller, next_turn, play_hand, rigged_table, sit_down


def own_actions(table):
    return [
        step.event.action
        for step in table.steps
        if isinstance(step.event, Acted) and step.event.seat == step.after.seat
    ]


def assert_screen_matches_engine(game):
    scene, view = game.scene, game.scene.table.steps[-1].after
    written = game.look().written

    def texts(area):
        return [text for text, where in written if area.collidepoint(where.center)]

    for number, stack in enumerate(view.stacks):
        expected = dollars(stack) if stack or view.over else "All in"
        assert expected in texts(scene.stage.seat(number).plate.area)
    for pot, panel in zip(view.pots, scene.stage.panels, strict=True):
        assert dollars(pot.amount) in texts(panel.area)
    if view.over:
        assert signed_dollars(view.result(view.seat)) in texts(TRACKER)
    else:
        assert dollars(view.pot) in texts(scene.stage.arrangement.pot)


def test_enter_and_enter_again_reach_an_iron_cross_table(game):
    game.tap("enter")
    game.tap("enter")
    assert isinstance(game.scene, HomeScene)
    view = game.scene.table.steps[-1].after
    assert (view.rules, len(view.players)) == (PRESETS["iron-cross"], 6)


@pytest.mark.parametrize(("preset", "seats"), list(zip(PRESETS, (6, 8, 2, 3, 5, 7), strict=True)))
def test_whole_hands_show_the_engines_amounts(game, preset, seats):
    game.app.change_settings(home_coach=CoachMode.OFF)  # it would think at every turn
    sit_down(game, PRESETS[preset].title, seats)
    rng = random.Random(preset)
    assert game.scene.table.steps[0].after.rules == PRESETS[preset]
    for _ in range(2):
        play_hand(game, rng, at_each_turn=assert_screen_matches_engine)
        assert_screen_matches_engine(game)
        chairs = game.scene.table.seating.chairs
        assert len(chairs) == seats
        assert sum(chair.net for chair in chairs) == 0
        game.press("space")


def test_the_player_sees_the_price_the_next_card_and_both_hands(game):
    rigged_table(game, ["Ah Kc Qh 9s", "7c 7d 2d 4s"], "Kh 9d 7h 2c 3h", preset="iron-cross-wild")
    next_turn(game)
    assert {"Your turn", "Bet $5", "Exactly two hole cards play", "Middle wild"} <= {*game.texts()}
    assert "NEXT" in game.texts(game.scene.stage.board.shape.area("right"))
    assert "Pair of Kings" in game.texts(game.scene.stage.arrangement.hand_labels[1])
    assert "Ace high" in game.texts(game.scene.stage.arrangement.hand_labels[0])


def test_a_showdown_lights_the_winning_five(game):
    rigged_table(game, ["Ah Kc Qh 9s", "7c 7d 2d 4s"], "Kh 9d 7h 2c 3h")
    play_hand(game)
    stage = game.scene.stage
    sprites = [*stage.board.cards.values(), *stage.seat(0).cards, *stage.seat(1).cards]
    assert {str(sprite.card) for sprite in sprites if sprite.ring.goal} == {"Ah", "Qh", "Kh", "7h", "3h"}
    assert {"You win", "Flush, Ace high", "Three Sevens"} <= {*game.texts()}


def test_eight_shown_hands_and_seven_pots_do_not_overlap(game):
    deck = [rank + suit for rank in "AKQJT98765" for suit in "cdhs"]
    random.Random(4).shuffle(deck)
    holes = [" ".join(deck[5 * seat : 5 * seat + 5]) for seat in range(8)]
    stacks = [3_00, *range(10, 41, 5)]
    rigged_table(game, holes, "2c 3d 4h 2s 3c", stacks, preset="iron-cross-five")
    game.until(lambda: game.offers("Next hand", "Rebuy"))
    stage = game.scene.stage
    assert (len(stage.view.shown), len(stage.view.pots)) == (8, 7)
    areas = [seat.shown_spot.area for seat in stage.seats.values() if not seat.large]
    areas += [seat.plate.area for seat in stage.seats.values()]
    areas += [*stage.showdown.panels, *map(stage.board.shape.area, stage.board.cards)]
    areas += [around(at, width, width * 1.4) for at, width in (layout.own_card(i, 5) for i in range(5))]
    assert not [pair for pair in itertools.combinations(areas, 2) if FRect.colliderect(*pair)]
    texts = itertools.combinations(game.look().written, 2)
    assert not [(one.text, other.text) for one, other in texts if one.area.colliderect(other.area)]
    assert_screen_matches_engine(game)

    game.click("Show side pot 6")
    winner = next(award.winners[0] for award in stage.view.awards if award.index == 6)
    assert any(sprite.ring.goal for sprite in stage.seat(winner).cards)


def test_a_held_key_acts_once(game):
    sit_down(game, seats=2)
    next_turn(game)
    for _ in range(120):
        game.down("c")
        game.wait(0.1)
    assert len(own_actions(game.scene.table)) == 1


def test_a_double_click_acts_once(game):
    sit_down(game, seats=2)
    game.app.change_settings(speed=Speed.INSTANT)
    next_turn(game)
    at = game.scene.bar.buttons[1].area.center
    game.click_at(at)
    game.wait(0.3)
    game.click_at(at)
    assert len(own_actions(game.scene.table)) == 1


def test_a_press_before_the_turn_never_bets(game):
    sit_down(game)
    at = game.scene.bar.buttons[2].area.center
    game.step(game.pointer(pygame.MOUSEBUTTONDOWN, at))
    while not game.offers("Fold"):
        game.tap("r")
    game.tap("r")
    game.wait(1)
    game.step(game.pointer(pygame.MOUSEBUTTONUP, at))
    assert own_actions(game.scene.table) == []


def test_folding_for_free_asks_first(game):
    rigged_table(game, ["Ah Kc Qh 9s", "7c 7d 2d 4s"], "Kh 9d 7h 2c 3h")
    next_turn(game)
    table = game.scene.table
    game.tap("f")
    game.tap("f")
    assert isinstance(game.scene, Dialog)
    game.press("esc")
    assert own_actions(table) == []
    game.press("f", "f")
    assert own_actions(table) == [Action.FOLD]


def test_one_key_skips_to_the_next_hand_after_folding(game):
    sit_down(game)
    next_turn(game)
    game.tap("f")
    if isinstance(game.scene, Dialog):
        game.press("f")
    game.until(lambda: game.offers("Skip"))
    game.press("space")
    game.until(lambda: game.scene.table.hand_number == 2, limit=1.5, seconds=1 / 60)
    assert "Last hand" in game.texts()


def test_a_busted_player_is_offered_a_rebuy(game):
    rigged_table(game, ["7c 7d 2d 4s", "Ah Kc Qh 9s"], "Kh 9d 7h 2c 3h", [50, 200_00])
    game.until(lambda: game.offers("Rebuy $200"))
    game.press("space")
    assert game.scene.table.steps[0].after.starting_stacks in ((200_00, 200_50), (200_50, 200_00))


def test_a_busted_bot_rebuys(game):
    rigged_table(game, ["Ah Kc Qh 9s", "7c 7d 2d 4s"], "Kh 9d 7h 2c 3h", [200_00, 50])
    game.until(lambda: game.offers("Next hand"))
    game.press("space")
    assert "Walter rebuys for $200." in game.texts()


def test_a_person_who_deals_picks_the_next_card(game):
    holes = ["7c 7d 2d 4s 5s", "Ah Kc Qh 9s 8s"]
    rigged_table(game, holes, "Kh 9d 7h 2c 3h", [50, 50], preset="criss-cross-wild", seat=1)
    game.until(lambda: game.offers("Turn left"))
    game.click("Turn left")
    game.until(lambda: game.offers("Turn top"))
    game.press("b")
    assert game.scene.table.steps[-1].after.turned == ("left", "bottom")


@pytest.mark.parametrize("size", [(1024, 576), (1500, 1100), (2200, 700)])
def test_a_resize_in_mid_deal_draws_what_that_size_would_have(new_game, size):
    game = new_game(size=size)
    sit_down(game)
    game.wait(1.5)
    expected = pygame.image.tobytes(game.look().surface, "RGB")
    game.resize((1280, 720))
    game.look()
    game.resize(size)
    assert game.scene.director.busy
    assert game.look().surface.size == size
    assert pygame.image.tobytes(game.look().surface, "RGB") == expected


def test_a_waiting_table_draws_nothing(game):
    sit_down(game)
    next_turn(game)
    game.wait(6)
    assert not any(game.step() for _ in range(30))


def waiting_behind_a_bot(game):
    table = rigged_table(game, ["7c 7d 2d 4s", "Jc Jd 5s 6s", "Ah 9s Qh Kc"], "Kh 9d 7h 2c 3h", seat=2)
    game.until(lambda: game.offers("Check in turn"), seconds=1 / 60)
    return table


def test_a_check_chosen_ahead_is_made_in_turn_and_only_once(game):
    table = waiting_behind_a_bot(game)
    game.tap("e")
    next_turn(game)
    assert own_actions(table) == [Action.CHECK]


def test_a_choice_made_ahead_is_withdrawn_when_the_price_changes(game, monkeypatch):
    table = waiting_behind_a_bot(game)
    game.tap("e")
    monkeypatch.setattr(Caller, "act", lambda self, view, rng: "call" if view.to_call else "bet")
    next_turn(game)
    assert own_actions(table) == []
    assert game.offers("Call $5")


def test_hole_cards_can_be_sorted(game):
    waiting_behind_a_bot(game)
    game.tap("s")
    next_turn(game)
    assert [str(sprite.card) for sprite in game.scene.stage.seat(2).cards] == ["Ah", "Kc", "Qh", "9s"]


def test_the_next_hand_can_come_by_itself(game):
    game.app.change_settings(auto_next_hand=True)
    table = waiting_behind_a_bot(game)
    play_hand(game)
    game.until(lambda: table.hand_number == 2, limit=3)


def test_a_solo_freeze_out_ends_with_a_place_and_a_record(game):
    holes = ["7c 7d 2d 4s", "Ah Kc Qh 9s", "Jc Jd 5s 6s"]
    rigged_table(game, holes, "Kh 9d 7h 2c 3h", [50, 300_00, 299_50], options=Options(freeze_out=True))
    game.until(lambda: game.offers("See the standings"))
    game.press("space")
    assert {"You finish 3rd of 3", "1 freeze-out · best 3rd"} <= {*game.texts()}


def test_the_log_says_who_is_knocked_out(game):
    rigged_table(game, HOLES[:3], CROSS, [300_00, 50, 299_50], options=Options(freeze_out=True))
    play_hand(game)
    game.press("space")
    assert "Walter bows out in 3rd place." in " ".join(game.texts())


def test_kept_parts_of_a_frame_look_as_if_drawn_afresh(new_game):
    game = new_game(size=(1024, 576))
    rigged_table(game, HOLES[:3], CROSS, [200_00, 3_00, 200_00])
    while not game.offers("Next hand"):
        if game.offers("Bet"):
            game.press("r")
        game.step(seconds=0.1)
        kept = game.look()
        pixels, written = pygame.image.tobytes(kept.surface, "RGB"), list(kept.written)
        kept._kept.clear()
        assert (pygame.image.tobytes(game.look().surface, "RGB") == pixels, kept.written) == (True, written)


def test_tab_returns_to_the_button_of_the_last_turn(game):
    rigged_table(game, HOLES[:2], CROSS)
    next_turn(game)
    game.press("tab", "tab", "enter")
    next_turn(game)
    game.press("tab")
    assert game.scene.ui.focused.label == "Check"


def test_a_low_pot_panel_shortens_a_name_and_keeps_to_one_line(game):
    people = [Player(f"p{number}", f"Christopher Robins{number}", 1) for number in range(8)]
    holes = [
        f"{high}{suit} {low}{suit} " + f"{high}{other} {low}{other}"
        for high, low in ("AK", "QJ", "T9", "87")
        for suit, other in ("cd", "hs")
    ]
    rigged_table(game, holes, "2c 3d 4h 2s 3c", range(50, 10, -5), people=people)
    next_turn(game)
    for panel in game.scene.stage.showdown.panels:
        lines = {round(where.centery) for _, where in game.look().written if panel.collidepoint(where.center)}
        assert len(lines) == 1
    assert not [text for text in game.texts() if text.endswith("…")]


def test_a_hand_that_cannot_be_read_is_refused_a_replay(game):
    table = rigged_table(game, HOLES[:2], CROSS)
    play_hand(game)
    game.club._store.execute("UPDATE hands SET record = '{' WHERE id = ?", table.last_hand_id)
    game.click("Replay")
    assert (game.scene.title, game.scene.body) == ("No replay", "The record of that hand cannot be read.")
