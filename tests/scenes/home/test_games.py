"""What the table shows in the wider family of games."""

import random

import pygame
import pytest
from msgspec.structs import replace

from game.cards import DECK, parse_cards
from game.events import Step
from game.home import GAMES, Action, Deal, Hand
from game.home.customs import Customs
from game.home.seating import Player
from game.play.plan import Options
from game.play.replay import replay_of
from game.records import HomeRecord
from scenes.shell import destinations as to
from scenes.stage import palette
from scenes.stage.cards import CardSprite
from scenes.stage.preferences import CoachMode, Speed
from scenes.stage.tweens import Timeline
from tests.game.home.house_rules import random_rules
from tests.scenes.home.games import dealt
from tests.scenes.tables import next_turn, play_hand, rigged_table
from tests.scenes.test_every_screen import assert_the_words_fit

LOW_BOARD = "Kh 2c 7h 4d 6h"  # Down is K 6 7 of hearts, and Across 4 6 2
FLUSH, LOW, FLUSH_AND_LOW = "Ah Qh Tc Td", "As 3d 9c Qs", "Qd 9h 5h 3s"


@pytest.fixture
def game(game):
    game.app.change_settings(home_coach=CoachMode.OFF, speed=Speed.INSTANT)
    return game


def labels(game):
    return [game.texts(area)[:3] for area in game.scene.stage.arrangement.hand_labels]


def panels(game):
    return [{*game.texts(panel.area)} for panel in game.scene.stage.panels]


def tags(game):
    stage = game.scene.stage
    return [(tag := stage.seat(seat).plate.tag) and tag.text for seat in range(len(stage.view.players))]


def ringed(game):
    stage = game.scene.stage
    sprites = [*stage.board.cards.values(), *(card for seat in stage.seats.values() for card in seat.cards)]
    return {str(sprite.card) for sprite in sprites if sprite.ring.goal}


def check_rounds(game, count):
    for _ in range(count):
        next_turn(game)
        game.tap("c")
    next_turn(game)


def watch(game, rules, holes, board, decisions, stacks=None, customs=None):
    """The end of a hand in the replayer, as the first seat saw it."""
    players = tuple(Player(name, name, 1) for name in ("You", "Priya", "Marcus", "Sal")[: len(holes)])
    deal = Deal(tuple(map(parse_cards, holes)), parse_cards(board))
    stacks = tuple(stacks or [200_00] * len(holes))
    record = HomeRecord(rules, players, stacks, deal, tuple(decisions), 0, customs=customs or Customs())
    game.app.open(to.Replay(replay_of(record)))
    game.scene.stage = game.scene.table.stage
    game.press("end")


def test_the_best_high_and_low_are_named_with_their_lines_and_the_others_can_be_seen(game):
    rigged_table(game, ["Ah Qh 3d 9c", "As 5d Jc Qs"], LOW_BOARD, preset="high-low")
    check_rounds(game, 4)
    best = [["BEST HIGH", "Down", "Flush, Ace high"], ["BEST LOW", "Across", "6-4-3-2-A"]]
    assert labels(game) == best
    assert {"BOTH", "HIGH", "LOW"} <= {*game.texts()}
    game.click("Lines")
    assert labels(game) == [["HIGH", "Across", "Ace high"], best[1]]
    game.press("o")
    assert labels(game) == [best[0], ["LOW", "Down", "No low"]]
    game.press("o")
    assert labels(game) == best


def test_with_many_lines_the_best_stays_while_the_others_are_leafed_through(game):
    rigged_table(game, ["Ah Qh", "7c 7d"], "Kh 2c 9s 4d 6h Ts 3c 8d 2h", preset="tic-tac-toe")
    check_rounds(game, 4)
    others = set()
    for _ in range(7):
        best, other = labels(game)
        assert best == ["BEST", "FALLING DIAGONAL", "Flush, Ace high"]
        others.add(other[0])
        game.press("o")
    assert len(others) == 7


def test_a_dealer_picks_in_any_layout_by_mouse_or_key(game):
    rules = GAMES["tic-tac-toe"].changed(dealer_picks=True)
    table = rigged_table(game, ["Ah Qh", "7c 7d"], "Kh 2c 9s 4d 6h Ts 3c 8d 2h", [50, 50], rules, seat=1)
    game.until(lambda: game.offers("Turn bottom right"))
    game.click("Turn bottom right")
    game.until(lambda: game.offers("Turn top left"))
    game.press(*map(str.lower, game.texts(game.scene.stage.board.shape.area("top-left"))))
    assert table.steps[-1].after.turned == ("bottom-right", "top-left")


