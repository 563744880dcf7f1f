import random

import pytest
from msgspec.structs import replace

from game.cards import DECK
from game.coach.home.luck import luck
from game.coach.home.mistakes import moves
from game.errors import InputError
from game.home import PRESETS, Action, Rules
from game.home.seating import Player
from game.play.coaching import dossiers, reads_from
from game.play.plan import Plan
from game.play.replay import replay_of
from game.play.retry import Retry, up_to
from game.play.review import Reviews, review
from game.play.work import InlineExecutor
from game.records import HomeRecord
from game.records.codec import encode
from game.records.history import finished_hand
from game.records.results import Game
from tests.game.coach.home.spots import played
from tests.game.home.house_rules import random_rules
from tests.game.home.playing import Table, deal_of
from tests.game.play.playing import deal, play, sit_down, whim
from tests.game.play.slow_worker import SlowWorker

FRIENDS = tuple(Player(name.lower(), name, 1) for name in ("Ann", "Bo", "Cy"))


def review_all(club):
    reviews = Reviews(club._store, InlineExecutor())
    while reviews.poll() or reviews.busy:
        pass


def stored(club, table):
    return club._store.read(f"SELECT * FROM {table}")


def test_finished_hands_gain_their_luck_and_mistakes_once(club):
    table = sit_down(club, seats=2)
    play(table, 3, seed=2)
    deal(table)
    review_all(club)
    history = club.history(Game.HOME)
    records = [finished_hand(club._store.read, row.id) for row in history.rows()]
    coaching = history.coaching()
    assert coaching.reviewed == 3
    assert coaching.luck == pytest.approx(sum(luck(each.play()[1])[each.viewer] for each in records), abs=1)
    assert coaching.mistakes
    for row, record in zip(history.rows(), records, strict=True):
        for mark in club.replay(row.id).marks:
            assert record.decisions[mark.decision] == mark.choice != mark.best
    again = Reviews(club._store, InlineExecutor())
    assert not again.poll()
    assert not again.busy


def test_one_hand_at_a_time_waits_in_the_worker(club):
    play(sit_down(club, seats=2), 2)
    reviews = Reviews(club._store, worker := SlowWorker())
    assert [reviews.poll(), reviews.poll(), reviews.busy, len(worker.jobs)] == [False, False, True, 1]
    worker.finish()
    assert reviews.poll()
    assert club.history(Game.HOME).coaching().reviewed == 1


def test_a_failed_review_is_left_for_the_next_start(club, caplog):
    play(sit_down(club, seats=2), 1)
    reviews = Reviews(club._store, worker := SlowWorker())
    reviews.poll()
    worker.jobs.pop()[0].set_exception(MemoryError())
    assert [reviews.poll(), reviews.busy] == [False, False]
    assert "could not be reviewed" in caplog.text
    review_all(club)
    assert club.history(Game.HOME).coaching().reviewed == 1


def test_a_hand_that_is_deleted_during_its_review_leaves_nothing(club):
    play(sit_down(club, seats=2), 1)
    reviews, leaving = Reviews(club._store, worker := SlowWorker()), club.profile
    reviews.poll()
    club.switch_profile(club.add_profile("Zed").id)
    club.delete_profile(leaving.id)
    worker.finish()
    reviews.poll()
    assert stored(club, "grades") == stored(club, "results") == []


def test_an_unreadable_hand_does_not_hold_up_the_rest(club):
    play(sit_down(club, seats=2), 2)
    club._store.execute("UPDATE hands SET record = '{' WHERE number = 2")
    review_all(club)
    assert club.history(Game.HOME).coaching().reviewed == 2


def test_a_game_night_stores_no_grades(club):
    play(club.start_home(Plan(PRESETS["iron-cross"], FRIENDS, 200_00)), 3)
    review_all(club)
    assert stored(club, "grades") == []
    assert club._store.read("SELECT count(luck) FROM results") == [(9,)]


