"""Whole hands on phones: what each is sent, and what survives dropped sockets and a killed game."""

import json
import random
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.cards import DECK
from game.home import GAMES, Deal
from game.home.rules import Limit
from game.play.opponents import ending_of
from game.play.plan import Options
from tests.game.phones.guests import Party, serve

SIDES = ("high", "low", "both")
SHUFFLED = list(DECK)
random.Random(1).shuffle(SHUFFLED)


def is_fold(command):
    return command.get("action") == "fold"


def everything_sent(folder, monkeypatch, rules, swapped=(), sides=("high", "high"), on_the_board=None):
    """To the first seat, through one hand that the third seat folds and the others play to the end."""
    deal = Deal.for_rules(rules, SHUFFLED, 3)
    holes, spare = list(deal.holes), reversed(SHUFFLED)
    cross = tuple(
        next(spare) if place == on_the_board else card
        for place, card in zip(rules.places, deal.cross, strict=True)
    )
    for seat in swapped:
        holes[seat] = tuple(next(spare) for _ in holes[seat])
    with monkeypatch.context() as patch, closing(Party(folder)) as party:
        patch.setattr(Deal, "for_rules", lambda *_: Deal(tuple(holes), cross))
        phones = party.start(rules=rules)
        order = [party.table.evening.name_of(each) for each in party.table.snapshot().view.players]
        phones.sort(key=lambda phone: order.index(phone.screen["me"]["name"]))
        while "outcome" not in phones[0].screen:
            seat, due = next(each for each in list(enumerate(phones))[::-1] if each[1].commands())
            offered = due.commands()
            if offered[0]["do"] == "Declare":
                command = offered[SIDES.index(sides[seat])]
            else:
                command = next(each for each in offered if is_fold(each) == (seat == 2) or "place" in each)
            assert due.play(command) is None
            party.settle(phones)
        return [text for text in phones[0].received if "welcome" not in text]


def first_change(usual, other):
    return next(json.loads(new) for old, new in zip(usual, other, strict=True) if old != new)


@pytest.mark.parametrize("game", ["declare", "criss-cross-wild"])
def test_no_byte_depends_on_a_card_or_declare_before_it_is_shown(tmp_path, monkeypatch, game):
    def sent(name, **changes):
        return everything_sent(tmp_path / name, monkeypatch, GAMES[game], **changes)

    usual = sent("usual")
    assert sent("folded", swapped=[2]) == usual
    assert "outcome" in first_change(usual, sent("shown", swapped=[1, 2]))
    if game == "declare":
        screen = first_change(usual, sent("low", sides=("high", "low")))
        assert "declares" not in screen.get("dock", {})
        assert "outcome" in screen or screen["felt"]["rivals"][0]["note"] == "Low"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["declare", "criss-cross-wild"])
def test_no_byte_depends_on_a_board_card_before_it_is_turned(tmp_path, monkeypatch, game):
    usual = everything_sent(tmp_path / "usual", monkeypatch, rules := GAMES[game])
    for place in rules.places:
        screen = first_change(
            usual, everything_sent(tmp_path / place, monkeypatch, rules, on_the_board=place)
        )
        assert str(SHUFFLED[-1]) in [each["card"]["code"] for each in screen["felt"]["places"]]


def test_a_phone_never_runs_ahead_of_the_screen(party):
    phones = party.start(("Ann", "Bo"))
    for _ in phones:
        party.table.pace(replace(party.table.cursor, played=len(party.table.steps)))
        serve(party.night)
        next(phone for phone in phones if phone.read() and phone.commands()).play(
            {"do": "Act", "action": "check"}
        )
    party.table.pace(shown := party.table.cursor)
    party.settle(phones)

    def face_up():
        return sum(bool(place["card"]["code"]) for place in phones[0].screen["felt"]["places"])

    assert face_up() == 1
    for _ in range(2):
        party.table.pace(replace(shown, played=len(party.table.steps)))
        party.settle(phones)
    assert face_up() == 2


def test_a_dealer_is_sent_no_cards_while_the_call_can_be_taken_back(party):
    phones = party.start(options=Options(games=(GAMES["declare"], GAMES["elevator"])))
    [dealer] = [phone for phone in phones if "games" in phone.screen.get("dock", {})]
    dealer.play({"do": "CallGame", "name": "Elevator"})
    assert not any(card["code"] for card in dealer.screen["hole"]["cards"])
    dealer.play(dealer.screen["hole"]["peek"])
    assert all(card["code"] for card in dealer.screen["hole"]["cards"])
    assert dealer.play({"do": "TakeBack"}) == "not-now"


@pytest.mark.parametrize(
    "limit",
    [Limit.POT, *(pytest.param(each, marks=pytest.mark.slow) for each in Limit if each is not Limit.POT)],
)
def test_no_action_is_lost_or_made_twice_through_dropped_sockets_and_kills(party, limit):
    """Fifty hands under each limit, of all thirteen games. A tap that gets no answer is sent again."""
    rng, rules = random.Random(str(limit)), GAMES["iron-cross"].at_stakes(1_00, 10, limit)
    phones = party.start(rules=rules, options=Options(games=tuple(GAMES.values())))
    names, tapped, kills = [phone.screen["me"]["name"] for phone in phones], {}, 0
    while party.table.hand_number <= 50:
        phone = rng.choice([phone for phone in phones if phone.commands()])
        offered, revision = phone.commands(), phone.screen["revision"]
        [command] = rng.choices(offered, [1 + is_fold(each) for each in offered])
        if command["do"] in ("Act", "Declare", "Pick"):
            tapped[party.table.hand_number] = tapped.get(party.table.hand_number, 0) + 1
        mishap = rng.random()
        if mishap < 0.1:
            phone.post(type="play", revision=revision, command=command)
            if arrives := rng.random() < 0.5:
                phone.read()
                serve(party.night)
            assert phone.come_back() is None
            assert phone.play(command, revision) in (["stale"] if arrives else [None, "stale"])
        else:
            assert phone.play(command) is None
        party.settle(phones)
        if mishap > 0.98 and command["do"] != "CallGame" and not party.table.between_hands:
            before, kills = [phone.screen.get("hole", {}).get("cards") for phone in phones], kills + 1
            party.restart()
            assert [phone.come_back() for phone in phones] == [None] * 3
            assert phone.play(command, revision) == "stale"
            assert [phone.screen.get("hole", {}).get("cards") for phone in phones] == before
    assert [phone.screen["me"]["name"] for phone in phones] == names
    hands = map(ending_of, party.table.saved.finished_hands(50))
    assert [len(hand.decisions) for hand in hands] == list(tapped.values())
    assert kills
