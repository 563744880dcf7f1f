import pytest
from msgspec.structs import replace

from game.bots.bot import giving_up
from game.cards import DECK
from game.coach.home.mistakes import Judgement
from game.home import GAMES
from game.play.attempts import Attempt
from game.play.challenge import fixed_deck
from game.play.circuit.goals import Goal, new_stars, standings
from game.play.circuit.progress import Progress
from game.play.circuit.rooms import ROOMS
from game.play.circuit.wording import habit
from game.play.commands import HOST, For, LastRound, Leave, Refusal, SetOptions, SetStakes
from game.play.decor import Decor
from game.play.evening import Evening
from game.play.grade import ChallengeGrade
from game.play.plan import Options, TableStakes
from game.play.snapshot import Cursor
from game.records.reviews import JudgedHand
from game.records.tables import TableKind
from tests.game.play import visits
from tests.game.play.playing import PLAYERS, deal

KITCHEN, CHURCH_HALL, *_ = ROOMS


@pytest.fixture(autouse=True)
def rigged(monkeypatch, quick_bots):
    visits.rig(monkeypatch)


def progress(club):
    return Progress(club.attempts(TableKind.CIRCUIT))


def stars(club, room=KITCHEN):
    return {mark.goal for mark in progress(club).best(room) if mark.starred}


def sit_down(club, room=KITCHEN):
    return club.start_home(room.plan(club.profile.player))


def test_two_stars_open_the_next_room_and_no_other(club):
    assert [room for room in ROOMS if progress(club).is_open(room)] == [KITCHEN]
    visits.visit(club, KITCHEN)
    assert stars(club) >= {Goal.RESULT, Goal.DECISIONS}
    assert [room for room in ROOMS if progress(club).is_open(room)] == [KITCHEN, CHURCH_HALL]
    assert progress(club).next_room is CHURCH_HALL


def test_hinted_decisions_earn_nothing(club):
    visits.visit(club, KITCHEN, hints=True)
    [visit] = progress(club).visits
    assert visit.net > 0
    assert visit.evening.feats
    assert [mark.reached for mark in standings(KITCHEN, visit)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("choice", "best", "counts"),
    [("check", "bet", 1), ("call", "raise", 1), ("call", "fold", 0), ("bet", "check", 0)],
)
def test_a_feat_survives_timidity_but_not_a_chase(choice, best, counts):
    evening = replace(Evening.of(KITCHEN.plan(PLAYERS[0]), 0), feats=((1, "down"),))
    hand = JudgedHand(1, 1, 10_00, (Judgement(0, choice, best, 2_00, -2_00, 2_00),))
    assert standings(KITCHEN, Attempt(evening, (hand,), True))[-1].reached == counts


def test_a_worse_visit_takes_no_star_away(club):
    visits.visit(club, KITCHEN)
    best = progress(club).best(KITCHEN)
    visits.visit(club, KITCHEN, giving_up)
    assert progress(club).best(KITCHEN) == best


def test_a_star_outlasts_any_change_to_its_goal(club, monkeypatch):
    visits.visit(club, KITCHEN)
    earned = stars(club)
    harder = replace(KITCHEN, ahead=10_000, sound=101, feats=99)
    monkeypatch.setattr("game.play.circuit.progress.room_of", lambda _: harder)
    assert stars(club) == earned >= {Goal.RESULT, Goal.DECISIONS}
    assert progress(club).is_open(CHURCH_HALL)


def test_giving_up_while_ahead_earns_no_star(club):
    visits.play_a_hand(club, sit_down(club))
    club.close_table(TableKind.CIRCUIT)
    assert standings(KITCHEN, progress(club).visits[0])[0].is_met
    assert not stars(club)


@pytest.mark.parametrize("hints", [False, True])
def test_a_visit_is_resumed_with_its_hints_and_its_last_hand_saves_the_stars(open_club, hints):
    club = open_club()
    visits.play_a_hand(club, sit_down(club), hints=hints)
    before = progress(club).visits
    club.close()
    club = open_club()
    assert progress(club).visits == before
    assert bool(before[0].evening.hinted) is hints
    visits.play_a_hand(club, club.resume_home(TableKind.CIRCUIT))
    club.close()
    assert (Goal.RESULT in stars(open_club())) is not hints


def test_progress_and_prizes_are_one_profiles_and_go_with_it(club):
    first = club.profile
    visits.visit(club, KITCHEN)
    club.set_decor(Decor("kitchen", "kitchen"))
    club.switch_profile(club.add_profile("Ann").id)
    assert (progress(club).visits, club.decor) == ([], Decor())
    club.delete_profile(first.id)
    assert not club._store.read("SELECT * FROM tables")
    assert not club._store.read("SELECT * FROM settings WHERE key GLOB 'decor*'")


