"""Plays random game nights through commands and snapshots alone.

`python -m tests.game.play.evenings [COUNT]` plays many, with the real bots.
"""

import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from game.home import GAMES, Action
from game.home.rules import MAX_SEATS, Limit
from game.home.seating import Player
from game.play import commands as do
from game.play.club import Club
from game.play.commands import HOST
from game.play.evening import Obstacle
from game.play.freeze_out import PAYOUTS, FreezeOut
from game.play.log import log_of
from game.play.plan import Options, Plan, TableStakes, next_bot
from game.play.snapshot import Cursor
from game.play.work import InlineExecutor
from game.records.profiles import profile_id_of
from game.records.results import Game
from game.records.tables import TableKind

PEOPLE = tuple(Player(name, name, 3) for name in ("Ada", "Ben", "Cleo", "Dev", "Eve"))


def random_stakes(rng):
    bet, limit = rng.choice([25, 1_00, 2_00]), rng.choice(list(Limit))
    return TableStakes(bet, rng.choice([5, 25]), limit, 3 * bet if limit is Limit.SPREAD else None)


def random_games(rng):
    return (
        GAMES["declare"],
        GAMES["criss-cross-wild"],
        *rng.sample(list(GAMES.values())[:5], 1),
        *rng.sample(list(GAMES.values())[8:], 1),
    )


def random_plan(rng, freeze_out):
    players = list(PEOPLE[:3])
    players.append(next_bot(players))
    options = Options(random_games(rng), freeze_out=freeze_out, see_rest=True, muck=rng.random() < 0.5)
    terms = FreezeOut(7_77, rng.choice(PAYOUTS), 2, rng.choice([0, 1]), late_levels=2)
    return Plan(random_stakes(rng).on(GAMES["iron-cross"]), tuple(players), 8_00, options, terms)


def people_at(table):
    return [player.id for player in table.snapshot().evening.seating.players if player.is_person]


def open_to(seen, viewer, rng):
    """The commands that a person's snapshot offers, each with a weight."""
    may, view = seen.may, seen.view
    for action in may.act:
        wagers = action in (Action.BET, Action.RAISE)
        to = rng.randrange(view.raise_range[0], view.raise_range[1] + 1, view.chip) if wagers else None
        yield do.Act(action, to), 6 if wagers else 5 if action is Action.FOLD else 30
    yield from ((do.Declare(side), 10) for side in may.declare)
    yield from ((do.Pick(place), 10) for place in may.pick)
    yield from ((do.CallGame(name), 10) for name in may.call_game)
    chair = seen.evening.seating.chair_of(viewer)
    offers = (
        (may.act_ahead, do.ActAhead(not seen.acting_ahead), 2),
        (may.peek, do.Peek(), 0.3),
        (may.decide, do.TakeHint(), 1),
        (may.take_back, do.TakeBack(), 4),
        (may.show, do.Show(), 10),
        (may.see_rest, do.SeeRest(), 4),
        (may.deal_on, do.DealOn(), 8),
        (may.rebuy, may.rebuy and do.Rebuy(rng.randint(*may.rebuy)), 1 if chair.stack else 30),
        (may.sit_out, do.SitOut(not chair.sitting_out), 3 if chair.sitting_out else 1 if view.over else 0.03),
        (may.leave, do.Leave(), 0.6),
    )
    yield from ((command, weight) for allowed, command, weight in offers if allowed)


def open_to_the_host(seen, rng, people):
    """Not all of these are accepted: a seat or a name may be taken."""
    may, evening = seen.may, seen.evening
    someone = rng.choice(evening.seating.chairs)
    player_id, position = someone.player.id, rng.randrange(MAX_SEATS)
    yield do.ActBlind(player_id, rng.random() < 0.3), 0.6
    yield do.UsePhone(player_id, not someone.on_phone), 0.3
    if may.misdeal:
        yield do.Misdeal(), 0.25
    if may.join:
        newcomer = rng.choice([*people, next_bot(evening.seating.players)])
        buy_in = rng.choice([None, rng.randint(*evening.plan.buy_in_range)])
        yield do.Join(newcomer, rng.choice([None, position]), buy_in), 4 if may.rearrange else 0.2
    if may.rearrange:
        yield do.Reseat(player_id, position), 2
        yield do.Rename(player_id, f"Guest {rng.randrange(10**6)}"), 2
        yield do.SetStakes(random_stakes(rng)), 2
        yield do.SetOptions(replace(evening.plan.options, games=random_games(rng))), 2
        yield do.LastRound(evening.last_hand is None), 1
        yield do.For(player_id, rng.choice([do.Leave(), do.SitOut(not someone.sitting_out)])), 1


