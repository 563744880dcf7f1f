import csv
import random
from datetime import datetime

import pygame
import pytest
from msgspec.structs import replace

from game.cards import DECK, format_cards
from game.casino import Bet
from game.coach.casino.grades import accuracy, edges
from game.home import GAMES
from game.money import dollars, signed_dollars
from game.play import replay
from game.play.plan import Options, Plan
from game.records import history, load_hand
from game.records.results import Game
from scenes.history import scene
from scenes.history.scene import HistoryScene
from tests.game.play.playing import PLAYERS, STAKES, move, play, sit_down
from tests.game.play.slow_worker import SlowWorker
from tests.scenes.history.played import mark_a_mistake, open_history, play_a_game_night

GRAPH, FIGURES = pygame.FRect(24, 92, 1130, 352), pygame.FRect(1168, 92, 408, 352)


def listed(game):
    return [int(text[1:]) for text in game.texts() if text.startswith("#")]


def under(game, label):
    """A headline figure and its note."""
    texts = game.texts(FIGURES)
    return texts[texts.index(label) + 1 :][:2]


def test_an_empty_history_says_so_and_survives_every_key(game):
    open_history(game, Game.HOME)
    assert "No Iron Cross hands yet. Every hand you finish is kept here." in game.texts()
    game.press("down", "enter", "r", "e", "f", "end")
    game.click_at(GRAPH.center)
    assert not game.offers("Replay", "Export", "Other people", "Filter", "Done")


def test_figures_filters_and_scrolling_follow_the_hands_played(game):
    nets = [steps[-1].after.net for steps in play(game.club.casino(), 20)]
    game.app.stack.push(HistoryScene(game.app))
    assert under(game, "WINNINGS") == [signed_dollars(sum(nets)), "in 20 hands"]
    assert listed(game) == [20, 19, 18, 17, 16, 15]
    game.press("end")
    assert listed(game) == [6, 5, 4, 3, 2, 1]
    assert f"After #1: {signed_dollars(nets[0])}" in game.texts()
    game.step(game.pointer(pygame.MOUSEMOTION, (700, 700)), pygame.Event(pygame.MOUSEWHEEL, x=0, y=2))
    assert listed(game)[0] == 8
    game.click("Won")
    assert listed(game) == [number for number in range(20, 0, -1) if nets[number - 1] > 0][:6] != []
    game.click("Iron Cross")
    assert listed(game) == []


def test_the_casino_shows_accuracy_cost_and_what_the_decisions_were_worth(game):
    table, grades, worth = game.club.casino(), [], 0
    for seed in range(12):
        play(table, 1, seed)
        grades += table.grades
        worth += edges(table.paytable).worth(STAKES, table.grades)
    open_history(game, Game.CASINO)
    texts, by_bet = game.texts(FIGURES), accuracy(grades)
    for bet, made in by_bet.items():
        count, share, cost = texts[texts.index(bet.title()) + 1 :][:3]
        assert share == f"{int(100 * made.correct / made.decisions)}%"
        assert count == f"{made.correct} of {made.decisions}"
        assert cost == dollars(made.cost)
    assert 0 < by_bet[Bet.ACROSS].correct < 12
    assert under(game, "WITHOUT LUCK")[0] == signed_dollars(round(worth))
    assert under(game, "MISTAKES")[0] == str(sum(not grade.correct for grade in grades))
    assert game.offers("Retry")


def test_a_session_is_what_was_played_since_the_game_was_opened(new_game):
    play(new_game().club.casino(), 3)
    game = new_game()
    open_history(game, Game.CASINO)
    game.click("Session")
    assert "No hands in this period. Earlier ones are under All time." in game.texts()
    play(game.club.casino(), 2)
    game.click("Session")
    assert listed(game) == [5, 4]


def test_a_click_on_the_graph_finds_the_hand_and_enter_replays_it(game):
    play(game.club.casino(), 12)
    open_history(game, Game.CASINO)
    first_tick = next(area for text, area in game.look().written if text == "2")
    game.click_at((first_tick.centerx, GRAPH.centery))
    game.press("enter")
    assert game.scene.replay.number == 2
    game.press("esc")
    game.click("Replay", 1)
    assert game.scene.replay.number == 6


