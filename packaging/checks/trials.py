"""What every build must manage. Frozen programs fail late, so these go well past the first frame."""

import os
import select
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image
from project import GAME, LAB, VERSION, WORK

from checks import phone, regular
from checks.desktop import Desktop
from checks.product import Product, clean_exit
from checks.waiting import PATIENCE, CheckError, expect, wait_for
from checks.ways import TO_IRON_CROSS, TO_PLAY_ON, TO_THE_CASINO, TOUR, Way
from game.records.error_log import LOG

_HOUSE_EDGE = 0.0432853
_MATCH_HANDS, _DEALS_A_BLOCK = 200, 50  # two blocks, so that two processes have work
_STARTS, _TRIES_TO_DEAL = 4, 30


def tell_version(product: Product) -> None:
    for command in (GAME, LAB):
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
    expect(match["hands"] == _MATCH_HANDS, f"The match was not played out: {match}")
    expect(match["players"][0]["bets_per_hand"] > 0, f"Expert did not beat a bot that always calls: {match}")
    print(f"  played {_MATCH_HANDS} hands of Expert across two processes")


def play_iron_cross(product: Product, desktop: Desktop) -> None:
    _play_from_the_menu(product, desktop, TO_IRON_CROSS)
    print("  played a hand of Iron Cross, and exited cleanly")


def play_both_games(product: Product, desktop: Desktop) -> None:
    play_iron_cross(product, desktop)
    _play_from_the_menu(product, desktop, TO_THE_CASINO)
    print("  played a hand of Criss Cross, and exited cleanly")


def play_the_largest_game(product: Product, desktop: Desktop) -> None:
    _play_on(product, desktop, regular.after_the_largest_game)
    print("  played a hand of Southern Cross with a declare, and exited cleanly")


def play_the_circuit(product: Product, desktop: Desktop) -> None:
    _play_on(product, desktop, regular.after_a_circuit_visit)
    print("  played a hand on the Circuit, and exited cleanly")


def play_on_phones(product: Product, desktop: Desktop) -> None:
    def pressing(key: str, done: Callable[[], object]) -> Callable[[], object]:
        return lambda: done() or desktop.press(key)

    with _running(product.saving_to("phones"), desktop, "--phones", f"{phone.LOOPBACK}:0") as game:
        assert game.stdout
        expect(select.select([game.stdout], [], [], PATIENCE)[0], "The game printed no address.")
        with (
            phone.reaching(url := game.stdout.readline().strip()),
            closing(phone.Phone(url, "Zoë", 11)) as zoe,
            closing(phone.Phone(url, "Bo", 12)) as bo,
        ):
            files, both = phone.load_page(url), (zoe, bo)
            wait_for("guests", pressing("l", lambda: all(each.look() and each.is_let_in for each in both)))
            wait_for("the deal", pressing("Return", lambda: zoe.look()["type"] == "seated"))
            wait_for("a hand on phones", lambda: min([each.stay_in() for each in both]), pause=0.25)
    print(f"  served phones {files} files, played a hand on two, and exited cleanly")


def look_the_same_with_alpha(product: Product, desktop: Desktop) -> None:
    """macOS gives a window whose pixels have alpha. X can too.

    A stalled game looks as if it were at rest, so only a difference that comes every time counts.
    """
    for attempt in range(_STARTS):
        opaque = _tour(product.saving_to(f"opaque-{attempt}"), desktop, 24, {})
        visual = {"SDL_VIDEO_X11_VISUALID": desktop.alpha_visual()}
        with_alpha = _tour(product.saving_to(f"alpha-{attempt}"), desktop, 32, visual)
        if not (screen := next((each for each in TOUR if with_alpha[each] != opaque[each]), None)):
            print(f"  looks the same in a window with alpha: {', '.join(TOUR)}")
            return
        print(f"  showed {screen} differently with alpha")
        WORK.mkdir(parents=True, exist_ok=True)
        with_alpha[screen].save(WORK / "alpha.png")
        opaque[screen].save(WORK / "opaque.png")
    raise CheckError(f"A window with alpha looks different: see alpha.png and opaque.png in {WORK}.")


