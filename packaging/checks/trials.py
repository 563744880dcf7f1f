"""What every build must manage. Frozen programs fail late, so these go well past the first frame."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from project import GAME, LAB, VERSION, WORK

from checks.desktop import Desktop
from checks.product import Product, clean_exit
from checks.waiting import CheckError, expect, wait_for
from game.records.error_log import LOG

_HOUSE_EDGE = 0.0432853
# One deal more than the arena's block of work, so that two processes share the match.
_MATCH_HANDS = 2 * 2001
# A button ignores a press that comes within a quarter of a second of its last change.
_KEY_PAUSE = 0.3

Look = Callable[[Any], object]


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
    match = product.lab("arena", "expert", "caller", f"--hands={_MATCH_HANDS}", "--seed=1", "--jobs=2")
    won = match["players"][0]["bets_per_hand"]
    expect(
        match["hands"] == _MATCH_HANDS and won > 0, f"Expert did not beat a bot that always calls: {match}"
    )
    print(f"  played a match across two processes: Expert won {won:.2f} bets a hand")


def play_both_games(product: Product, desktop: Desktop) -> None:
    with _game_window(product, desktop) as press_until:
        press_until("a table", ["Return"], lambda history: history["open_tables"])
        press_until("a hand of Iron Cross", ["c"], lambda history: history["games"]["home"]["hands"])
    print("  played a hand of Iron Cross, and exited cleanly")
    with _game_window(product, desktop) as press_until:
        desktop.press("Down", "Down", "Return")  # past Continue and Iron Cross
        press_until("a casino hand", ["space", "1"], lambda history: history["games"]["casino"]["hands"])
    print("  played a hand of Criss Cross, and exited cleanly")


@contextmanager
def _game_window(product: Product, desktop: Desktop) -> Iterator[Callable[[str, list[str], Look], None]]:
    """Opens the game, and closes it as a player would. Keys are repeated until the saved history moves on."""

    def still_well() -> bool:
        _expect_no_logged_error(product)
        if game.poll() is not None:
            clean_exit(game)
            raise CheckError("The game closed by itself.")
        return True

    def press_until(what: str, keys: list[str], look: Look) -> None:
        def press_and_look() -> object:
            for key in keys:
                desktop.press(key)
                time.sleep(_KEY_PAUSE)
            return still_well() and look(product.lab("history"))

        wait_for(what, press_and_look)

    wait_for("an empty screen", lambda: not desktop.shows_game())
    began = time.monotonic()
    with product.started(GAME, "--seed=1", "--size=1280x720") as game:
        try:
            wait_for("the menu", lambda: still_well() and desktop.shows_game())
            print(f"  showed its menu after {time.monotonic() - began:.1f} s")
            yield press_until
            desktop.press("alt+F4")
            clean_exit(game)
            _expect_no_logged_error(product)
        except CheckError as error:
            WORK.mkdir(parents=True, exist_ok=True)
            desktop.picture().save(screen := WORK / "failure.png")
            raise CheckError(f"{error}\nThe screen is in {screen}.") from None


def _expect_no_logged_error(product: Product) -> None:
    """The game carries on after most errors, even a worker that cannot start, so only its log tells."""
    for log in product.home.rglob(LOG):
        raise CheckError(f"The game logged an error:\n{log.read_text('utf-8', errors='replace')}")
