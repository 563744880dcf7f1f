"""What a guest is told and offered as an evening goes on."""

import time
from contextlib import closing

from game.home import GAMES
from game.phones.addresses import Address
from game.phones.night import PhoneNight
from game.play import commands as do
from game.play.club import Club
from game.play.commands import HOST
from game.play.ledger import LONGEST_BREAK
from game.play.plan import Options, Plan, TableStakes, default_plan
from game.play.work import InlineExecutor
from game.records.tables import TableKind
from tests.game.phones.guests import LOOPBACK, serve
from tests.game.play.playing import send

FOLD, BET = ({"do": "Act", "action": action} for action in ("fold", "bet"))


def due(phones):
    return next(phone for phone in phones if phone.commands())


def fold_round(party, phones):
    while not party.table.between_hands:
        due(phones).play(FOLD)
        party.settle(phones)


def test_a_paused_phone_can_look_and_do_nothing_else(party):
    phone = due(party.start())
    playing = phone.screen
    phone.paused = True
    assert (phone.play(BET), phone.play({"do": "Peek"})) == ("paused", None)
    assert (phone.screen["banner"]["note"], phone.commands()) == ("The table is paused", [])
    assert phone.screen["hole"] == playing["hole"]
    serve(party.night)
    assert phone.read() == playing


def test_a_winner_who_was_not_called_has_their_cards_face_down_until_they_show(party):
    fold_round(party, phones := party.start())
    [winner] = [phone for phone in phones if phone.screen["outcome"]["shares"][0]["won"]]
    assert winner.screen["outcome"]["shares"][0]["cards"] == []
    winner.play({"do": "Show"})
    party.settle(phones)
    assert [len(phone.screen["outcome"]["shares"][0]["cards"]) for phone in phones] == [4, 4, 4]


def test_acting_ahead_promises_only_what_the_table_will_do(party):
    phones = party.start()

    def promises():
        switches = (phone.screen.get("dock", {}).get("ahead") for phone in phones)
        return {(each[0]["label"], each[1]) for each in switches if each}

    assert promises() == {("Check in turn", "Unless someone bets first")}
    due(phones).play(BET)
    party.settle(phones)
    assert promises() == {("Fold in turn", "Unless someone raises first")}


def test_a_latecomer_who_waits_for_the_deal_keeps_their_seat_through_a_restart(party):
    phones, late = party.start(), party.admit("Di")
    party.restart()
    assert [phone.come_back() for phone in (*phones, late)] == [None] * 4
    assert late.screen["words"] == "You will be dealt the next hand."
    fold_round(party, phones)
    phones[0].play({"do": "DealOn"})
    party.settle([late])
    assert "hole" in late.screen


def test_any_free_port_is_the_last_one_while_phones_hold_seats(party):
    party.start()
    address = party.night.address
    party.night.close()
    party.night = PhoneNight(party.club, party.table)
    party.night.listen(Address(LOOPBACK, 0))
    assert party.night.address == address


def test_a_first_lobby_takes_the_usual_port_or_else_any_other(party, monkeypatch, tmp_path):
    def port_taken(folder):
        with closing(Club(tmp_path / folder, InlineExecutor())) as club, closing(PhoneNight(club)) as night:
            night.listen_on_one_of([LOOPBACK])
            return night.address.port

    monkeypatch.setattr("game.phones.night.USUAL_PORT", usual := party.night.address.port)
    assert port_taken("while it is in use") != usual
    party.night.close()
    assert port_taken("once it is free") == usual


def test_a_lobby_that_is_opened_and_left_costs_the_open_game_night_nothing(party):
    phones = party.start()
    other = PhoneNight(party.club)
    other.listen(Address(LOOPBACK, 0))
    other.close()
    party.restart()
    assert [phone.come_back() for phone in phones] == [None] * 3


def test_a_guest_who_left_can_ask_for_their_seat_again(party):
    fold_round(party, phones := party.start())
    guest, before = phones[0], party.table.seating.chairs
    guest.play({"do": "Leave"})
    assert guest.screen["may_return"]
    assert guest.ask("Ann", before[0].player.avatar) is None
    party.night.let_in(party.night.waiting[0])
    serve(party.night)
    assert party.table.seating.chairs == before


def test_a_guest_is_offered_no_way_back_that_the_table_would_refuse(party):
    fold_round(party, phones := party.start(("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")))
    phones[0].play({"do": "Leave"})
    assert phones[0].screen["may_return"]
    party.admit("Ivy")
    assert "may_return" not in phones[0].read()