def _tour(
    product: Product, desktop: Desktop, depth: int, variables: dict[str, str]
) -> dict[str, Image.Image]:
    pictures, last = {}, None
    with game_window(replace(product, environment=product.environment | variables), desktop):
        expect(desktop.game_facts()["Depth"] == depth, f"The window is not {depth} bits deep.")
        for screen, keys in TOUR.items():
            for key in keys:
                desktop.press(key)
            pictures[screen] = last = desktop.game_at_rest(other_than=last)
    return pictures


def _play_on(product: Product, desktop: Desktop, save_the_past: Callable[[Path], None]) -> None:
    """One hand at the table that Enter leads to, which must be like the last."""
    folder = product.home / save_the_past.__name__
    save_the_past(folder)
    for path in (folder, *folder.iterdir()) if product.account else ():
        os.chown(path, product.account or 0, -1)
    with game_window(product.saving_to(folder.name), desktop) as press:
        wait_for("a table", lambda: press("Return")["open_tables"])
        wait_for("the next deal", lambda: press(*TO_PLAY_ON)["open_tables"][0]["hand"] > 1)
        played = press()["splits"]
    expect(len(played) == 1 and played[0]["hands"] > 1, f"Enter led to another kind of table: {played}")


def _play_from_the_menu(product: Product, desktop: Desktop, way: Way) -> None:
    """Menu keys cannot be repeated, so this starts again if one was lost and no hand is dealt."""
    for _ in range(_STARTS):
        with game_window(product, desktop) as press:
            press(*way.menu_keys)
            tables = (table for _ in range(_TRIES_TO_DEAL) for table in press(way.to_deal)["open_tables"])
            if any(table["kind"] == way.table for table in tables):
                wait_for(f"a {way.game} hand", lambda: press(way.to_play)["games"][way.game]["hands"])
                return
            print(f"  did not reach a {way.game} table; the screen is in {_keep_screen(desktop)}")
    raise CheckError(f"The menu keys never led to a {way.game} table.")


@contextmanager
def game_window(product: Product, desktop: Desktop) -> Iterator[Callable[..., Any]]:
    """Opens the game, and closes it after. Yields a way to press keys and then read the saved history."""

    def press(*keys: str) -> Any:
        for key in keys:
            desktop.press(key)
        _expect_running(product, game)
        return product.lab("history")

    with _running(product, desktop) as game:
        yield press


@contextmanager
def _running(product: Product, desktop: Desktop, *options: str) -> Iterator[subprocess.Popen[str]]:
    def shows() -> bool:
        _expect_running(product, game)
        return desktop.shows_game()

    wait_for("an empty screen", lambda: not desktop.shows_game())
    began = time.monotonic()
    with product.started(GAME, "--seed=1", "--size=1280x720", *options) as game:
        try:
            wait_for("the window", shows)
            print(f"  showed its window after {time.monotonic() - began:.1f} s")
            yield game
            desktop.press("alt+F4")
            clean_exit(game)
            _expect_no_logged_error(product)
        except CheckError as error:
            raise CheckError(f"{error}\nThe screen is in {_keep_screen(desktop)}.") from None


def _expect_running(product: Product, game: subprocess.Popen[str]) -> None:
    _expect_no_logged_error(product)
    if game.poll() is not None:
        clean_exit(game)
        raise CheckError("The game closed by itself.")


def _keep_screen(desktop: Desktop) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    desktop.picture().save(path := WORK / "failure.png")
    return path


def _expect_no_logged_error(product: Product) -> None:
    """The game carries on after most errors, even a worker that cannot start, so only its log tells."""
    for log in product.home.rglob(LOG):
        raise CheckError(f"The game logged an error:\n{log.read_text('utf-8', errors='replace')}")
