"""The page at its fullest, in real Chromium: eight seats, and boards as wide and as tall as can be drawn."""

import os
import re
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from game.home import GAMES
from game.home.rules import MAX_HOLE_CARDS
from game.phones.page import page_files
from tests.game.phones.guests import Party, lift_time_limits
from tests.scenes.lobby.browsers import Handset, chromium

SIZES = ((320, 568), (430, 932), (568, 320), (932, 430))
BOARDS = {
    "wide": ("a b c d e", "f g h i j"),
    "tall": ("a f", "b g", "c h", "d i", "e j"),
    "square": ("a . . . b", ". c . d .", ". e . f .", ". g . h .", "i . . . j"),
}
NAMES = ("Wilhelmina Wolmarans", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
CARD = re.compile(r'img "(?:\w+: )?(?:\w+ of \w+|face down)"')
HOLDS_PICTURE = """async (name) => {
    const { picture } = await import("/art.js");
    return [...document.querySelectorAll(".hand img")].some((each) => each.src === picture(name).src);
}"""


class Windowless(Party):
    """Stands in for the app, whose deck has four colors."""

    def step(self, seconds=0):
        self.night.hear()
        self.night.answer(four_color=True)

    def labels(self):
        return []


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.mark.slow
@pytest.mark.parametrize("shape", BOARDS)
def test_a_full_table_fits_every_phone_and_can_be_read_out(browser, data_folder, monkeypatch, shape):
    lift_time_limits(monkeypatch)
    rules = GAMES["declare"].changed(
        layout=BOARDS[shape], lines=(tuple("abcde"), tuple("fghij")), hole_cards=MAX_HOLE_CARDS
    )
    with closing(Windowless(data_folder)) as party:
        [due] = [each for each in party.start(NAMES, rules) if each.commands()]
        phone, fetched = Handset(browser, party, SIZES[0]), []
        phone.page.add_init_script(f"localStorage.token = '{due.token}'; localStorage['face-up'] = 'yes'")
        phone.page.on("request", lambda request: fetched.append(request.url))
        phone.page.goto(party.night.url)
        phone.wait_for("Your turn")

        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            if folder := os.environ.get("PHONE_PICTURES"):
                phone.page.screenshot(path=Path(folder) / f"{shape}-{width}.png")
            assert phone.overflow() == [0, 0, 0], width

        read_out = phone.page.locator("main").aria_snapshot()
        assert len(CARD.findall(read_out)) == len(rules.places) + rules.hole_cards
        assert not re.search(r"- (button|img|radio|slider|switch|textbox)$", read_out, re.MULTILINE)
        assert phone.page.get_by_role("status").inner_text().startswith("Your turn")
        assert {urlsplit(url).path for url in fetched if url.startswith("http")} <= set(page_files())
        code = next(each["code"] for each in due.screen["hole"]["cards"] if each["code"][1] in "cd")
        assert phone.page.evaluate(HOLDS_PICTURE, f"cards-four-color/{code}")
        assert phone.faults == []
        phone.page.context.close()