def test_a_guest_sits_back_in_during_a_hand_which_still_survives_a_restart(party):
    fold_round(party, phones := party.start())
    phones[0].play({"do": "SitOut"})
    party.settle(phones)
    phones[1].play({"do": "DealOn"})
    party.settle(phones)
    [offer] = phones[0].screen["dock"]["offers"]
    assert (offer["label"], phones[0].play(offer["command"])) == ("Deal me in", None)
    assert phones[0].screen["dock"]["note"] == "You will be dealt the next hand."
    view = party.table.snapshot().view
    party.restart()
    assert party.table.snapshot().view == view


def test_guests_hear_of_new_stakes_and_of_why_no_hand_follows(party):
    fold_round(party, phones := party.start(("Ann", "Bo")))
    send(party.table, HOST, do.SetStakes(TableStakes(10_00, 1_00)))
    party.settle(phones)
    assert phones[0].screen["news"].startswith("The stakes are now $10")
    phones[1].play({"do": "SitOut"})
    assert phones[0].read()["dock"]["note"].startswith("A hand needs two players")


def test_a_freeze_outs_prizes_and_next_level_are_on_the_phone(party):
    phones = party.start(rules=GAMES["iron-cross"], options=Options(freeze_out=True))
    terms, level = phones[0].screen["rules"][-2:]
    assert ("Winner takes all" in terms, level.endswith("in 3 hands.")) == (True, True)


def test_a_top_up_does_not_take_the_games_away_from_the_dealer_who_is_choosing(party):
    phones = party.start(options=Options(games=(GAMES["iron-cross"], GAMES["elevator"])))
    dealer = due(phones)
    other = next(phone for phone in phones if phone is not dealer)
    assert other.play({"do": "Rebuy", "amount": 10_00}) is None
    assert other.screen["game"][0] == "Dealer’s choice"
    assert dealer.play(dealer.commands()[1]) is None
    assert party.table.snapshot().view.rules.name == "Elevator"


def test_the_end_of_a_second_table_is_in_money_and_says_that_the_first_is_settled_with_it(party):
    fold_round(party, phones := party.start())
    plan = Plan(GAMES["iron-cross"], party.table.plan.players, 200_00, Options(freeze_out=True))
    party.club.close_table(TableKind.GAME_NIGHT)
    party.night.start(party.club.start_home(plan))
    party.settle(phones)
    fold_round(party, phones)
    party.club.close_table(TableKind.GAME_NIGHT)
    serve(party.night)
    screen = phones[0].read()
    assert screen["outcome"]["note"] == "2 tables settle together. Play money only."
    assert [each["note"] for each in screen["standings"]["people"]] == ["+$1.00", "−$0.50", "−$0.50"]


def test_guests_outlive_a_kill_in_the_lobby_and_take_bots_seats_if_they_must(party):
    phones, url = [party.admit(name) for name in ("Ann", "Bo", "Cy")], party.night.url
    party.night.move_to_screen(party.club.person_named("Cy").id)
    party.restart(default_plan([party.club.profile.player], seats=7).players)
    assert party.night.url == url
    assert [phone.come_back() for phone in phones] == [None, None, "no-seat"]
    assert [player.name for player in party.night.players[6:]] == ["Ann", "Bo"]


def test_a_guest_who_has_gone_home_has_no_token_at_the_next_table(party):
    *staying, gone = party.start()
    party.club.close_table(TableKind.GAME_NIGHT)
    party.restart()
    assert [phone.come_back() for phone in staying] == [None, None]
    party.night.start(party.club.start_home(Plan(GAMES["elevator"], tuple(party.night.players), 200_00)))
    party.settle(staying)
    assert all("hole" in phone.screen for phone in staying)
    assert (party.night.away, gone.come_back()) == (set(), "no-seat")


def test_tokens_end_with_the_evening(party, monkeypatch):
    phone, later = party.admit("Ann"), time.time() + LONGEST_BREAK.total_seconds() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    party.restart()
    assert (phone.come_back(), party.night.players) == ("no-seat", [])


def test_the_lobby_gives_the_tables_own_reason_for_not_seating_a_guest(party):
    def objection(name):
        assert party.phone().ask(name, 12) is None
        words = party.night.objection_to(guest := party.night.waiting[0])
        party.night.turn_away(guest)
        return words

    players = default_plan([party.club.add_profile(name).player for name in ("Ann", "Bo")], seats=8).players
    party.night.gathered = list(players)
    expected = ["Every seat is taken.", "Someone at this table has that name.", ""]
    assert [objection(name) for name in ("Cy", players[-1].name, "ann")] == expected
    party.night.start(party.club.start_home(Plan(GAMES["iron-cross"], players, 200_00)))
    assert [objection(name) for name in ("Cy", players[-1].name, "ann")] == expected
