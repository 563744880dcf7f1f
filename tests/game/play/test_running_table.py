"""What each command does, and what it leaves open."""

from functools import partial

import pytest
from msgspec.structs import replace

from game.home import GAMES, Action
from game.home.rules import Limit
from game.home.seating import Player, Seating
from game.home.sides import Side
from game.play import commands as do
from game.play import opponents, wording
from game.play.club import Period
from game.play.commands import HOST, Refusal
from game.play.evening import Obstacle
from game.play.freeze_out import FreezeOut
from game.play.home import HomeTable
from game.play.log import log_of
from game.play.plan import Options, Plan, TableStakes
from game.play.snapshot import Cursor, Forfeit, SpokenMove
from game.play.work import InlineExecutor
from game.records.profiles import profile_id_of
from game.records.results import Game
from game.records.splits import Selection, Venue
from game.records.tables import TableKind
from tests.game.play.dailies import Calls
from tests.game.play.evenings import PEOPLE
from tests.game.play.playing import PLAYERS, Whimsical, deal, decide, decider, play, send, sit_down, wait

CHOICE = GAMES["iron-cross"], GAMES["elevator"]
FREEZE_OUT = Options(freeze_out=True)


def plan_for(game="iron-cross", people=3, bots=0, options=None, limit=Limit.FIXED, **fields):
    players = (*PEOPLE[:people], *PLAYERS[1 : 1 + bots])
    return Plan(GAMES[game].at_stakes(5_00, 50, limit), players, 200_00, options or Options(), **fields)


def night(*args, **fields):
    return HomeTable(plan_for(*args, **fields), InlineExecutor(), 1)


def dealt(table):
    """The players' ids from the dealer's left."""
    deal(table)
    return table.snapshot().view.players


def refusal(table, sender, command):
    return table.send(sender, table.snapshot(sender).revision, command)


def log(table):
    return [sentence for chapter in log_of(table.snapshot(), []) for sentence in chapter.sentences]


def resumed(club):
    club.forget_tables()
    return club.resume_home(TableKind.GAME_NIGHT)


def up_to_the_declare(table):
    players = dealt(table)
    while not table.snapshot().view.declaring:
        decide(table, Action.CHECK)
    return players


def test_nobody_is_told_or_offered_anything_before_the_screen_has_shown_it():
    table = night(people=2)
    first, _ = dealt(table)
    table.pace(Cursor(table.cursor.edition, 1))
    assert (table.snapshot(first).view.hole, table.snapshot(first).may.act) == ((), ())
    assert refusal(table, first, do.Act(Action.FOLD)) is Refusal.NOT_NOW
    table.pace(Cursor(table.cursor.edition, len(table.steps)))
    assert refusal(table, first, do.Act(Action.FOLD)) is None
    seen = table.snapshot(first, since=table.cursor)
    assert (table.between_hands, seen.steps, seen.view.over, seen.may.deal_on) == (True, (), False, False)
    assert [chair.net for chair in seen.evening.seating.chairs] == [0, 0]


@pytest.mark.parametrize(
    ("to", "outcome"),
    [
        (4_50, Refusal.BAD_AMOUNT),
        (7_25, Refusal.BAD_AMOUNT),
        (200_00, Refusal.BAD_AMOUNT),
        (7_50, None),
        (199_50, None),
    ],
)
def test_a_bet_is_in_range_and_in_whole_chips(to, outcome):
    table = night(limit=Limit.NONE)
    assert refusal(table, dealt(table)[0], do.Act(Action.BET, to)) is outcome
    assert table.snapshot().view.wagers[0] == (0 if outcome else to)


def test_an_early_action_is_private_and_is_made_in_turn_unless_the_price_changes():
    table = night()
    first, second, third = dealt(table)
    before = [table.snapshot(each) for each in (HOST, first, third)]
    send(table, second, do.ActAhead())
    assert [table.snapshot(each) for each in (HOST, first, third)] == before
    send(table, third, do.ActAhead())
    decide(table, Action.CHECK)
    wait(table)
    send(table, third, do.ActAhead(False))
    decide(table, Action.BET)
    send(table, second, do.ActAhead())
    decide(table, Action.RAISE)
    wait(table)
    assert [action for _, action in table.snapshot().view.history[0]] == ["check", "check", "bet", "raise"]
    assert not table.snapshot(second).acting_ahead


