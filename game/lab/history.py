"""`ironcross-lab history`: totals of the saved hands, and exports. It never changes the saved file."""

import heapq
from collections.abc import Iterable, Iterator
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
from game.records.history import GAME_TITLES, HandRow, History, Totals
from game.records.profiles import FIRST_PROFILE, Profile, saved_profiles
from game.records.reader import Read, reading
from game.records.results import Game
from game.records.tables import TableSummary, open_tables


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
        tables = open_tables(read, owner.id)
        hands = sum(each.hands for each in totals.values())
        if csv:
            export_csv(_by_time(histories), csv)
        exported = _export(read, _by_time(histories), hands, export) if export else 0
    if as_json:
        show_json(_as_json(owner, totals, tables) | ({"exported": exported} if export else {}))
        return
    _show(owner, totals, tables)
    if csv:
        show("", f"Wrote {counted(hands, 'hand')} to {csv}.")
    if export:
        show("", f"Wrote {counted(exported, 'hand')} to {export}, a file for each.")


def _find(profiles: list[Profile], typed: str | None) -> Profile:
    for profile in profiles:
        if typed is None or profile.name.casefold() == parse_name(typed).casefold():
            return profile
    raise InputError(f"No profile is named {typed}. There are: {', '.join(each.name for each in profiles)}.")


def _by_time(histories: list[History]) -> Iterator[HandRow]:
    return iter(heapq.merge(*(each.rows() for each in histories), key=lambda row: row.ended))


def _export(read: Read, rows: Iterable[HandRow], total: int, folder: Path) -> int:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    console, written = Console(stderr=True), 0
    for row in track(rows, "Exporting", total, console=console, disable=not console.is_terminal):
        try:
            export_hand(read, row.id, folder / row.file_name)
            written += 1
        except InputError as error:
            if isinstance(error.__cause__, OSError):
                raise
            complain(f"{GAME_TITLES[row.game]} hand {row.number} is left out. {error}")
    return written


def _as_json(owner: Profile, totals: dict[Game, Totals], tables: list[TableSummary]) -> dict[str, object]:
    return {
        "profile": owner.name,
        "hands": sum(each.hands for each in totals.values()),
        "net": sum(each.net for each in totals.values()) / 100,
        "games": {
            game: asdict(each) | {"net": each.net / 100, "best": each.best / 100, "worst": each.worst / 100}
            for game, each in totals.items()
        },
        "open_tables": [{"kind": each.kind, "hand": each.hand, "stack": each.stack / 100} for each in tables],
    }


def _show(owner: Profile, totals: dict[Game, Totals], tables: list[TableSummary]) -> None:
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
    if tables:
        places = ((each.kind, each.title, each.hand, dollars(each.stack)) for each in tables)
        show("", table_of(("Open table", "Rules", "Hand", "Stack"), places, right=("Hand", "Stack")))