def test_a_declare_is_made_with_buttons_and_the_tokens_turn_together(game):
    rigged_table(game, [LOW, FLUSH, FLUSH_AND_LOW], LOW_BOARD, preset="declare")
    check_rounds(game, 5)
    assert {"High", "Low", "Both"} <= {*game.labels()}
    game.app.change_settings(speed=Speed.NORMAL)
    game.tap("d")
    tokens, seen = [game.scene.stage.seat(seat).token for seat in range(3)], set()
    while not game.scene.stage.view.shown:
        game.step(seconds=0.05)
        seen.add(tuple(token.side for token in tokens))
    assert seen - {(None, None, None)} == {("low", None, None), ("low", "high", "high")}


def declared(game, *sides):
    decisions = ["check"] * 15 + [f"{side} {seat}" for seat, side in enumerate(sides)]
    watch(game, GAMES["declare"], [LOW, FLUSH, FLUSH_AND_LOW], LOW_BOARD, decisions)


def test_each_half_names_its_winner_and_a_failed_both_is_explained(game):
    declared(game, "low", "high", "both")
    high, low = panels(game)
    assert {"HIGH HALF", "Priya wins", "Marcus failed to win both", "$1.00"} <= high
    assert {"LOW HALF", "You win", "6-4-3-2-A", "$0.50"} <= low
    assert tags(game) == ["Wins low", "Wins high", "Failed “both”"]
    assert ringed(game) == {"As", "3d", "2c", "4d", "6h"}
    game.click("Show high half")
    assert ringed(game) == {"Ah", "Qh", "Kh", "7h", "6h"}


def test_a_both_that_wins_shows_both_hands(game):
    watch(
        game,
        GAMES["declare"],
        [FLUSH_AND_LOW, "9c 9d Ts Js"],
        LOW_BOARD,
        ["check"] * 10 + ["both 0", "high 1"],
    )
    high, low = panels(game)
    assert {"You win", "$1.00", "Best both ways"} <= high
    assert {"You win", "6-5-4-3-2"} <= low
    assert tags(game) == ["Wins both", None]


def test_a_side_that_nobody_declared_says_so(game):
    declared(game, "low", "low", "low")
    high, low = panels(game)
    assert ("Nobody went high" in high, {"LOW TAKES ALL", "$1.50"} <= low) == (True, True)


def test_a_low_in_the_main_pot_only(game):
    holes = [LOW, FLUSH, "9d 9h Js Jd"]
    watch(game, GAMES["high-low"], holes, LOW_BOARD, ["bet", "call"] + ["check"] * 8, [50, 200_00, 200_00])
    expected = ["Priya wins", "You win", "Priya wins", "No low"]
    assert [words in panel for words, panel in zip(expected, panels(game), strict=True)] == [True] * 4


def test_a_kicker_is_named_only_where_it_decides(game):
    holes = ["Kc As 3s 3d", "Kd Qs 5s 5c", "9c 9d Ts Js", "9h 9s Td Qd"]
    watch(game, GAMES["iron-cross"], holes, "Kh 2c 7d 4d 6h", ["check"] * 20)
    assert "Pair of Kings, Ace kicker" in panels(game)[0]
    named = [text for text in game.texts() if "Queen kicker" in text or "Nines" in text]
    assert named[1:3] == ["Pair of Nines"] * 2
    assert "Queen kicker" in named[0]


def test_flushes_of_one_name_are_told_apart_on_the_felt(game):
    watch(game, GAMES["iron-cross"], ["Qh 3h 3s 3d", "Jh 5h 5s 5c"], "Ah 2c 7h 4d 9h", ["check"] * 10)
    assert {"Flush, A-Q high", "Flush, A-J high"} <= {*game.texts()}


def test_turned_up_hands_show_their_chances_as_the_cards_come(game):
    holes, turn_up = ["Ah Qh Tc Td", "7c 7d 2d 4s"], Customs(turn_up=True)
    watch(game, GAMES["iron-cross"], holes, "Kh 9d 7h 2c 3h", [], [50, 50], turn_up)
    while len(game.scene.stage.view.cross) > 4:
        game.tap("left")
    game.step()
    # Nine hearts and the last Ten win, of the 40 cards left.
    assert tags(game) == ["25% to win", "75% to win"]
    game.press("end")
    assert tags(game) == ["Wins pot", None]


def test_a_mucked_hand_stays_face_down(game):
    holes = ["Ah Qh Tc Td", "7c 7d 2d 4s"]
    watch(game, GAMES["iron-cross"], holes, "Kh 9d 7h 2c 3h", ["check"] * 10, customs=Customs(mucking=(1,)))
    assert tags(game) == ["Wins pot", "Mucked"]
    assert [(card.card, card.opacity) for card in game.scene.stage.seat(1).cards] == [(None, 0)] * 4