def test_people_declare_at_once_and_a_kill_keeps_those_made(club):
    table = club.start_home(plan_for("declare"))
    players = up_to_the_declare(table)
    table.pace(table.cursor)
    revisions = {each: table.snapshot(each).revision for each in players}
    for player in players[:0:-1]:
        assert table.send(player, revisions[player], do.Declare(Side.LOW)) is None
    table = resumed(club)
    assert [table.snapshot(each).view.declaration for each in players] == [None, Side.LOW, Side.LOW]
    assert table.send(players[0], revisions[players[0]], do.Declare(Side.BOTH)) is Refusal.STALE
    decide(table, Side.HIGH)
    assert table.snapshot().view.declared == {0: Side.HIGH, 1: Side.LOW, 2: Side.LOW}


def test_the_last_declare_can_be_taken_back_until_the_tokens_turn():
    table = night("declare", people=2)
    first, second = up_to_the_declare(table)
    send(table, first, do.Declare(Side.HIGH))
    send(table, second, do.Declare(Side.HIGH))
    assert (table.snapshot(second).may.take_back, table.snapshot().view.declared) == (
        SpokenMove.DECLARE,
        {},
    )
    send(table, second, do.TakeBack())
    decide(table, Side.LOW)
    assert (table.snapshot(second).may.take_back, table.snapshot().view.declared[1]) == (None, Side.LOW)


@pytest.mark.parametrize("closer", [None, do.Peek(), do.Act(Action.CALL)])
def test_a_take_back_stays_open_until_someone_acts_or_peeks(club, closer):
    table = club.start_home(plan_for())
    first, second, _ = dealt(table)
    decide(table, Action.BET)
    table.tick(600)
    assert refusal(table, second, do.TakeBack()) is Refusal.NOT_NOW
    if closer:
        send(table, second, closer)
    assert refusal(table, first, do.TakeBack()) is (Refusal.NOT_NOW if closer else None)
    assert (decider(resumed(club)).id == first) == (closer is None)


def test_a_card_waits_a_moment_for_a_take_back_and_then_closes_it():
    table = night(people=2)
    _, second = dealt(table)
    decide(table, Action.CHECK)
    send(table, second, do.Act(Action.CHECK))
    table.tick(0.9)
    assert (len(table.steps[-1].after.cross), table.snapshot(second).may.take_back) == (1, Action.CHECK)
    table.tick(0.2)
    assert (len(table.steps[-1].after.cross), table.snapshot(second).may.take_back) == (2, None)


def test_a_fold_that_ended_the_hand_is_taken_back_from_the_stacks_and_history(club):
    table = club.start_home(plan_for(people=2))
    _, second = dealt(table)
    decide(table, Action.BET)
    evening = table.evening
    decide(table, Action.FOLD)
    history = partial(
        club.history, Game.HOME, profile_id=profile_id_of(table.seating.chair_of(second).player)
    )
    assert history().count() == 1
    send(table, second, do.TakeBack())
    assert (table.evening, history().count(), decider(resumed(club)).id) == (evening, 0, second)


def test_a_wrongly_called_game_is_dealt_afresh_by_the_same_dealer(club):
    table = club.start_home(plan_for(options=Options(CHOICE)))
    send(table, HOST, do.DealOn())
    dealer = table.snapshot().caller
    assert refusal(table, dealer, do.CallGame("Declare")) is Refusal.NOT_ALLOWED
    send(table, dealer, do.CallGame("Iron Cross"))
    hole = table.snapshot(dealer).view.hole
    send(table, dealer, do.TakeBack())
    assert (table.hand_number, table.snapshot().caller) == (0, dealer)
    deal(table := resumed(club), "Elevator")
    view = table.snapshot(dealer).view
    assert (table.hand_number, view.seat, view.rules.name) == (1, view.dealer, "Elevator")
    assert view.hole != hole
    assert not table.snapshot(dealer).may.take_back


