import csv
import time
from itertools import accumulate

import pytest
from msgspec.structs import replace

from game.cards import format_cards, known
from game.casino import Choice, Stakes
from game.cross import Place
from game.errors import InputError
from game.home import PRESETS
from game.play.club import Period
from game.play.plan import Plan
from game.play.replay import replay_of
from game.records import export, load_hand
from game.records.history import Only, Totals
from game.records.results import Game, home_result
from game.records.wording import outcome
from tests.game.play.playing import PLAYERS, deal, play, sit_down
from tests.game.play.slow_worker import SlowWorker


def table_for(club, game):
    return sit_down(club, "criss-cross-wild") if game is Game.HOME else club.casino()


def net_of(steps):
    end = steps[-1].after
    return end.net if hasattr(end, "net") else end.result(end.seat)


def went_to_the_end(steps):
    end = steps[-1].after
    return not end.folded if hasattr(end, "folded") else end.seat in end.shown


@pytest.mark.parametrize("game", Game)
def test_totals_lists_and_graph_agree_with_the_hands_played(club, game):
    assert club.history(game).totals() == Totals(0, 0, 0, 0, 0, 0, 0)
    assert club.history(game).graph() == [(0, 0)]
    hands = play(table_for(club, game), 30)
    nets, shown = [net_of(hand) for hand in hands], [went_to_the_end(hand) for hand in hands]
    won = [net > 0 for net in nets]
    both = sum(map(min, won, shown))
    history = club.history(game)
    assert history.totals() == Totals(30, sum(nets), sum(won), sum(shown), both, max(nets), min(nets))
    wanted = {Only.ALL: [True] * 30, Only.WON: won, Only.SHOWDOWNS: shown, Only.LOST: [n < 0 for n in nets]}
    for only, flags in wanted.items():
        rows = [(number, nets[number - 1]) for number in range(30, 0, -1) if flags[number - 1]]
        assert history.count(only) == len(rows) > 1
        assert [(row.number, row.net) for row in history.page(1, 5, only)] == rows[1:6]
    line = list(enumerate(accumulate(nets, initial=0)))
    assert history.graph() == line
    thinned = history.graph(8)
    assert len(thinned) <= 8
    extremes = {line[0], line[-1], max(line, key=lambda p: p[1]), min(line, key=lambda p: p[1])}
    assert extremes <= set(thinned) <= set(line)


def test_periods(open_club, monkeypatch):
    now = time.time()
    for days_ago, hands in ((31, 1), (29, 2), (0, 4)):
        monkeypatch.setattr(time, "time", lambda days_ago=days_ago: now - days_ago * 86_400)
        club = open_club()
        play(club.casino(), hands)
        counts = [club.history(Game.CASINO, period).count() for period in Period]
        club.close()
    assert counts == [4, 6, 7]


@pytest.mark.parametrize("hours", [-5, 5])
def test_a_session_does_not_depend_on_the_clock(open_club, monkeypatch, hours):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + hours * 3600)
    play((club := open_club()).casino(), 2)
    club.close()
    monkeypatch.setattr(time, "time", lambda: now)
    club = open_club()
    assert club.history(Game.CASINO, Period.SITTING).count() == 0
    monkeypatch.setattr(time, "time", lambda: now + hours * 3600)
    play(club.casino(), 1)
    assert [row.number for row in club.history(Game.CASINO, Period.SITTING).rows()] == [3]


def test_an_export_in_steps_gives_the_same_file_or_if_cancelled_none(club, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "_ROWS_TO_A_STEP", 2)
    play(club.casino(), 4)
    history, path, worker = club.history(Game.CASINO), tmp_path / "steps.csv", SlowWorker()
    path.write_text("old")
    steps = export.exporting_csv(history, path, worker)
    assert (next(steps), next(steps), worker.finish(), next(steps)) == (0, 0, None, 0.5)
    steps.close()
    assert [each.read_text() for each in tmp_path.glob("steps*")] == ["old"]
    assert list(club.exporting_csv(history, path)) == [0, 0.5]
    export.export_csv(history.stored_rows(), tmp_path / "whole.csv")
    assert path.read_bytes() == (tmp_path / "whole.csv").read_bytes()


def test_rows_say_how_each_hand_ended(club):
    hands = play(sit_down(club, seats=2), 25)
    outcomes = set()
    for steps, row in zip(hands, club.history(Game.HOME).rows(), strict=True):
        end, summary = steps[-1].after, row.summary
        assert summary.hole == end.hole
        assert set(known(summary.cross)) == set(end.cross.values())
        if end.shown:
            best = end.best_hand(end.seat)
            assert (outcome(summary), summary.played) == (best.name, best.cards)
            assert summary.line_cards == tuple(end.cross[place] for place in best.line.places)
        elif end.seat in end.live:
            assert outcome(summary) == "Won uncontested"
        else:
            assert outcome(summary) == f"Folded after {end.turned[-1].title()}"
        outcomes.add("shown" if end.shown else outcome(summary).split()[0])
    assert outcomes == {"shown", "Won", "Folded"}


def test_rows_know_which_of_their_cards_were_wild(club):
    hands = play(sit_down(club, "criss-cross-wild"), 30)
    rows = list(club.history(Game.HOME).rows())
    for steps, row in zip(hands, rows, strict=True):
        middle = steps[-1].after.cross.get(Place.MIDDLE)
        wild = {card for card in (middle, *row.summary.hole) if middle and card.rank == middle.rank}
        assert set(row.summary.wilds) == wild
    assert any(row.summary.wilds for row in rows)


