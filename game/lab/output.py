"""How the lab prints. Players' text is never read as markup."""

import json
import sys
from typing import Annotated

import typer
from rich.console import Console, RenderableType

from game.names import visible_text

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object instead of a table.")]


def show(*parts: RenderableType) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    for part in parts:
        console.print(part)


def show_json(result: dict[str, object]) -> None:
    print(json.dumps(result))


def complain(message: str) -> None:
    print(f"Error: {visible_text(message)}", file=sys.stderr)