def test_a_misdeal_restores_the_stacks_shows_nothing_and_stays_on_record(club):
    table = club.start_home(plan_for())
    players = dealt(table)
    decide(table, Action.BET)
    send(table, HOST, do.Misdeal())
    table = resumed(club)
    assert (table.steps, table.last_hand_id, table.evening.misdeals) == ([], None, (1,))
    assert {chair.stack for chair in table.seating.chairs} == {200_00}
    assert (dealt(table), log(table)) == (players, ["Hand 1 is a misdeal. Every chip goes back."])


def test_a_misdeal_leaves_the_button_where_it_was_and_costs_a_level_no_hand():
    table = night(options=FREEZE_OUT, freeze_out=FreezeOut(level_hands=1))
    players = dealt(table)
    send(table, HOST, do.Misdeal())
    assert [*table.snapshot().view.players] == [*players]
    dealt(table)
    assert (table.evening.level, table.evening.next_level) == (0, 1)


def test_a_misdeal_follows_historys_filters_and_is_no_hand_in_the_ledger(club, monkeypatch):
    table = club.start_home(plan_for())
    dealt(table)
    send(table, HOST, do.Misdeal())
    dealt(table)
    club.close_table(TableKind.GAME_NIGHT)
    assert club.ledger.latest().hands == 1

    def listed(period=Period.ALL_TIME, **selected):
        return len(club.misdeals(table.plan.players[0], period, Selection(**selected)))

    assert [listed(period) for period in Period] == [1, 1, 1]
    assert [listed(venue=Venue.GAME_NIGHT), listed(venue=Venue.SOLO), listed(title="Elevator")] == [1, 0, 0]
    club._store.new_misdeals.clear()
    monkeypatch.setattr("time.time", lambda: 1e10)
    assert [period for period in Period if listed(period)] == [Period.ALL_TIME]


@pytest.mark.parametrize(
    ("game", "declaring", "after_it", "forfeit"),
    [
        ("iron-cross", False, False, "FOLD"),
        ("declare", True, False, "PLAY_OUT"),
        ("declare", True, True, "FOLD"),
    ],
)
def test_a_solo_table_says_what_leaving_will_do(monkeypatch, game, declaring, after_it, forfeit):
    monkeypatch.setattr("game.play.opponents.table_bot", lambda *_: Calls())
    plan = plan_for(game, people=1, bots=1)
    table = HomeTable(
        replace(plan, rules=plan.rules.changed(bet_after_declare=after_it)), InlineExecutor(), 1
    )
    person = plan.players[0].id
    assert table.forfeit_for(person) is Forfeit.NOTHING
    deal(table)
    while wait(table) or (declaring and not table.snapshot().view.declaring):
        decide(table, Action.CHECK)
    assert table.forfeit_for(person) is Forfeit[forfeit]
    table.forfeit()
    view = table.snapshot(person).view
    assert (view.seat not in view.live) == (forfeit == "FOLD")


def test_take_backs_and_misdeals_are_for_game_nights_only():
    table = night(people=1, bots=1)
    deal(table)
    while not decider(table):
        wait(table)
    send(table, "Ada", do.Act(table.snapshot("Ada").may.act[1]))
    assert {refusal(table, "Ada", do.TakeBack()), refusal(table, HOST, do.Misdeal())} == {Refusal.NOT_NOW}


@pytest.mark.parametrize("allowed", [False, True])
def test_what_would_have_come_is_a_table_option(allowed):
    table = night(people=2, options=Options(see_rest=allowed))
    first, _ = dealt(table)
    decide(table, Action.FOLD)
    refusal(table, first, do.SeeRest())
    assert len(table.snapshot().view.rest) == 4 * allowed
    assert bool(table.snapshot(first).may.take_back) != allowed


