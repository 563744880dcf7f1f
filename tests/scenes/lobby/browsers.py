"""Real Chromium pages beside the real app."""

import os
import shutil
import time
from contextlib import contextmanager

import pygame
import pytest
import zxingcpp
from playwright.sync_api import sync_playwright

PATIENCE = 90  # seconds; only a failing test waits this long
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
]


@contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        (pytest.fail if os.environ.get("NEEDS_CHROMIUM") else pytest.skip)(
            "The phone page needs chromium on PATH"
        )
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=_QUIET) as browser,
    ):
        yield browser


def scanned(game):
    """What a camera reads from the screen."""
    [code] = zxingcpp.read_barcodes(pygame.surfarray.array3d(game.look().surface).swapaxes(0, 1).copy())
    return code.text


def until(game, condition):
    """The app's time is simulated, but a browser's is real."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, game.labels()
        game.step(seconds=0.1)


class Handset:
    def __init__(self, browser, game, size):
        self.game, self.faults = game, []
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True)
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", self.faults.append)
        self.page.on(
            "console", lambda said: "Content Security" in said.text and self.faults.append(said.text)
        )

    @property
    def text(self):
        return self.page.evaluate("document.querySelector('main').innerText")

    def wait_for(self, words):
        until(self.game, lambda: words in self.text)

    def join(self, url, name):
        self.page.goto(url)
        self.wait_for("Take a seat")
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Take a seat").click()
        until(self.game, lambda: self.game.app.phones.waiting)
        self.game.wait(1)
        self.game.click("Let in")
        self.wait_for("You’re in")

    def buttons(self):
        return self.page.evaluate(
            "[...document.querySelectorAll('main .dock button')].map((each) => each.innerText)"
        )

    def tap(self, label):
        """Again if need be, since a button that has only just come ignores a tap."""
        before = self.page.evaluate("document.querySelector('main .dock').innerHTML")
        tap = """([label, before]) => {
            const dock = document.querySelector("main .dock");
            if (dock.innerHTML !== before) return true;
            [...dock.querySelectorAll("button")].find((each) => each.innerText.startsWith(label)).click();
        }"""
        while not self.page.evaluate(tap, [label, before]):
            self.page.wait_for_timeout(60)
            self.game.step()

    def overflow(self):
        """Pixels past the right edge, of the player's cards under the dock, and cut from games' names."""
        return self.page.evaluate("""() => {
            const area = (name) => document.querySelector(`main ${name}`)?.getBoundingClientRect();
            const [hand, dock] = [area(".below"), area(".dock")];
            const hidden = hand?.height && dock?.height ? hand.bottom - dock.top : 0;
            const names = [...document.querySelectorAll(".game span, .games b")];
            const cut = Math.max(0, ...names.map((each) => each.scrollWidth - each.clientWidth));
            const spilled = document.documentElement.scrollWidth - innerWidth;
            return [spilled, Math.max(0, Math.round(hidden)), cut];
        }""")
