"""Whole evenings: several people, changing seats, dealer's choice and freeze-outs."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.bots import LEVELS, table_bot
from game.cards import parse_cards
from game.home import PRESETS, Action, Deal, Hand
from game.home.seating import Chair, Player, Seating
from game.play import opponents
from game.play.commands import HOST, Join, SetOptions, Show
from game.play.evening import Evening
from game.play.home import HomeTable
from game.play.plan import Options, Plan
from game.play.work import InlineExecutor
from game.ranking.naming import hand_name
from game.records import open_file
from game.records.profiles import profile_id_of
from game.records.results import Game
from game.records.tables import TableKind
from tests.game.home.house_rules import any_rules
from tests.game.play.playing import PLAYERS, deal, decide, decider, move, play, send

IRON_CROSS = PRESETS["iron-cross"]
PEOPLE = tuple(Player(name, name, 3) for name in ("Ada", "Ben", "Cleo"))


def night(club, bots=0, buy_in=200_00, **options):
    return club.start_home(Plan(IRON_CROSS, (*PEOPLE, *PLAYERS[1 : 1 + bots]), buy_in, Options(**options)))


def id_of(table, name):
    return next(player.id for player in table.seating.players if player.name == name)


def evening_with(*nets):
    chairs = tuple(Chair(Player(str(at), str(at), 1), 100 + net, 100, at) for at, net in enumerate(nets))
    return Evening(Plan(IRON_CROSS, PEOPLE, 100), Seating(chairs, 0))


def test_each_person_has_their_own_history_and_it_adds_up(club):
    table = night(club)
    play(table, 5)
    for profile in club.profiles[1:]:
        history = club.history(Game.HOME, profile_id=profile.id)
        assert history.count() == 5
        assert history.totals().net == table.seating.chair_of(profile.player.id).net


def test_a_game_night_hands_out_no_hole_cards(club):
    table = night(club, bots=1)
    assert not any(step.after.hole for steps in play(table, 5) for step in steps)


def test_a_winners_chosen_show_reaches_history_the_replay_and_exports(club, tmp_path):
    table = night(club)
    deal(table)
    winner = decider(table)
    for action in (Action.BET, Action.FOLD, Action.FOLD):
        decide(table, action)
    evening, hole = table.evening, table.snapshot(winner.id).view.hole
    send(table, winner.id, Show())
    assert table.evening == evening
    history = club.history(Game.HOME, profile_id=profile_id_of(winner))
    assert [row.summary.hole for row in history.rows()] == [hole]
    steps = club.replay(table.last_hand_id).steps
    assert [step.after.hole_of(0) for step in steps[-2:]] == [(), hole]
    club.export_hand(table.last_hand_id, tmp_path / "hand.toml")
    assert open_file(tmp_path / "hand.toml").deal.holes == (hole, (None,) * 4, (None,) * 4)


def test_options_changed_in_play_are_offered_for_the_next_evening(club):
    send(night(club), HOST, SetOptions(Options(peek_toggles=True)))
    club.close_table(TableKind.GAME_NIGHT)
    assert club.next_plan(TableKind.GAME_NIGHT).options.peek_toggles


def test_a_table_whose_seats_changed_resumes_cleared(open_club):
    table = night(club := open_club())
    play(table, 1)
    send(table, HOST, Join(PLAYERS[1]))
    club.close()
    assert open_club().resume_home(TableKind.GAME_NIGHT).steps == []


def three_all_in(preset):
    plan = Plan(IRON_CROSS, PEOPLE, 50, Options(freeze_out=True))
    holes = tuple(tuple(parse_cards(hole)) for hole in ("Ah Kc Qh 9s", "7c 7d 2d 4s", "Jc Jd 5s 6s"))
    deal = Deal(holes, tuple(parse_cards("Kh 9d 7h 2c 3h")))
    hand, _ = Hand.start(PRESETS[preset], [50] * 3, deal, [person.id for person in PEOPLE])
    return Evening(plan, Seating.of(PEOPLE, 50)).after(hand.view())


def test_two_who_go_out_together_with_equal_stacks_share_a_place():
    assert [three_all_in("iron-cross").place_of(person.id) for person in PEOPLE] == [1, 2, 2]


def test_the_evenings_best_hand_remembers_its_wild_cards():
    best = three_all_in("iron-cross-wild").best_hand
    assert (hand_name(best.value), best.wilds) == ("Four Sevens", tuple(parse_cards("3h")))


def test_dealers_call_only_the_games_allowed_and_at_the_tables_stakes(club):
    games = PRESETS["criss-cross"], PRESETS["iron-cross-five"]
    table = club.start_home(Plan(IRON_CROSS.at_stakes(200), tuple(PLAYERS[:3]), 100_00, Options(games)))
    assert {steps[0].after.rules for steps in play(table, 8)} == {game.at_stakes(200) for game in games}


@pytest.mark.parametrize(
    ("preset", "names"), [("iron-cross", ["Iron Cross", "Wild middle"]), ("criss-cross", ["Criss Cross"])]
)
def test_the_middle_is_called_wild_at_a_plain_table_only(preset, names):
    plan = Plan(PRESETS[preset], PEOPLE, 100, Options(dealer_calls_wild=True))
    assert [game.name for game in plan.games()] == names


@pytest.mark.parametrize("seed", range(4))
def test_a_freeze_out_raises_the_stakes_until_one_player_has_every_chip(open_club, seed):
    table = night(open_club(seed), freeze_out=True)
    bets = []
    while not table.evening.decided:
        bets.append(play(table, 1, len(bets))[0][0].after.rules.bet)
    assert bets == sorted(bets)
    assert bets[2:4] == [5_00, 10_00]
    assert [chair.stack for chair in table.evening.standings()] == [600_00, 0, 0]
    assert [table.evening.place_of(player) for player in table.evening.knocked_out] == [3, 2]
    assert not table.snapshot().may.deal_on


def test_players_who_finish_level_share_a_place():
    assert [evening_with(-5, 10, -5, 0).place_of(str(at)) for at in range(4)] == [3, 1, 3, 2]


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    rules=any_rules(),
    levels=st.lists(st.sampled_from(LEVELS), min_size=1, max_size=4),
    seed=st.integers(0, 99),
)
def test_the_real_bots_play_any_any_rules_to_the_end(monkeypatch, caplog, rules, levels, seed):
    monkeypatch.setattr(opponents, "table_bot", table_bot)
    bots = (replace(player, level=level) for player, level in zip(PLAYERS[1:], levels, strict=False))
    table = HomeTable(Plan(rules, (*PEOPLE[:2], *bots), rules.ante + 6 * rules.bet), InlineExecutor(), seed)
    rng = random.Random(seed)
    deal(table)
    while not table.between_hands:
        move(table, rng)
    assert sum(chair.net for chair in table.seating.chairs) == 0
    assert not caplog.records  # a bot that fails is logged, and checks or calls
