"""`ironcross-lab history`: totals of the saved hands, and exports. It never changes the saved file."""

import heapq
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict
from rich.console import Console
from rich.progress import track

from game.errors import InputError
from game.lab.output import JsonFlag, complain, show, show_json, table_of
from game.money import dollars, signed_dollars
from game.names import parse_name
from game.plurals import counted
from game.records import data_folder
from game.records.export import export_csv, export_hand
from game.records.files import writing
from game.records.history import GAME_TITLES, History, StoredRow, Totals
from game.records.profiles import FIRST_PROFILE, Profile, saved_profiles
from game.records.reader import Query, reading
from game.records.results import Game
from game.records.splits import ResultSplit, Unit
from game.records.tables import TableSummary, open_tables
from game.records.wording import VENUE_TITLES, signed, stakes_title

_SplitTotal = tuple[Game, ResultSplit, int, int]  # with its hands and its net


def history(
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each hand.")] = None,
    export: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write a file for each hand.")] = None,
    profile: Annotated[str | None, typer.Option(metavar="NAME", help="By default, the current one.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Total a profile's finished hands, list its open tables, and export."""
    with reading(data_folder()) as read:
        owner = _find(saved_profiles(read) or [FIRST_PROFILE], profile)
        histories = [History(read, owner.id, game) for game in Game]
        totals = {each.game: each.totals() for each in histories}
        splits = [(each.game, *found) for each in histories for found in each.by_split()]
        tables = open_tables(read, owner.id)
        hands = sum(each.hands for each in totals.values())
        if csv:
            export_csv(_tracked(_by_time(histories), hands), csv)
        exported = _export(read, _tracked(_by_time(histories), hands), export) if export else 0
    if as_json:
        show_json(_as_json(owner, totals, splits, tables) | ({"exported": exported} if export else {}))
        return
    _show(owner, totals, splits, tables)
    if csv:
        show("", f"Wrote {counted(hands, 'hand')} to {csv}.")
    if export:
        show("", f"Wrote {counted(exported, 'hand')} to {export}, a file for each.")


def _find(profiles: list[Profile], typed: str | None) -> Profile:
    for profile in profiles:
        if typed is None or profile.name.casefold() == parse_name(typed).casefold():
            return profile
    raise InputError(f"No profile is named {typed}. There are: {', '.join(each.name for each in profiles)}.")


def _by_time(histories: list[History]) -> Iterable[StoredRow]:
    return heapq.merge(*(each.stored_rows() for each in histories), key=lambda row: row.ended)


def _tracked(rows: Iterable[StoredRow], total: int) -> Iterable[StoredRow]:
    console = Console(stderr=True)
    return track(rows, "Exporting", total, console=console, disable=not console.is_terminal)


def _export(read: Query, rows: Iterable[StoredRow], folder: Path) -> int:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    written = 0
    for row in map(StoredRow.decoded, rows):
        try:
            export_hand(read, row.id, folder / row.file_name)
            written += 1
        except InputError as error:
            if isinstance(error.__cause__, OSError):
                raise
            complain(f"{GAME_TITLES[row.game]} hand {row.number} is left out. {error}")
    return written


def _as_json(
    owner: Profile, totals: dict[Game, Totals], splits: list[_SplitTotal], tables: list[TableSummary]
) -> dict[str, object]:
    return {
        "profile": owner.name,
        "hands": sum(each.hands for each in totals.values()),
        "net": sum(each.net for each in totals.values()) / 100,
        "games": {
            game: asdict(each) | {"net": each.net / 100, "best": each.best / 100, "worst": each.worst / 100}
            for game, each in totals.items()
        },
        "splits": [
            {
                "game": game,
                "table": split.venue,
                "rules": split.title,
                "limit": split.limit,
                "stake": split.stake / 100,
                "unit": split.unit,
                "hands": hands,
                "net": net / 100,
                "bets": round(net * split.worth_in(Unit.BETS)) / 100,
            }
            for game, split, hands, net in splits
        ],
        "open_tables": [{"kind": each.kind, "hand": each.hand, "stack": each.stack / 100} for each in tables],
    }


def _show(
    owner: Profile, totals: dict[Game, Totals], splits: list[_SplitTotal], tables: list[TableSummary]
) -> None:
    figures = ("Hands", "Won", "Showdowns", "Winnings")
    rows = (
        (
            GAME_TITLES[game],
            f"{each.hands:,}",
            f"{each.won:,}",
            f"{each.showdowns:,}",
            signed_dollars(each.net),
        )
        for game, each in totals.items()
    )
    show(f"Profile: {owner.name}", "", table_of(("Game", *figures), rows, right=figures))
    if splits:
        parts = (
            (
                VENUE_TITLES[split.venue],
                split.title,
                stakes_title(game, *split.stakes),
                f"{hands:,}",
                signed(net, split.unit),
                signed(round(net * split.worth_in(Unit.BETS)), Unit.BETS, bare=True),
            )
            for game, split, hands, net in splits
        )
        sums = ("Hands", "Winnings", "Bets")
        show("", table_of(("Table", "Rules", "Stakes", *sums), parts, right=sums))
    if tables:
        places = ((each.kind, each.title, each.hand, dollars(each.stack)) for each in tables)
        show("", table_of(("Open table", "Rules", "Hand", "Stack"), places, right=("Hand", "Stack")))