def next_command(table, rng, people=PEOPLE):
    """Let the screen show some more and time pass, then think of a command: its sender, and itself."""
    ahead = rng.choice([1, 3, 99])
    table.pace(Cursor(table.cursor.edition, table.cursor.played + ahead))
    table.tick(rng.choice([0, 0.6, 4]))
    choices = [
        ((HOST, command), weight) for command, weight in open_to_the_host(table.snapshot(), rng, people)
    ]
    for person in people_at(table):
        choices += [((person, each), weight) for each, weight in open_to(table.snapshot(person), person, rng)]
    return rng.choices(*zip(*choices, (None, 15), strict=True))[0]


def host_an_evening(folder, seed, moves, done):
    """The table is dropped and read back at random. Whatever is accepted is counted in `done`."""
    rng = random.Random(seed)
    with closing(Club(folder, InlineExecutor(), seed)) as club:
        for person in PEOPLE:
            club.enroll(person)
        table = club.start_home(random_plan(rng, freeze_out=seed % 3 == 2))
        for _ in range(moves):
            if table.evening.obstacle is Obstacle.OVER and table.between_hands:
                break
            if chosen := next_command(table, rng, [profile.player for profile in club.profiles[1:]]):
                sender, command = chosen
                refusal = table.send(sender, table.snapshot(sender).revision, command)
                assert refusal is None or sender == HOST, (command, refusal)
                done[type(command).__name__] += refusal is None
                if isinstance(command, do.Rename) and command.player in people_at(table):
                    renamed = table.seating.chair_of(command.player).player
                    club.edit_profile(profile_id_of(renamed), name=renamed.name)
                assert_chips_add_up(table)
            if rng.random() < 0.04:
                evening, steps = table.evening, table.steps
                club.forget_tables()
                table = club.resume_home(TableKind.GAME_NIGHT)
                assert (table.evening, table.steps[: len(steps)]) == (evening, steps)
                done["resume"] += 1
        club.close_table(TableKind.GAME_NIGHT)
        assert_chips_add_up(table)
    with closing(Club(folder, InlineExecutor(), seed)) as club:
        assert club.notices == ()
        assert_everyone_is_settled(club, table.evening)


def assert_chips_add_up(table):
    seen = table.snapshot()
    for evening in (table.evening, seen.evening):
        assert sum(chair.net for chair in evening.standings()) == 0
        keys = [chair.peek_key for chair in evening.seating.chairs if chair.player.is_person]
        assert len({*keys} - {""}) == len(keys)
    assert sum(seen.view.stacks) + seen.view.pot == sum(seen.view.starting_stacks)
    assert all(sentence.endswith(".") for chapter in log_of(seen, []) for sentence in chapter.sentences)


def assert_everyone_is_settled(club, evening):
    assert sum(result.net for result in evening.results()) == 0
    people = {result.player.id: result for result in evening.results() if result.player.is_person}
    for player_id, result in people.items():
        history = club.history(Game.HOME, profile_id=profile_id_of(result.player))
        assert sum(row.net for row in history.rows()) == evening.seating.chair_of(player_id).net
    if not evening.games_played:
        return
    latest = club.ledger.latest()
    owed = Counter(latest.shares)
    average = sum(result.net for result in people.values()) / len(people)
    assert all(abs(owed[player_id] - (result.net - average)) < 1 for player_id, result in people.items())
    for payment in latest.payments:
        owed[payment.payer.id] += payment.amount
        owed[payment.payee.id] -= payment.amount
    assert not any(owed.values())


def main():
    done = Counter()
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 100):
        with tempfile.TemporaryDirectory() as folder:
            host_an_evening(Path(folder), seed, 1000, done)
    print(", ".join(f"{count:,} {what}" for what, count in done.most_common()))


if __name__ == "__main__":
    main()
