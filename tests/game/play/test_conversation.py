import random
from collections import Counter
from unittest import mock

import pytest

from game.cards import DECK
from game.home import GAMES, Deal
from game.play.commands import HOST, DealOn
from game.play.plan import Plan, default_plan
from game.play.snapshot import Cursor
from game.play.turns import command_for
from game.records.tables import TableKind
from game.talk.occasions import Memory
from tests.game.play.playing import whim


def sit_down(club, game="iron-cross", seats=4):
    return club.start_home(Plan(GAMES[game], default_plan([club.profile.player], seats).players, 5000_00))


def listen_in(club, table, hands, side=None):
    """Play, showing one step at a time. Gives each moment's onlooker's view, moods and words."""
    conversation, me, heard = club.conversation(table), club.profile.player.id, []
    last = table.hand_number + hands
    table.pace(table.cursor)
    while True:
        cursor, own = table.cursor, table.snapshot(me)
        if cursor.played < len(table.steps):
            table.pace(Cursor(cursor.edition, cursor.played + 1))
        elif own.may.deal_on:
            if table.hand_number == last:
                return heard
            table.send(HOST, table.snapshot().revision, DealOn())
        elif own.may.decide:
            decision = whim(own.view, random.Random(cursor.played))
            table.send(me, own.revision, command_for(side if side and own.may.declare else decision, own.may))
        else:
            table.tick()
        if reaction := conversation.listen():
            said = []
            conversation.speak(reaction, lambda *line, said=said: not said.append(line))
            heard.append((table.hand_number, table.snapshot().view, reaction.moods, said))


@pytest.mark.slow
def test_talk_is_sparing_and_no_line_comes_twice_in_a_visit_that_is_left_and_resumed(open_club):
    club = open_club()
    heard = listen_in(club, sit_down(club, seats=3), 15)
    club.close()
    club = open_club()
    heard += listen_in(club, club.resume_home(), 15)
    lines = [(hand, words) for hand, _, _, said in heard for _, words in said]
    assert len(lines) == len({words for _, words in lines})
    in_a_hand = Counter(hand for hand, _ in lines)
    assert 4 <= len(in_a_hand) <= 10
    assert max(in_a_hand.values()) <= 2


@pytest.mark.parametrize("game", ["iron-cross-wild", "declare"])
def test_nothing_hidden_changes_a_mood_or_a_word_before_it_is_shown(open_club, tmp_path, game):
    def until_shown(seed, side):
        rules, rng = GAMES[game], random.Random(seed)
        board, rest = DECK[: len(rules.places)], DECK[len(rules.places) :]

        def deal(*_):
            cards = iter(rng.sample(rest, len(rest)))
            return Deal(tuple(tuple(next(cards) for _ in range(rules.hole_cards)) for _ in range(3)), board)

        moments = []
        for evening in range(2):
            club = open_club(evening, tmp_path / f"{seed}-{evening}")
            with mock.patch.object(Deal, "for_rules", deal):
                heard = listen_in(club, sit_down(club, game, 3), 1, side)
            moments += [(moods, said) for _, view, moods, said in heard if not (view.shown or view.declared)]
        return moments

    one = until_shown(1, "high")
    assert one == until_shown(2, "low")
    assert any(moods for moods, _ in one)
    assert any(said for _, said in one)


def test_characters_remember_a_profile_until_it_is_deleted(club):
    first, other = club.profile, club.add_profile("Ada")
    table = sit_down(club, seats=2)
    assert "I’m Walter" in next(words for *_, said in listen_in(club, table, 3) for _, words in said)
    net = table.seating.chair_of(first.player.id).net
    club.close_table(TableKind.SOLO)
    conversation = club.conversation(sit_down(club))
    walter = conversation.memory_of("Walter")
    assert (walter.games, walter.your_net, walter.own_net) == (1, net, -net) != (1, 0, 0)
    assert conversation.memory_of("Priya") == Memory()
    club.switch_profile(other.id)
    assert club.conversation(sit_down(club)).memory_of("Walter") == Memory()
    assert club.setting(f"talk.{first.id}", {})
    club.delete_profile(first.id)
    assert not club.setting(f"talk.{first.id}", {})
    assert conversation.memory_of("Walter") == Memory()
