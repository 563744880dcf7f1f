import pytest

from game.casino import Bet, Choice, Stakes
from game.money import dollars, signed_dollars
from game.play.casino import CasinoTable
from game.records.results import Game
from scenes.casino.table import CasinoScene
from scenes.replay.scene import ReplayScene
from scenes.stage.canvas import around
from scenes.stage.chrome import TRACKER
from scenes.stage.preferences import CoachMode, Speed
from scenes.stage.sound import Sound
from scenes.tables.casino import bets_panel, circles
from scenes.tables.casino.amounts import brief
from tests.scenes.casino.playing import NOTHING, ONE_LINE_WINS, ROYAL, WORTHLESS, play, screen, sit_down


def listen(game):
    heard = []
    game.app.speaker.play = heard.append
    return heard


def test_the_amounts_on_screen_are_the_engines(game):
    table = sit_down(game)
    game.press("b")
    for keys in ("1 1 1", "3 2 1", "f", "2 3 f", "3 3 3", "1 f"):
        play(game, f"space {keys}")
        view = table.steps[-1].after
        assert [choice[0] for choice in view.choices] == keys.split()
        assert dollars(table.bankroll) in game.texts()
        assert signed_dollars(view.net) in game.texts(TRACKER)
        for settled in view.settled:
            assert game.texts(around(circles.CENTERS[settled.bet], 80, 80)) == [circles.outcome(settled)]
    assert table.bankroll == 1000_00 + game.club.history(Game.CASINO).totals().net


def test_a_royal_flush_is_paid_and_celebrated(game, decks):
    decks(ROYAL)
    heard = listen(game)
    table = sit_down(game)
    play(game, "space 3 1 3")
    game.wait(0.4)
    assert table.bankroll == 1000_00 + 5_00 + 2 * 500 * 15_00 - 2 * 5_00
    assert "Royal flush · +$14,995.00" in game.texts()
    assert (heard[0], heard[-1]) == (Sound.SHUFFLE, Sound.BIG_WIN)
    game.press("b")
    assert not game.scene.stage.celebration.showing


def test_a_loss_with_winning_bets_in_it_is_not_dressed_as_a_win(game, decks):
    decks(ONE_LINE_WINS)
    heard = listen(game)
    sit_down(game)
    play(game, "space 1 3 1")
    game.wait(0.4)
    stage = game.scene.stage
    assert {"+$5", "−$5.00", "Pair of Kings", "King high"} <= set(game.texts(bets_panel.AREA))
    assert not {Sound.WIN, Sound.BIG_WIN} & set(heard)
    assert not any(card.ring.value for card in (*stage.hole, *stage.cross.cards.values()))


def test_the_bonus_is_still_paid_after_a_fold(game, decks):
    decks(WORTHLESS)
    table = sit_down(game)
    game.click("$1 chip")
    game.click("5 Card Bonus")
    play(game, "space f")
    assert table.bankroll == 1000_00 - 10_00 + 15_00
    assert "Kings full of Nines" in game.texts(bets_panel.AREA)


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_double_clicks_held_keys_and_early_presses_never_bet(game, speed):
    game.app.change_settings(speed=speed)
    table = sit_down(game)
    game.click("Deal")
    game.click_at(game.scene.bar.buttons[3].area.center)
    game.tap("3")
    game.tap("3")
    assert table.steps[-1].after.choices == ()

    game.click("1×")
    game.wait(0.3)
    game.click_at(game.scene.bar.buttons[1].area.center)
    game.wait(2)
    assert table.steps[-1].after.choices == (Choice.ONE,)

    for _ in range(40):
        game.down("2")
        game.wait(0.1)
    assert table.steps[-1].after.choices == (Choice.ONE, Choice.TWO)


def test_a_short_bankroll_limits_the_bets_and_an_empty_one_is_renewed(game, decks):
    decks(NOTHING)
    table = sit_down(game)
    game.press("delete")
    game.click("$100 chip")
    game.press("a", "a", "a")
    assert "That needs $1,500, with three 1× bets to come." in game.texts()
    play(game, "space 3")
    assert table.steps[-1].after.choices == ()
    play(game, "1 1 1")
    assert table.bankroll == 0
    assert "A hand needs at least $2.50" in game.texts()
    game.click("Take a fresh $1,000")
    game.app.stack.pop()
    sit_down(game)
    assert "$0.00" not in game.texts()
    assert "PLACE YOUR BETS" in game.texts()
    game.press("delete", "a")
    play(game, "space")
    assert (table.bankroll, table.stakes) == (1000_00, Stakes(5_00))
    assert "$990.00" in game.texts()


def test_a_smaller_bet_starts_with_a_chip_that_the_bankroll_covers(game, decks):
    decks(NOTHING)
    table = sit_down(game)
    game.click("$100 chip")
    play(game, "delete a a space f space")
    play(game, "a space f space a space")
    assert (table.bankroll, table.stakes) == (400_00, Stakes(25_00))


def test_a_double_click_on_a_circle_moves_one_chip(game):
    sit_down(game)
    for button, on_the_table in ((1, "$20"), (3, "$10")):
        game.wait(0.5)
        for _ in range(2):
            game.click_at(circles.CENTERS[Bet.ANTE_DOWN], button)
        assert on_the_table in game.texts(TRACKER)


@pytest.mark.parametrize("ante", [12_50, 288_50, 20_000_00, 1_000_000_00])
def test_no_amount_is_cut_short(game, decks, ante):
    decks(ROYAL)
    game.app.change_settings(larger_text=True, speed=Speed.INSTANT, casino_coach=CoachMode.ALWAYS)
    game.app.stack.push(CasinoScene(game.app, CasinoTable(bankroll=11 * ante)))
    game.scene.deal(Stakes(ante))
    for keys in ("3 3", "3"):
        play(game, keys)
        assert not [text for text in game.texts() if "$" in text and "…" in text]


def test_long_amounts_are_rounded_to_three_figures():
    amounts = 12_50, 333_50, 1_000_50, 999_999_00, -1_254_000_00, 659_998_700_880_00
    written = [brief(cents, 6, signed_dollars) for cents in amounts]
    assert written == ["+$12.50", "+$334", "+$1K", "+$1M", "−$1.25M", "+$660B"]


def test_a_hand_resumes_where_it_was_left(new_game):
    game = new_game()
    sit_down(game)
    play(game, "space 2")
    before = game.texts()
    game = new_game()
    game.click("Continue")
    assert game.texts() == before


def test_the_next_hand_comes_by_itself_only_when_asked_for(game, decks):
    decks(NOTHING)
    table = sit_down(game)
    play(game, "space f")
    game.wait(4)
    assert table.hand_number == 1
    game.app.change_settings(auto_next_hand=True)
    play(game, "space f")
    assert "NEXT HAND IN 3" in game.texts(TRACKER)
    game.wait(3.1)
    assert table.hand_number == 3
    play(game, "f x")
    game.wait(4)
    assert table.hand_number == 3


def test_the_last_hand_is_replayed_between_hands_only(game):
    sit_down(game)
    play(game, "p space p")
    assert isinstance(game.scene, CasinoScene)
    play(game, "f")
    game.press("p")
    assert isinstance(game.scene, ReplayScene)


def test_a_choice_waits_for_a_slow_worker_and_is_made_once(slow_worker, new_game):
    game = new_game()
    table = sit_down(game)
    play(game, "space h f 1")
    assert "Working it out…" in screen(game, bets_panel.AREA)
    assert game.scene.expecting
    assert table.steps[-1].after.choices == ()
    slow_worker.catch_up()
    game.step()
    assert table.steps[-1].after.choices == (Choice.FOLD,)