def test_the_cards_that_would_have_come_are_dimmed(game):
    rigged_table(game, [LOW, FLUSH], LOW_BOARD, options=Options(see_rest=True))
    next_turn(game)
    game.press("f", "f")
    game.until(lambda: game.offers("What would have come"))
    game.click("What would have come")
    game.wait(0.3)
    cards = game.scene.stage.board.cards.values()
    assert {str(card.card) for card in cards if card.dim.goal} == {"2c", "7h", "4d", "6h"}


def test_a_knockout_is_marked(game):
    rigged_table(
        game, [FLUSH, LOW, "9d 9h Js Jd"], LOW_BOARD, [300_00, 50, 299_50], options=Options(freeze_out=True)
    )
    play_hand(game)
    assert tags(game)[1] == "Knocked out"


def random_record(rng):
    rules, seats = random_rules(rng), rng.choice((2, 3, 6, 8))
    stacks = tuple(rules.ante + rules.bet * rng.choice((1, 3, 6, 40, 40, 40)) for _ in range(seats))
    deal, customs = Deal.for_rules(rules, rng.sample(DECK, 52), seats), Customs(turn_up=True)
    hand = Hand.start(rules, stacks, deal, customs=customs)[0]
    while not hand.over:
        hand = hand.apply(rng.choices(hand.legal, [0.1 if each == "fold" else 1 for each in hand.legal])[0])[
            0
        ]
    players = tuple(Player(f"p{seat}", f"Player {seat}", 1) for seat in range(seats))
    return HomeRecord(rules, players, stacks, deal, hand.decisions, rng.choice((0, None)), customs=customs)


@pytest.mark.slow
def test_any_house_rules_replay_with_no_words_cut_or_on_top_of_others(game):
    for seed in range(8):
        rng = random.Random(seed)
        game.app.open(to.Replay(replay := replay_of(random_record(rng))))
        for stop in (*rng.sample(replay.stops, min(2, len(replay.stops))), replay.stops[-1]):
            game.scene.playback.jump_to(stop)
            game.step()
            assert_the_words_fit(game)
        game.press("esc")


def test_a_line_is_mapped_where_its_name_has_no_room(game):
    dealt(game, GAMES["tic-tac-toe"], 8, 5)
    stage, canvas = game.scene.stage, game.look()
    for seat in range(1, 8):
        hand, label = stage.view.best_hand(seat), stage.seat(seat).shown_spot.label
        assert hand.name in game.texts(label)
        if hand.line.upper() not in game.texts(label):
            corner = canvas.to_pixels((label.right - 32, label.top + 2))
            pixels = pygame.surfarray.array3d(canvas.surface.subsurface(corner, (19, 19)))
            lit = (pixels == pygame.Color(palette.MONEY)[:3]).all(axis=2)
            assert lit.sum() == 3 * 5**2


def test_a_side_without_a_winner_says_why_even_in_one_line(game):
    dealt(game, GAMES["declare"], 8, 5, stacks=[200_00, 20, 40, *[200_00] * 5])
    game.tap("u")
    next_turn(game)
    assert ["Nobody went low" in words for words in panels(game)] == [False, True] * 3


def test_a_fold_that_is_undone_in_mid_flight_brings_the_cards_back(game):
    rigged_table(game, [LOW, FLUSH, FLUSH_AND_LOW], LOW_BOARD)
    next_turn(game)
    stage, timeline = game.scene.stage, Timeline(lambda sound: None)
    view = stage.view
    hand = Hand.start(view.rules, [200_00] * 3, Deal.for_rules(view.rules, DECK, 3), view.players)[0]
    fold = hand.apply(Action.BET)[0].apply(Action.FOLD)[1][0]
    stage.animate(Step(fold.event, fold.after.view(0)), timeline)
    timeline.finish()
    assert {card.opacity for card in stage.seat(1).cards} == {0}
    stage.settle(view)
    assert {card.opacity for card in stage.seat(1).cards} == {1}


def test_a_bet_touches_no_card(game, monkeypatch):
    rigged_table(game, [LOW, FLUSH, FLUSH_AND_LOW], LOW_BOARD)
    next_turn(game)
    stage, rested = game.scene.stage, []
    stage.settle(stage.view)
    monkeypatch.setattr(CardSprite, "rest", lambda sprite, *_, **__: rested.append(sprite))
    stage.settle(replace(stage.view, wagers=(5_00, 0, 0), pot=6_50, to_act=1, legal=()))
    assert (stage.seat(0).wager.pile.amount, rested) == (5_00, [])
    stage.settle(replace(stage.view, live=(0, 2)))
    assert len(rested) == 3 * 4 + 5
