import random

import pytest
from msgspec.structs import replace

from game.bots import CHARACTERS
from game.events import Step
from game.home import GAMES
from game.play.circuit.rooms import ROOMS
from game.ranking import Category
from game.talk.choosing import FRESH_AFTER, Heard, worth_saying
from game.talk.moods import Mood, moods_after
from game.talk.occasions import Cue, Memory, Occasion, cues_after, greetings
from game.talk.voices import remarks_on, voice_of
from tests.game.home.playing import ACES, FIVES, RULES, STRAIGHTS, TRIPS, Table, deal_of

NAMES_A_HAND = {"your-hand-then", "won", "upset", "you-won", "rare-hand"}


def last_step(table):
    step = table.steps[-1]
    return Step(step.event, step.after.view())


def occasions(step, people=()):
    found = {}
    for cue in cues_after(step, people):
        found.setdefault(cue.seat, set()).add(cue.occasion)
    return found


def test_every_character_has_lines_of_their_own_for_every_occasion():
    voices = [voice_of(character.name) for character in CHARACTERS]
    for character, voice in zip(CHARACTERS, voices, strict=True):
        haunts = {f"room-{room.key}" for room in ROOMS if character.name in room.company}
        assert voice.keys() == set(Occasion) - {Occasion.ROOM} | haunts
        assert all(voice.values())
    lines = [(occasion, line) for voice in voices for occasion, each in voice.items() for line in each]
    assert len({line for _, line in lines}) == len(lines)
    assert {occasion for occasion, line in lines if "{hand}" in line.lower()} == NAMES_A_HAND
    assert {occasion for occasion, line in lines if "{count}" in line} == {Occasion.OLD_FRIENDS}
    assert voice_of("../art") == {}


def test_a_line_names_the_hand_only_if_there_is_one():
    named = [each.words for each in remarks_on(Cue(0, Occasion.WON, Category.FLUSH), "Ingrid")]
    unnamed = [each.words for each in remarks_on(Cue(0, Occasion.WON), "Ingrid")]
    assert set(named) - set(unnamed) == {"A flush. Good."}


def test_a_room_is_spoken_of_only_there_and_by_its_regulars():
    def said(character, room):
        return [each.words for each in remarks_on(Cue(0, Occasion.ROOM, room=room), character)]

    assert said("Ingrid", "lake-cabin") == ["A small lake. But honest."]
    assert not said("Ingrid", "kitchen")


def test_a_showdown_pleases_the_winner_and_is_remarked_on_as_it_was():
    table = Table([100] * 3, deal=deal_of([TRIPS, ACES, FIVES])).play("0 bet, 1 call, 2 fold").check_down()
    step = last_step(table)
    assert moods_after(step) == {0: Mood.PLEASED, 1: Mood.GLUM}
    assert occasions(step) == {0: {"won"}, 1: {"lost"}}
    assert occasions(step, people=[0]) == {0: {"won"}, 1: {"lost", "you-won"}, 2: {"you-won"}}
    assert {cue.hand for cue in cues_after(step, [0])} == {Category.THREE_OF_A_KIND, None}


@pytest.mark.parametrize(
    ("holes", "cross", "stacks", "expected"),
    [
        (STRAIGHTS[:2], "8c 2d 9h Ks Ts", [100, 100], {0: {"shared"}, 1: {"shared"}}),
        (["Ac Kd 3h 4h", "Ad Qd 3s 4s"], "Ah 9c 7d Jc 2s", [100, 100], {0: {"won"}, 1: {"lost", "kicker"}}),
        (
            ["9s 9d 3c 4c", "Ah Kh 3s 4s"],
            "5h 9c 2h Jd 9h",
            [100, 1],
            {0: {"won"}, 1: {"lost", "busted", "upset", "rare-hand"}},
        ),
    ],
)
def test_endings(holes, cross, stacks, expected):
    assert occasions(last_step(Table(stacks, deal=deal_of(holes, cross)).check_down())) == expected


def test_only_a_pot_of_antes_is_called_one_and_the_middle_card_is_missed_only_where_there_is_one():
    assert occasions(last_step(Table([100] * 2).play("0 bet, 1 fold")), [0]) == {
        0: {"took-it", "antes"},
        1: {"you-took-it", "no-middle"},
    }
    raised = last_step(Table([100] * 2).play("0 bet, 1 raise, 0 fold"))
    assert occasions(raised) == {0: {"no-middle"}, 1: {"took-it"}}
    assert moods_after(raised) == {1: Mood.PLEASED, 0: Mood.THINKING}
    rules = next(game for game in GAMES.values() if "middle" not in game.places)
    assert 1 not in occasions(last_step(Table([100_00] * 2, rules).play("0 bet, 1 fold")))


def test_a_second_raise_surprises_those_still_in():
    table = Table([100] * 4, RULES).play("0 bet, 1 fold, 2 raise, 3 raise")
    raised, turn = (moods_after(Step(step.event, step.after.view())) for step in table.steps[-2:])
    assert raised == {0: Mood.SURPRISED, 2: Mood.SURPRISED}
    assert turn == {0: Mood.THINKING}


def test_greetings_follow_the_history():
    def said(memory, first_hand=True):
        return {cue.occasion for cue in greetings(0, memory, arriving=True, first_hand=first_hand)}

    assert said(Memory()) == {"meeting"}
    assert said(Memory(), first_hand=False) == {"reunion"}
    assert said(Memory(1, 500, -100, Category.FLUSH)) == {"reunion", "you-won-then", "your-hand-then"}
    assert said(Memory(3, -500, -100, Category.PAIR)) == {"reunion", "old-friends"}
    assert said(Memory(1, 100, 500)) == {"reunion", "i-won-then"}


def test_a_line_rests_for_three_visits():
    def on_offer(heard):
        return worth_saying([Cue(0, Occasion.BUSTED)], {0: "Sal"}, heard, random.Random(0), 9)

    (remark,) = on_offer(Heard())
    heard = Heard().including(remark)
    for _ in range(FRESH_AFTER + 1):
        assert not on_offer(heard)
        heard = heard.a_hand_later()
    assert on_offer(heard) == [remark]
    assert heard == replace(Heard(), hands=FRESH_AFTER + 1)


@pytest.mark.parametrize(
    ("quiet_for", "expected"),
    [(0, set()), (1, set()), (2, {"busted"}), (3, {"busted"}), (4, {"busted", "lost"})],
)
def test_a_line_is_followed_by_quiet_hands_and_small_talk_waits_longest(quiet_for, expected):
    cues, rng = [Cue(0, Occasion.BUSTED), Cue(0, Occasion.LOST)], random.Random(0)
    offered = (worth_saying(cues, {0: "Sal"}, Heard(), rng, quiet_for) for _ in range(20))
    assert {remark.cue.occasion for remarks in offered for remark in remarks} == expected
