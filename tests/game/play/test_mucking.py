"""A mucked hand stays private: with other losing cards in its place, nothing that anyone is told changes."""

import pickle
import random

import pytest
from msgspec.structs import replace

from game.bots.reads import Reads
from game.cards import format_cards, parse_cards
from game.home import GAMES
from game.home.customs import Customs
from game.home.seating import Seating
from game.play.evening import Evening
from game.play.plan import Options, Plan
from game.play.replay import replay_of
from game.play.retry import Retry, up_to
from game.play.review import review
from game.play.work import InlineExecutor
from game.records import HomeRecord, load_hand
from game.records.codec import encode
from game.records.home_file import written_home_hand
from game.records.results import home_result
from tests.game.home.playing import ACES, Table, deal_of
from tests.game.play.playing import PLAYERS, play

RULES = GAMES["iron-cross"].at_stakes(10, 1)


def with_mucked(hole, viewer):
    """Seat 1 calls seat 0 down, and mucks."""
    table = (
        Table([99] * 2, RULES, deal_of([ACES, hole]), Customs(True, (0, 1)))
        .play("0 bet, 1 call")
        .check_down()
    )
    assert table.hand.mucked == (1,)
    return HomeRecord.of(table.hand, tuple(PLAYERS[:2]), viewer)


def all_that_is_told(record):
    view = record.play()[0].view(record.viewer)
    evening = Evening(Plan(RULES, record.players, 99), Seating.of(record.players, 99))
    return (
        review(encode(record)),
        evening.after(view),
        [home_result(view, seat) for seat in (0, 1)],
        [replay_of(record, from_file=from_file) for from_file in (True, False)],
        written_home_hand(record),
    )


@pytest.mark.parametrize("viewer", [None, 0])
def test_luck_highlights_results_replays_and_files_never_use_it(viewer):
    first, second = (all_that_is_told(with_mucked(hole, viewer)) for hole in ("Kc Qd 3c 4h", "5d 5h 3s Jh"))
    assert first == second


def test_a_bot_reads_a_shown_hand_and_never_a_mucked_one():
    def read_after(record):
        reads = Reads()
        reads.learn(record.play()[0].view(0))
        return pickle.dumps(reads)

    records = [with_mucked(hole, None) for hole in ("Kc Qd 3c 4h", "5d 5h 3s Jh")]
    assert len({read_after(each) for each in records}) == 1
    assert len({read_after(replace(each, customs=Customs())) for each in records}) == 2


def test_a_retry_deals_it_afresh():
    spot = up_to(replay_of(with_mucked("Kc Qd 3c 4h", 0), from_file=False), 0)
    retry = Retry(spot, InlineExecutor(), random.Random(0))
    while not (view := retry.steps[-1].after).over:
        if view.legal:
            retry.decide("call" if view.to_call else "check")
        retry.poll()
    assert len(view.shown[1]) == 4
    assert view.shown[1] != parse_cards("Kc Qd 3c 4h")


def test_a_table_that_mucks_exports_hands_that_replay_without_those_cards(club, tmp_path):
    table = club.start_home(Plan(GAMES["declare"], tuple(PLAYERS[:4]), 2000_00, Options(muck=True)))
    mucks = 0
    for seed in range(12):
        end = play(table, 1, seed)[0][-1].after
        club.export_hand(table.last_hand_id, tmp_path / "hand.toml")
        again = load_hand(tmp_path / "hand.toml").play()[0]
        assert (again.stacks, again.mucked) == (end.stacks, end.mucked)
        assert all(format_cards(again.deal.holes[seat]) == "? ? ? ?" for seat in end.mucked)
        mucks += len(end.mucked)
    assert mucks