def test_a_game_night_review_is_the_same_whatever_was_folded():
    def reviewed(folded):
        deal = deal_of(["Ah Qh 2c 2d", "Kc Kd 8s 8c", folded], "Kh 9d 7h 3s 4h")
        table = Table([5_50, 100_00, 100_00], Rules(), deal).play("0 bet, 1 call, 2 fold")
        return review(encode(HomeRecord.of(table.hand, FRIENDS, None)))

    assert reviewed("Jh Th 6h 5h") == reviewed("Js Jc 4d 5d")
    assert reviewed("Js Jc 4d 5d").luck[0] > 0


def test_the_stored_adjustment_averages_zero_at_a_game_night():
    deal = deal_of(["Ah Qh 2c 2d", "Kc Kd 8s 8c"], "Kh 9d 7h 3s 4h")
    held = {*deal.cross[:4], *deal.holes[0], *deal.holes[1]}
    script = "0 check, 1 check," * 3 + "0 bet, 1 call"
    lucks = []
    for middle in set(DECK) - held:
        table = Table([5_50, 100_00], Rules(), replace(deal, cross=(*deal.cross[:4], middle))).play(script)
        lucks.append(review(encode(HomeRecord.of(table.hand, FRIENDS[:2], None))).luck[0])
    assert max(lucks) > 5_00
    assert sum(lucks) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("preset", ["iron-cross", "criss-cross-wild"])
def test_a_retry_starts_at_the_very_spot_and_deals_the_rest_afresh(club, preset):
    table = sit_down(club, preset)
    play(table, 1)
    replay = club.replay(table.last_hand_id)
    views = [replay.steps[first - 1].after for first in replay.decisions]
    for decision, view in enumerate(views):
        if view.legal:
            assert Retry(up_to(replay, decision), InlineExecutor(), random.Random(1)).steps[-1].after == view
        else:
            with pytest.raises(InputError, match="not yours"):
                up_to(replay, decision)

    crosses = set()
    for seed in range(3):
        first = next(decision for decision, view in enumerate(views) if view.legal)
        retry = Retry(up_to(replay, first), InlineExecutor(), random.Random(seed))
        while not (view := retry.steps[-1].after).over:
            if retry.waiting_for_bot:
                retry.poll()
            else:
                retry.decide(view.picks[0] if view.picks else Action.CALL if view.to_call else Action.CHECK)
        crosses.add(frozenset(view.cross.values()))
    assert len(crosses) > 1
    assert club.history(Game.HOME).count() == 1


def test_a_review_has_the_reads_that_the_table_had(club):
    table = sit_down(club, seats=2)
    play(table, 2)
    at_the_table = club.reviews.seen_up_to(table.last_hand_id)
    play(table, 1)
    assert len(at_the_table) == 2
    assert club.reviews.seen_before(table.last_hand_id) == at_the_table
    assert club.reviews.seen_of(club.profile.id) == club.reviews.seen_up_to(table.last_hand_id)


def test_reads_rest_only_on_what_an_onlooker_saw():
    def known(holes):
        table = Table([100_00] * 3, Rules(), deal_of(holes, "Kh 9d 7h Js 4h")).play(
            "0 bet, 1 raise, 2 fold, 0 fold"
        )
        seen = ((1, encode(HomeRecord.of(table.hand, FRIENDS, None))),)
        return dossiers(seen), [reads_from(seen).of(each.id).habits.tolist() for each in FRIENDS]

    strong = known(["Ah Qh Kc Kd", "Ac Ad Ks Qs", "2c 3d 5s 6c"])
    assert strong == known(["2c 3d 5s 6c", "2d 3c 8s Tc", "Ah Qh Kc Kd"])
    assert [dossier.hands for dossier in strong[0]] == [1, 1, 1]


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_a_retry_starts_from_the_very_view(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    steps = played(rules, [40 * rules.bet] * 3, rng, lambda view: whim(view, rng))
    for move in list(moves(steps))[-3:]:
        record = HomeRecord.of(steps[-1].after, FRIENDS, move.view.seat)
        view = up_to(replay_of(record), move.index).play()[0].view(move.view.seat)
        assert replace(view, players=move.view.players) == move.view