def test_each_change_between_hands_is_noted_and_the_last_hand_stays_the_last():
    table = night(people=4, bots=1)
    play(table, 2)
    ending = table.snapshot().view
    send(table, "Ben", do.Leave())
    assert table.snapshot().last_hand == ending
    ben, told = table.seating.chair_of("Ben"), len(log(table))
    for command in (
        do.Join(PEOPLE[4], 7, 50_00),
        do.Join(ben.player),
        do.For("Eve", do.Rebuy(12_34)),
        do.Reseat("Eve", 0),
        do.Rename("ann", " Annie "),
        do.SetStakes(TableStakes(1_00, 25, Limit.POT)),
        do.SetOptions(Options(CHOICE, muck=True)),
        do.LastRound(),
    ):
        send(table, HOST, command)
    assert table.seating.chair_of("Ben") == ben
    assert log(table)[told + 2 :] == [
        "Eve tops up by $12.34.",
        "Eve changes seats.",
        "Ada changes seats.",
        "The name Ann becomes Annie.",
        "The stakes are now $1 pot limit · $0.25 ante.",
        "The dealer chooses from Iron Cross and Elevator.",
        "Mucking is on.",
        "Last round: 6 more hands.",
    ]
    hands = [steps[0].after for steps in play(table, 6)]
    assert len({view.players[-1] for view in hands}) == 6
    assert {TableStakes.of(view.rules) for view in hands} == {TableStakes(1_00, 25, Limit.POT)}
    assert table.evening.obstacle is Obstacle.OVER


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (do.Join(PEOPLE[3], 0), Refusal.SEAT_TAKEN),
        (do.Join(PEOPLE[3], buy_in=49_99), Refusal.BAD_AMOUNT),
        (do.Join(Player("x", "ADA", 1)), Refusal.NAME_TAKEN),
        (do.For("Ada", do.Rebuy(200_01)), Refusal.BAD_AMOUNT),
        (do.For("Ada", do.Rebuy(0)), Refusal.BAD_AMOUNT),
        (do.For("Ada", do.Leave()), Refusal.TOO_FEW),
        (do.Reseat("Ada", 8), Refusal.NOT_ALLOWED),
        (do.Reseat("Zed", 1), Refusal.NOT_SEATED),
        (do.Rename("Ada", "ben"), Refusal.NAME_TAKEN),
        (do.Rename("Ada", "\u200b"), Refusal.BAD_NAME),
        (do.SetStakes(TableStakes(0, 5)), Refusal.BAD_AMOUNT),
        (do.SetStakes(TableStakes(5_00, 5, Limit.SPREAD, 1_00)), Refusal.BAD_AMOUNT),
        (do.SetOptions(FREEZE_OUT), Refusal.NOT_ALLOWED),
    ],
)
def test_a_change_that_cannot_be_made_says_why(command, code):
    table = night(people=2)
    evening = table.evening
    assert (refusal(table, HOST, command), table.evening) == (code, evening)
    assert wording.REFUSALS.keys() == {*Refusal}


def test_one_who_joins_in_mid_hand_is_dealt_into_the_next(club):
    table = club.start_home(plan_for(people=2))
    deal(table)
    send(table, HOST, do.Join(dev := club.enroll(PEOPLE[3]), on_phone=True))
    assert refusal(table, HOST, do.Join(dev)) is Refusal.NAME_TAKEN
    decide(table := resumed(club), Action.FOLD)
    assert not table.seating.seats(dev.id)
    assert dev.id in dealt(table)
    assert table.seating.chair_of(dev.id).on_phone


def test_the_host_acts_blind_for_one_who_is_away():
    table = night(options=Options(CHOICE))
    send(table, HOST, do.DealOn())
    send(table, HOST, do.ActBlind(table.snapshot().caller))
    first, second, _ = table.snapshot().view.players
    assert refusal(table, HOST, do.ActBlind(second)) is Refusal.NOT_NOW
    send(table, HOST, do.ActBlind(first))
    decide(table, Action.BET)
    decide(table, Action.CALL)
    send(table, HOST, do.ActBlind(first))
    assert [action for seat, action in table.snapshot().view.history[0] if seat == 0] == ["check", "fold"]
    assert log(table).count(f"The host acts blind for {first}.") == 2