def test_a_mistake_arrives_from_the_coach_is_marked_and_can_be_retried(game, monkeypatch):
    retried = []
    monkeypatch.setattr(scene, "retry_spot", lambda app, *spot: retried.append(spot))
    table = sit_down(game.club)
    play(table, 3)
    game.app.stack.push(HistoryScene(game.app))
    assert game.texts().count("Being reviewed…") == 3
    decision = mark_a_mistake(game.club, table.last_hand_id)
    game.wait(1.1)
    assert {"Loose call after Top", "cost about $3.80 · better: fold"} <= set(game.texts())
    game.click("Mistakes")
    assert listed(game)[0] == 3
    game.click("Retry")
    game.press("r")
    assert retried == [(table.last_hand_id, decision)] * 2


def test_the_real_coach_marks_careless_play_and_retry_opens_the_spot(game, review_on_request):
    table = sit_down(game.club, seats=2)
    play(table, 8)
    open_history(game, Game.HOME)
    assert under(game, "LUCK-ADJUSTED") == ["—", "being worked out"]
    review_on_request()
    game.wait(1.5)
    game.click("Mistakes")
    assert "Being reviewed…" not in game.texts()
    game.click("Retry")
    assert "Retry the spot" in game.texts()


def test_the_luck_adjusted_line_is_the_winnings_less_the_luck(game):
    play(sit_down(game.club), 4)
    game.club._store.execute("UPDATE results SET luck = -150.25")
    hands = open_history(game, Game.HOME).history
    adjusted = signed_dollars(hands.totals().net + 601)
    assert under(game, "LUCK-ADJUSTED") == [adjusted, "luck cost you $6.01"]
    assert adjusted in game.texts(GRAPH)
    lines = zip(hands.graph(luck_adjusted=True), hands.graph(), strict=True)
    assert [adjusted - actual for (_, adjusted), (_, actual) in lines] == [0, 150, 300, 451, 601]


def test_an_unreadable_hand_is_listed_and_refused_politely(game):
    play(game.club.casino(), 1)
    game.club._store.execute("UPDATE hands SET record = '{'")
    game.club._store.execute("UPDATE results SET summary = '{'")
    open_history(game, Game.CASINO)
    assert "Unreadable" in game.texts()
    game.click("Replay")
    assert "Hand 1 cannot be replayed" in game.texts()


def test_each_person_at_a_game_night_has_a_history_that_keeps_their_secrets(game, documents):
    holes = play_a_game_night(game.club)
    open_history(game, Game.HOME)
    for name, steps_down in (("Bo", 2), ("Cy", 1)):
        game.press("p", *["down"] * steps_down, "enter")
        assert {name, "Game night: not graded"} <= set(game.texts())
        assert ("Not shown" in game.texts()) == (name == "Cy")
        game.click("Export CSV")
        game.click("Save")
        game.until(lambda: game.offers("OK"))
        game.press("enter")
        with (documents / f"Iron Cross history, {name}.csv").open(encoding="utf-8-sig") as file:
            (row,) = csv.DictReader(file)
        assert row["hole"] == ("" if name == "Cy" else format_cards(holes[name]))
    assert game.club.profile.name == "You"
    game.click("Replay")
    assert not game.offers("Bots’ cards", "All cards")
    game.click("Export")
    game.click("Save")
    record = load_hand(documents / "Iron Cross hand 1.toml")
    exported = {player.name: hole for player, hole in zip(record.players, record.deal.holes, strict=True)}
    assert exported == holes | {"Cy": (None,) * 4}


def test_no_frame_depends_on_cards_that_stayed_hidden(new_game, monkeypatch):

    holes = play_a_game_night(new_game().club)

    def frames():
        game = new_game(size=(1024, 576))
        game.club.switch_profile(next(each.id for each in game.club.profiles if each.name == "Cy"))
        open_history(game, Game.HOME)
        game.click("Replay")
        seen = []
        for key in ("c", "2", "5", "end"):
            game.press(key)
            seen.append(pygame.image.tobytes(game.look().surface, "RGB"))
        return seen

    def with_other_cards(read, hand_id):
        record = history.finished_hand(read, hand_id)
        dealt = {*record.deal.cross, *sum(record.deal.holes, ())}
        other = tuple(card for card in DECK if card not in dealt)[:4]
        changed = tuple(other if hole == holes["Cy"] else hole for hole in record.deal.holes)
        swaps.append(changed != record.deal.holes)
        return replace(record, deal=replace(record.deal, holes=changed))

    before, swaps = frames(), []
    monkeypatch.setattr(replay, "finished_hand", with_other_cards)
    assert frames() == before
    assert (swaps, len(set(before))) == ([True], 4)