def test_a_visit_leaves_an_ordinary_table_and_its_set_up_alone(club):
    plan = club.next_plan(TableKind.SOLO)
    club.start_home(plan)
    sit_down(club, CHURCH_HALL)
    assert [table.kind for table in club.open_tables()] == [TableKind.CIRCUIT, TableKind.SOLO]
    assert club.next_plan(TableKind.SOLO) == plan


def test_the_terms_of_a_visit_cannot_be_changed(club):
    table = sit_down(club)
    changes = (
        SetStakes(TableStakes(100_00, 1)),
        SetOptions(Options(games=(GAMES["declare"],))),
        LastRound(False),
        For(KITCHEN.regulars[0].id, Leave()),
    )
    assert {table.send(HOST, table.snapshot().revision, each) for each in changes} == {Refusal.NOT_ALLOWED}


def test_the_goals_are_never_ahead_of_the_screen(club):
    table = sit_down(club)
    visits.play_a_hand(club, table)
    table.pace(Cursor(table.cursor.edition, len(table.steps) - 2))
    assert (table.attempt().net, table.attempt().evening.feats) == (0, ())
    table.pace(Cursor(table.cursor.edition, len(table.steps)))
    assert table.attempt().net > 0


def test_a_seeded_challenge_deals_the_same_cards_in_any_club(open_club, tmp_path):
    holes = []
    for seed in (1, 2):
        (folder := tmp_path / str(seed)).mkdir()
        club = open_club(seed, folder)
        plan = KITCHEN.plan(club.profile.player)
        table = club.start_home(replace(plan, challenge=replace(plan.challenge, seed=7)))
        deal(table)
        holes.append(table.steps[-1].after.hole)
    assert holes[0] == holes[1]
    assert set(holes[0]) < set(fixed_deck(7, 1)[:20])
    assert sorted(fixed_deck(7, 1)) == sorted(DECK)


@pytest.mark.parametrize(
    ("hands", "percent"),
    [
        (["fold"] * 9, None),
        (["bet raise"] * 9, None),
        (["fold"] * 19 + ["check>bet"], 50),
        (["bet raise"] * 19 + ["raise>fold call"], 50),
        (["bet"] * 10 + ["raise>call bet"] * 9 + ["call"], 39),
        (["fold"] * 18 + ["bet", "check>bet"], 75),
        (["bet", "fold", "call>fold"], 75),
        (["bet", "fold", "call>fold check check call call"], 75),
    ],
)
def test_the_grade_counts_hands_and_one_sided_play_scores_half_at_best(hands, percent):
    assert ChallengeGrade.of(visits.attempt_of(KITCHEN.plan(PLAYERS[0]), *hands).decisions).percent == percent


@pytest.mark.parametrize(
    ("winning", "others", "is_starred"),
    [("call", ["fold", "check>bet"], False), ("raise", ["raise>fold"], False), ("raise", ["fold"], True)],
)
def test_a_feats_star_waits_for_a_grade_that_luck_cannot_earn(winning, others, is_starred):
    visit = visits.attempt_of(
        KITCHEN.plan(PLAYERS[0]), *[winning] * KITCHEN.feats, *others, feats=KITCHEN.feats
    )
    assert standings(KITCHEN, visit)[-1].is_met
    assert (Goal.FEAT in new_stars(KITCHEN, visit)) is is_starred


@pytest.mark.parametrize(("floor", "expected"), [(74, [Goal.RESULT]), (75, [])])
def test_finishing_ahead_earns_a_star_only_with_a_grade_over_the_rooms_floor(floor, expected):
    room = replace(KITCHEN, floor=floor, sound=90)
    visit = visits.attempt_of(room.plan(PLAYERS[0]), "bet", "check>bet", "fold")
    *early, last = visit.hands
    ahead = replace(visit, hands=(*early, replace(last, number=visit.challenge.hands, net=10_00)))
    assert new_stars(room, ahead) == expected


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        (["call>fold call>fold", "check>bet", "bet"], ""),
        (
            ["call>fold call>fold call>fold", "check>bet", "check>bet"],
            "In 2 hands: checking a hand worth a bet",
        ),
        (["call>raise", "call>raise", "call>fold"], "In 2 hands: calling with a hand worth a raise"),
        (["high>low", "both>high", "low>high"], "In 3 hands: declaring the wrong way"),
        (["bet>bet", "raise>raise"], "In 2 hands: betting the wrong amount"),
    ],
)
def test_a_review_names_the_mistake_that_came_in_most_hands(hands, words):
    assert habit(visits.attempt_of(KITCHEN.plan(PLAYERS[0]), *hands).decisions) == words