def test_peek_keys_match_names_and_stay_with_their_people():
    def keys(seating):
        return {chair.player.name: chair.peek_key for chair in seating.chairs}

    players = [Player(name, name, 1) for name in ("Ada", "Player 3", "Player 1")]
    seating = Seating.of([*players, PLAYERS[1]], 100)
    assert keys(seating) == {"Ada": "2", "Player 3": "3", "Player 1": "1", "Ann": ""}
    seating = (
        seating.without("Ada").with_moved("Player 3", 7).joined_by(PEOPLE[1], 100).joined_by(players[0], 0)
    )
    assert keys(seating) == {"Ada": "2", "Player 3": "3", "Player 1": "1", "Ann": "", "Ben": "4"}


def test_a_leader_who_leaves_a_freeze_out_is_paid_for_their_place_only():
    table = night(options=FREEZE_OUT, freeze_out=FreezeOut(20_00, (70, 30)))
    leader, *_ = dealt(table)
    for action in (Action.BET, Action.FOLD, Action.FOLD):
        decide(table, action)
    assert "3rd place, with nothing" in wording.leaving(table.evening, leader)
    send(table, leader, do.Leave())
    results = table.evening.results()
    assert [(each.place, each.net) for each in results] == [(1, 10_00), (1, 10_00), (3, -20_00)]
    assert refusal(table, HOST, do.Join(results[-1].player)) is Refusal.ENTRY_CLOSED


def test_one_who_sits_out_of_a_freeze_out_antes_and_folds():
    table = night(options=FREEZE_OUT)
    send(table, "Ada", do.SitOut())
    deal(table)
    while not table.between_hands:
        wait(table)
        if (person := decider(table)) and person.id != "Ada":
            decide(table, Action.CHECK)
    assert table.seating.chair_of("Ada").net == -50


def test_timed_levels_rise_at_the_next_deal_and_close_the_entry(club):
    table = club.start_home(
        plan_for(people=2, options=FREEZE_OUT, freeze_out=FreezeOut(level_minutes=2, late_levels=1))
    )
    deal(table)
    table.tick(61)
    table = resumed(club)
    assert (wording.next_level(table.evening), table.snapshot().may.join) == (
        "$10 limit · $1 ante in 1 minute",
        True,
    )
    table.tick(61)
    assert (wording.next_level(table.evening), table.snapshot().view.rules.bet) == (
        "$10 limit · $1 ante next hand",
        5_00,
    )
    decide(table, Action.FOLD)
    assert refusal(table, HOST, do.Join(PLAYERS[1])) is Refusal.ENTRY_CLOSED
    deal(table)
    assert (table.snapshot().view.rules.bet, log(table)[-1]) == (
        10_00,
        "The stakes rise to $10 limit · $1 ante.",
    )


def test_highlights_follow_a_new_name_and_old_saves_keep_their_words():
    table = night(people=2)
    _, winner = dealt(table)
    decide(table, Action.FOLD)
    send(table, HOST, do.Rename(winner, "Zed"))
    evening = table.evening
    old = replace(evening, biggest_pot=replace(evening.biggest_pot, winner_ids=(), winners="Al and you"))
    assert list(map(wording.biggest_pot, (evening, old))) == ["Zed · Hand 1", "Al and you · Hand 1"]


def test_a_reopened_tables_bots_learn_a_few_hands_before_each_decision(club, monkeypatch):
    monkeypatch.setattr(opponents, "LESSONS", 2)
    play(sit_down(club, seats=2), 6)
    learned = []

    class Counting(Whimsical):
        def act(self, view, rng):
            learned.append(len(self.seen))
            return Action.CALL if view.to_call else Action.CHECK

    monkeypatch.setattr(opponents, "table_bot", lambda *_: Counting())
    club.forget_tables()
    play(club.resume_home(), 3)
    assert learned[:3] == [2, 4, 6]