@pytest.mark.parametrize("kind", Game)
def test_an_exported_hand_opens_to_the_same_result(game, documents, kind):
    play(sit_down(game.club) if kind is Game.HOME else game.club.casino(), 2)
    (row,) = open_history(game, kind).history.page(0, 1)
    game.click("Replay")
    game.click("Export")
    game.click("Save")
    game.press("enter", "esc", "o")
    game.press("down", "enter")
    game.press("end")
    assert f"Replay · Result {signed_dollars(row.net)}" in game.texts()


def test_the_letter_that_opens_a_file_overlay_is_not_typed_into_it(game, documents):
    play(game.club.casino(), 1)
    open_history(game, Game.CASINO)
    for _ in range(2):  # pressed, then held
        game.step(game.key_event(pygame.KEYDOWN, "e"), pygame.Event(pygame.TEXTINPUT, text="e"))
    assert game.scene.field.text == "Criss Cross Casino history, You.csv"
    game.step(game.key_event(pygame.KEYDOWN, "x"), pygame.Event(pygame.TEXTINPUT, text="x"))
    assert game.scene.field.text == "x"


def test_keys_work_the_list_at_once_and_the_replayer_walks_through_it(game):
    nets = [steps[-1].after.net for steps in play(game.club.casino(), 12)]
    lost = [number for number, net in enumerate(nets, 1) if net < 0]
    open_history(game, Game.CASINO)
    game.click("Lost")
    game.press("enter")
    assert (game.scene.replay.number, game.offers("Next hand")) == (lost[-1], False)
    game.press("p", "p")
    assert game.scene.replay.number == lost[-3]
    game.click("Next hand")
    game.press("esc")
    assert f"After #{lost[-2]}: {signed_dollars(sum(nets[: lost[-2]]))}" in game.texts()


def test_an_old_hand_shows_its_year_and_another_persons_replay_their_face(game):
    play(game.club.casino(), 1)
    game.club._store.execute("UPDATE results SET ended = ?", datetime(2020, 3, 4, 12).timestamp())
    game.club.switch_profile(game.club.add_profile("Al", 7).id)
    open_history(game, Game.CASINO)
    game.press("p", "up", "enter")
    assert "4 Mar 2020" in game.texts()
    game.press("enter")
    assert game.scene.replay.avatar == 1


def test_an_export_shows_its_progress_and_can_be_cancelled(game, documents):
    play(game.club.casino(), 1)
    game.club._executor = SlowWorker()
    open_history(game, Game.CASINO)
    game.press("e", "enter")
    game.wait(1)
    assert {"Saving…", "0%"} <= set(game.texts())
    game.press("esc")
    assert (game.offers("Save"), list(documents.iterdir())) == (True, [])


def test_hands_are_filtered_by_table_game_and_stakes_and_chips_are_not_dollars(game):
    def lose_the_ante(name, bet, **options):
        plan = Plan(GAMES[name].at_stakes(bet), tuple(PLAYERS[:2]), 500_00, Options(**options))
        move(game.club.start_home(plan), random.Random(1))
        game.club.close_table("solo")

    lose_the_ante("iron-cross", 5_00)
    lose_the_ante("elevator", 10_00)
    lose_the_ante("iron-cross", 20_00, freeze_out=True)
    open_history(game, Game.HOME)
    assert under(game, "WINNINGS") == ["−$1.50", "in 2 cash hands"]
    assert {"−2 chips", "20-chip limit · Iron Cross"} <= set(game.texts())
    game.press("f", "end", "enter")
    assert (under(game, "WINNINGS"), listed(game)) == (["−2 chips", "in 1 hand"], [3])
    game.press("f", "c")
    game.click("Bets")
    game.click("Done")
    assert under(game, "WINNINGS") == ["−0.3 bets", "in 3 hands"]
    game.press("f")
    game.click_at(game.control("Game").row_area(1).center)
    assert ("$10 limit" in game.texts(), "$5 limit" in game.texts()) == (True, False)
    game.press("esc")
    assert listed(game) == [2]
