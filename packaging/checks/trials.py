"""What every build must manage. Frozen programs fail late, so these go well past the first frame."""

import select
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image
from project import GAME, LAB, VERSION, WORK

from checks import phone
from checks.desktop import Desktop
from checks.product import Product, clean_exit
from checks.waiting import PATIENCE, CheckError, expect, wait_for
from game.records.error_log import LOG

_HOUSE_EDGE = 0.0432853
_MATCH_HANDS, _DEALS_A_BLOCK = 200, 50  # two blocks, so that two processes have work
_TOUR = {"the menu": (), "the casino": ("Down", "Return"), "a hand": ("space",), "Pause": ("Escape",)}
_STARTS, _TRIES_TO_DEAL = 4, 30


def tell_version(product: Product) -> None:
    # On Windows the game has no console to print to.
    for command in (LAB,) if product.under_wine else (GAME, LAB):
        printed = product.run(command, "--version")
        expect(printed.split()[-1:] == [VERSION], f"{command} --version printed {printed!r}, not {VERSION}.")
    print(f"  is version {VERSION}")


def solve_casino(product: Product) -> None:
    edge = product.lab("casino", "analyze")["house_edge"]
    expect(abs(edge - _HOUSE_EDGE) < 1e-6, f"The solver found a house edge of {edge}, not {_HOUSE_EDGE}.")
    print(f"  solved the casino game: house edge {edge:.5%}")


def play_match(product: Product) -> None:
    options = f"--hands={_MATCH_HANDS}", f"--restart={_DEALS_A_BLOCK}", "--seed=1", "--jobs=2"
    match = product.lab("arena", "expert", "caller", *options)
    won = match["players"][0]["bets_per_hand"]
    expect(
        match["hands"] == _MATCH_HANDS and won > 0, f"Expert did not beat a bot that always calls: {match}"
    )
    print(f"  played a match across two processes: Expert won {won:.2f} bets a hand")


def play_both_games(product: Product, desktop: Desktop) -> None:
    with _game_window(product, desktop) as press:
        wait_for("a table", lambda: press("Return")["open_tables"])
        wait_for("a hand of Iron Cross", lambda: press("c")["games"]["home"]["hands"])
    print("  played a hand of Iron Cross, and exited cleanly")
    expect(
        any(_play_casino(product, desktop) for _ in range(_STARTS)), "The menu keys never led to the casino."
    )
    print("  played a hand of Criss Cross, and exited cleanly")


def serve_a_phone(product: Product, desktop: Desktop) -> None:
    wait_for("an empty screen", lambda: not desktop.shows_game())
    with product.started(GAME, "--phones", f"{phone.LOOPBACK}:0", "--size=1280x720") as game:
        assert game.stdout
        expect(select.select([game.stdout], [], [], PATIENCE)[0], "The game printed no address.")
        if not (url := game.stdout.readline().strip()):
            clean_exit(game)
        files = phone.visit(url)
        wait_for("the lobby", lambda: game.poll() is not None or desktop.shows_game())
        desktop.press("alt+F4")
        clean_exit(game)
    _expect_no_logged_error(product)
    print(f"  served a phone {files} files and a socket, and exited cleanly")


def look_the_same_with_alpha(product: Product, desktop: Desktop) -> None:
    """macOS gives a window whose pixels have alpha. X can too."""
    opaque = _tour(product, desktop, 24, {})
    with_alpha = _tour(product, desktop, 32, {"SDL_VIDEO_X11_VISUALID": desktop.alpha_visual()})
    for screen, picture in with_alpha.items():
        if picture != opaque[screen]:
            WORK.mkdir(parents=True, exist_ok=True)
            picture.save(WORK / "alpha.png")
            opaque[screen].save(WORK / "opaque.png")
            raise CheckError(f"With alpha, {screen} looks different: see alpha.png and opaque.png in {WORK}.")
    print(f"  looks the same in a window with alpha: {', '.join(with_alpha)}")


def _tour(
    product: Product, desktop: Desktop, depth: int, variables: dict[str, str]
) -> dict[str, Image.Image]:
    variables = variables | {"IRONCROSS_HOME": str(product.home / f"depth-{depth}")}
    pictures, last = {}, None
    with _game_window(replace(product, environment=product.environment | variables), desktop):
        expect(desktop.game_facts()["Depth"] == depth, f"The window is not {depth} bits deep.")
        for screen, keys in _TOUR.items():
            for key in keys:
                desktop.press(key)
            pictures[screen] = last = desktop.game_at_rest(other_than=last)
    return pictures


def _play_casino(product: Product, desktop: Desktop) -> bool:
    """Menu keys cannot be repeated, so this gives up if one was lost and no hand is dealt."""
    with _game_window(product, desktop) as press:
        for key in ("Down", "Down", "Return"):  # past Continue and Iron Cross
            press(key)
        tables = (table for _ in range(_TRIES_TO_DEAL) for table in press("space")["open_tables"])
        if not any(table["kind"] == "casino" for table in tables):
            print(f"  did not reach the casino; the screen is in {_keep_screen(desktop)}")
            return False
        wait_for("a casino hand", lambda: press("1")["games"]["casino"]["hands"])
    return True


@contextmanager
def _game_window(product: Product, desktop: Desktop) -> Iterator[Callable[[str], Any]]:
    """Opens the game, and closes it after. Yields a way to press a key and then read the saved history."""

    def still_well() -> bool:
        _expect_no_logged_error(product)
        if game.poll() is not None:
            clean_exit(game)
            raise CheckError("The game closed by itself.")
        return True

    def press(key: str) -> Any:
        desktop.press(key)
        still_well()
        return product.lab("history")

    wait_for("an empty screen", lambda: not desktop.shows_game())
    began = time.monotonic()
    with product.started(GAME, "--seed=1", "--size=1280x720") as game:
        try:
            wait_for("the menu", lambda: still_well() and desktop.shows_game())
            print(f"  showed its menu after {time.monotonic() - began:.1f} s")
            yield press
            desktop.press("alt+F4")
            clean_exit(game)
            _expect_no_logged_error(product)
        except CheckError as error:
            raise CheckError(f"{error}\nThe screen is in {_keep_screen(desktop)}.") from None


def _keep_screen(desktop: Desktop) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    desktop.picture().save(path := WORK / "failure.png")
    return path


def _expect_no_logged_error(product: Product) -> None:
    """The game carries on after most errors, even a worker that cannot start, so only its log tells."""
    for log in product.home.rglob(LOG):
        raise CheckError(f"The game logged an error:\n{log.read_text('utf-8', errors='replace')}")
