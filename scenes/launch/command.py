"""The `ironcross` command."""

import gc
import multiprocessing
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from game.errors import InputError
from scenes.launch.errors import report_errors


def _parse_size(typed: str) -> tuple[int, int]:
    from scenes.stage.preferences import LARGEST_SIDE, SMALLEST_WINDOW

    match = re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", typed.lower())
    if not match:
        raise typer.BadParameter("write a width and a height, such as 1280x720", param_hint="--size")
    size = int(match[1]), int(match[2])
    if not all(least <= side <= LARGEST_SIDE for least, side in zip(SMALLEST_WINDOW, size, strict=True)):
        span = f"{SMALLEST_WINDOW[0]}x{SMALLEST_WINDOW[1]} to {LARGEST_SIDE}x{LARGEST_SIDE}"
        raise typer.BadParameter(f"the window can be from {span}", param_hint="--size")
    return size


@contextmanager
def _about_phones() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise typer.BadParameter(str(error), param_hint="--phones") from None


def play(
    file: Annotated[Path | None, typer.Argument(help="A hand to replay, house rules or a pay table.")] = None,
    seed: Annotated[int | None, typer.Option(help="Make deals and bots repeatable.")] = None,
    size: Annotated[str | None, typer.Option(metavar="1280x720", help="The window's size.")] = None,
    fullscreen: Annotated[bool, typer.Option("--fullscreen", help="Fill the screen.")] = False,
    phones: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="Open the lobby for phones at this address.")
    ] = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play Iron Cross and casino Criss Cross."""
    if show_version:
        from importlib.metadata import version

        print(f"Iron Cross Poker {version('iron-cross-poker')}")
        return
    report_errors()
    # Imported late, because the worker process loads this module too and has no use for pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # NumPy's extra threads slow the start, and in the worker they would take the window's core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # start-up makes many objects and next to no garbage
    from game.phones.addresses import Address, private_hosts
    from game.play.club import Club
    from game.play.work import Worker
    from game.records import data_folder
    from scenes.menu.scene import MenuScene
    from scenes.shell.app import App
    from scenes.shell.destinations import Destination, Lobby, Menu
    from scenes.shell.dropped import open_dropped
    from scenes.shell.loop import Loop
    from scenes.shell.scene import Scene

    window_size = _parse_size(size) if size else None
    with _about_phones():
        address = None if phones is None else Address.parse(phones)
    with Worker() as executor:
        club = Club(data_folder(), executor, seed)
        try:
            routes: dict[type[Destination], Callable[..., Scene]] = {Menu: MenuScene}
            app = App(club, executor, routes, window_size)
            loop = Loop(app)
            if fullscreen:
                app.window.fill_screen(True)
            loop.step(0, [])
            from scenes.launch.routes import ROUTES  # the other screens load while the menu shows

            routes |= ROUTES
            app.find_hosts = (lambda: [address.host]) if address else private_hosts
            if address:
                with _about_phones():
                    app.open(Lobby(address=address))
                print(app.phones and app.phones.url, flush=True)
            if file:
                open_dropped(app, file)
            executor.warm_up()
            gc.enable()
            loop.run()
            app.use_phones(None)
            app.window.hide()  # the backup and the worker may take a moment yet
        finally:
            club.close()


def main() -> None:
    multiprocessing.freeze_support()
    command = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    command.command()(play)
    command()