def test_a_casino_row_names_the_fold(club):
    club.casino().deal(Stakes(100))
    club.casino().decide(Choice.ONE)
    club.casino().decide(Choice.FOLD)
    (row,) = club.history(Game.CASINO).page(0, 9)
    assert (row.net, outcome(row.summary)) == (-300, "Folded at the Down bet")
    assert [card is None for card in row.summary.cross] == [True, False, True, False, True]


@pytest.mark.parametrize("game", Game)
def test_a_replay_and_an_export_give_what_the_player_saw(club, game, tmp_path):
    hands = play(table_for(club, game), 15)
    for steps, row in zip(hands, club.history(game).rows(), strict=True):
        assert club.replay(row.id).steps == steps
        club.export_hand(row.id, tmp_path / row.file_name)
        record, end = load_hand(tmp_path / row.file_name), steps[-1].after
        again = replay_of(record).steps
        seen = {*end.hole, *end.cross.values()}
        if game is Game.HOME:
            assert [(s.event, replace(s.after, players=end.players)) for s in again] == [
                (step.event, step.after) for step in steps
            ]
            faces = [(player.name, player.avatar) for player in club.replay(row.id).players]
            assert [(player.name, player.avatar) for player in record.players] == faces
            held = set(known(record.deal.cross + sum(record.deal.holes, ())))
            assert held == seen.union(*end.shown.values())
        else:
            assert again == steps
            assert set(known(record.hole + record.cross)) == seen


def test_a_replay_has_the_players_the_rounds_and_the_hidden_cards(club):
    table = sit_down(club, "iron-cross-four-round")
    while not play(table, 1, seed=table.hand_number)[0][-1].after.shown:
        pass
    replay = club.replay(table.last_hand_id)
    assert replay.players[replay.viewer] == club.profile.player
    assert sorted(player.name for player in replay.players) == ["Ann", "Bo", "You"]
    assert [title for title, _ in replay.rounds] == [
        "Deal",
        "Left, Right",
        "Top, Bottom",
        "Middle",
        "Showdown",
    ]
    assert [len(replay.steps[index].after.history) for _, index in replay.rounds] == [1, 2, 3, 4, 4]
    assert len(set(known(sum(replay.holes, ())))) == 8
    assert not replay.cards_up


def test_the_onlooker_learns_nothing_of_a_person_who_folded(tmp_path):
    path = tmp_path / "hand.toml"
    path.write_text(
        'stacks = [9, 9]\nholes = ["Ah Kc Qh 9s", "7c 7d 2d 4s"]\ncross = "Kh 9d 7h 2c 3h"\n'
        'actions = ["p1 fold"]'
    )
    record = load_hand(path)
    assert replay_of(record).cards_up
    assert format_cards(replay_of(record).holes[0]) == "Ah Kc Qh 9s"
    stored = replay_of(record, from_file=False)
    assert (stored.cards_up, known(sum(stored.holes, ()))) == (False, ())
    assert home_result(stored.steps[-1].after, 0).summary.hole == ()


def test_a_hand_in_progress_cannot_be_looked_at(club, tmp_path):
    table = sit_down(club)
    play(table, 1)
    deal(table)
    with pytest.raises(InputError):
        club.replay(table.last_hand_id + 1)
    with pytest.raises(InputError):
        club.export_hand(table.last_hand_id + 1, tmp_path / "peek.toml")


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("@x", "'@x"), ("-2", "'-2"), ("a; =B1", "a;' =B1"), ('Zoë, "Z"', 'Zoë, "Z"')],
)
def test_csv_keeps_names_as_text_and_money_as_numbers(club, tmp_path, name, cell):
    table = club.start_home(Plan(replace(PRESETS["iron-cross"], name=name), tuple(PLAYERS[:2]), 100_00))
    deal(table)
    hole = format_cards(table.steps[-1].after.hole)
    club.close_table("solo")
    list(club.exporting_csv(club.history(Game.HOME), tmp_path / "history.csv"))
    with (tmp_path / "history.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["rules"], row["stake"], row["net"], row["hole"]) == (cell, "5.00", "-0.50", hole)
    assert row["cross"].endswith(" ? ? ? ?")


def test_a_period_counts_only_the_mistakes_of_its_own_hands_and_game(club):
    play(sit_down(club), 4)
    play(club.casino(), 6)
    club._store.execute("UPDATE results SET ended = 0 WHERE number IN (1, 3)")
    club._store.execute(
        "INSERT INTO grades SELECT hand_id, 0, 1, 'Middle', 'call', 'fold', 100 * number, 'mistake' "
        "FROM results WHERE game = 'home'"
    )
    home = club.history(Game.HOME, Period.THIRTY_DAYS)
    assert (home.coaching().mistakes, home.coaching().cost, home.count(Only.MISTAKES)) == (2, 600, 2)
    casino = club.history(Game.CASINO, Period.THIRTY_DAYS)
    marks = [mark for row in casino.rows() for mark in casino.marking(row).marks]
    assert sum(made.decisions for made in casino.accuracy().values()) == len(marks)
    assert casino.coaching().cost == round(sum(mark.cost for mark in marks if mark.is_mistake)) > 0
