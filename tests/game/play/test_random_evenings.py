"""Whole game nights through commands and snapshots alone."""

import random
from collections import Counter
from itertools import chain, count
from typing import get_args
from unittest import mock

import msgspec
import pytest

from game.cards import DECK
from game.home import Deal
from game.home.sides import Side
from game.play import commands as do
from game.play.commands import HOST, Refusal
from game.play.home import HomeTable
from game.play.snapshot import Cursor
from game.play.work import InlineExecutor
from tests.game.play.evenings import host_an_evening, next_command, people_at, random_plan

TURNS = (do.Act, do.Declare, do.Pick, do.CallGame, do.TakeBack, do.Show)


def new_table(seed):
    return HomeTable(random_plan(random.Random(seed), freeze_out=False), InlineExecutor(), seed)


def everything_told(table):
    return table.evening, len(table.steps), [table.snapshot(each) for each in (HOST, *people_at(table))]


def over_the_wire(command):
    return msgspec.json.decode(msgspec.json.encode(command), type=do.Command)


def test_commands_that_are_stale_repeated_or_from_the_wrong_player_change_nothing():
    table, rng, accepted, refused = new_table(1), random.Random(1), [], Counter()

    def refuse(sender, revision, command):
        before = everything_told(table)
        refusal = table.send(sender, revision, command)
        assert refusal, (sender, command)
        assert everything_told(table) == before
        refused[refusal] += 1

    untried = {do.Act, do.ActAhead, do.TakeBack, do.Rebuy, do.CallGame, do.Declare}
    for move in range(6000):
        if move >= 600 and not untried:
            break
        if not (chosen := next_command(table, rng)) or isinstance(chosen[1], do.Peek):
            continue
        sender, command = chosen[0], over_the_wire(chosen[1])
        revision = table.snapshot(sender).revision
        refuse(sender, revision - 1, command)
        refuse(rng.choice(["nobody", "bot-Walter"]), revision, command)
        other = rng.choice([each for each in (HOST, *people_at(table)) if each != sender])
        theirs = table.snapshot(other)
        if isinstance(command, (*TURNS, *get_args(do.HostCommand))) and not theirs.may.declare:
            refuse(other, theirs.revision, command)
        if table.send(sender, revision, command) is None:
            accepted.append((sender, revision, command))
            untried.discard(type(command))
            refuse(*accepted[-1])
            refuse(*rng.choice(accepted))
    assert {*refused} >= {Refusal.STALE, Refusal.NOT_SEATED, Refusal.NOT_NOW, Refusal.HOST_ONLY}
    assert not untried


def evening_as_told(seed, viewer, moves, redeal=lambda number, deal: deal, redeclare_from=None):
    """What the viewer is sent before each move, with how many deals there have been; and those deals."""
    table, rng, told, deals, cursor = new_table(seed), random.Random(seed), [], [], Cursor(0, 0)

    def deal(*args, for_rules=Deal.for_rules):
        deals.append(redeal(len(deals), for_rules(*args)))
        return deals[-1]

    with mock.patch.object(Deal, "for_rules", deal):
        for _ in range(moves):
            chosen = next_command(table, rng)
            told.append((len(deals), table.snapshot(viewer, cursor)))
            cursor = told[-1][1].cursor
            if chosen:
                sender, command = chosen
                if isinstance(command, do.Declare) and sender != viewer and len(deals) == redeclare_from:
                    command = do.Declare(Side.LOW if command.side is Side.HIGH else Side.HIGH)
                table.send(sender, table.snapshot(sender).revision, command)
    return told, deals


def cards_in(view):
    return {
        *view.hole,
        *view.cross.values(),
        *view.rest.values(),
        *view.volunteered,
        *chain(*view.shown.values()),
    }


@pytest.mark.parametrize(("seed", "viewer"), [(2, "Ada"), (4, HOST)])
def test_nothing_that_a_viewer_is_sent_depends_on_a_card_that_they_have_not_seen(seed, viewer):
    told, _ = evening_as_told(seed, viewer, 260)
    for moves in (90, 260):
        seen = {number: set() for number in range(told[-1][0] + 1)}
        for dealt, snapshot in told[:moves]:
            for view in (snapshot.view, *(step.after for step in snapshot.steps)):
                seen[dealt] |= cards_in(view)
        rng = random.Random(moves)

        def redeal(number, deal, seen=seen, rng=rng):
            known = seen.get(number + 1, set())
            others = iter(rng.sample([card for card in DECK if card not in known], len(DECK) - len(known)))
            rows = [
                tuple(card if card in known else next(others) for card in row)
                for row in (deal.cross, *deal.holes)
            ]
            # A mucked hand stays unseen only while it loses, which other cards might not.
            return (
                deal
                if any(each.view.mucked for dealt, each in told if dealt == number + 1)
                else Deal(tuple(rows[1:]), rows[0])
            )

        again, _ = evening_as_told(seed, viewer, moves, redeal)
        assert again == told[:moves]
    assert (
        evening_as_told(seed, viewer, 90, lambda _, deal: Deal(deal.holes, deal.cross[::-1]))[0] != told[:90]
    )


def test_nothing_that_a_viewer_is_sent_depends_on_a_declare_until_all_are_shown():
    for seed in count():
        told, _ = evening_as_told(seed, "Ada", 200)
        shown_at = next((at for at, (_, each) in enumerate(told) if len(each.view.declared) > 2), None)
        if shown_at:
            break
    again, _ = evening_as_told(seed, "Ada", shown_at + 1, redeclare_from=told[shown_at][0])
    assert again[:shown_at] == told[:shown_at]
    assert again[shown_at][1].view.declared != told[shown_at][1].view.declared


@pytest.mark.slow
def test_random_evenings_conserve_chips_through_every_change_and_settle_exactly(tmp_path):
    done, everything = Counter(), {"resume", *(kind.__name__ for kind in get_args(do.Command))}
    for seed in range(20):  # the third is a freeze-out; more follow only until every command has been obeyed
        host_an_evening(tmp_path / str(seed), seed, 420, done)
        if seed >= 2 and {*+done} == everything:
            break
    assert {*+done} == everything
