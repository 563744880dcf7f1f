"""`ironcross-lab arena`: bots against each other."""

import os
import secrets
from typing import Annotated

import msgspec
import typer
from rich.table import Table

from game.chances import percent
from game.errors import InputError
from game.home.rules import DEFAULT_PRESET
from game.lab.arena.match import DEALS_IN_BLOCK, Match, play_match
from game.lab.arena.results import MatchResult
from game.lab.options import RulesOption, count_option
from game.lab.output import JsonFlag, show, show_json, table_of
from game.lab.progress import progress_bar
from game.names import visible_text
from game.plurals import counted
from game.records import load_rules


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT…",
            help="Two to eight of: novice, regular, expert; a character's name; "
            "caller, raiser, random, equity, potter, shover, rock; balanced, yardstick, counter; "
            "path/to/file.py:ClassName.",
        ),
    ],
    hands: Annotated[int, count_option("Hands to play, rounded up to whole rotations of the seats.")] = 2000,
    rules: RulesOption = DEFAULT_PRESET,
    seed: Annotated[int | None, typer.Option(help="Makes the deals and the bots repeatable.")] = None,
    jobs: Annotated[int | None, count_option("Processes to use; one for each core unless given.")] = None,
    restart: Annotated[int, count_option("Deals after which the bots start afresh.")] = DEALS_IN_BLOCK,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other, replaying each deal with the seats rotated."""
    if jobs is not None and jobs < 1:
        raise InputError("The number of jobs must be at least 1.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(tuple(bot.strip() for bot in bots), load_rules(rules), hands, seed, restart)
    with progress_bar("Playing", match.deals * len(bots)) as advance:
        result = play_match(match, jobs or os.cpu_count() or 1, advance)
    if as_json:
        show_json({**msgspec.to_builtins(result), "seed": seed})
        return
    show(
        f"{match.rules.name}: {counted(result.hands, 'hand')}, seed {seed}",
        _table(result),
        f"{percent(result.showdown_rate, certain=True)} of hands reached a showdown. "
        f"The average pot was {result.average_pot:.1f} bets.",
    )


def _table(result: MatchResult) -> Table:
    figures = ("Bets a hand", "Luck-adjusted", "Plays", "Bets", "Folds", "ms", "99% ms")
    rows = (
        (
            f"{number} {visible_text(player.name)}",
            _estimate(player.bets_per_hand, player.ci95),
            _estimate(player.adjusted_bets_per_hand, player.adjusted_ci95),
            *(
                percent(rate, certain=True)
                for rate in (player.play_rate, player.aggression, player.fold_rate)
            ),
            f"{player.median_ms:.1f}",
            f"{player.p99_ms:.1f}",
        )
        for number, player in enumerate(result.players, 1)
    )
    return table_of(("Bot", *figures), rows, figures)


def _estimate(bets: float, margin: float | None) -> str:
    return f"{bets:+.3f}" if margin is None else f"{bets:+.3f} ±{margin:.3f}"
