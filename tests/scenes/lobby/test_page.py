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

KEEPS_WHAT_IS_SENT = """{
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
}"""


class Windowless(Party):
    """Stands in for the app, whose deck has four colors."""

    def step(self, seconds=0):
        self.night.hear()
        self.night.answer(four_color=True)

    def labels(self):
        return []


@pytest.fixture(autouse=True)
def no_time_limits(monkeypatch):
    lift_time_limits(monkeypatch)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def in_place_of(guest, browser, party):
    phone = Handset(browser, party, SIZES[0])
    phone.page.add_init_script(f"localStorage.token = '{guest.token}'; localStorage['face-up'] = 'yes'")
    return phone


@pytest.mark.slow
@pytest.mark.parametrize("shape", BOARDS)
def test_a_full_table_fits_every_phone_and_can_be_read_out(browser, data_folder, shape):
    rules = GAMES["declare"].changed(
        layout=BOARDS[shape], lines=(tuple("abcde"), tuple("fghij")), hole_cards=MAX_HOLE_CARDS
    )
    with closing(Windowless(data_folder)) as party:
        [due] = [each for each in party.start(NAMES, rules) if each.commands()]
        phone, fetched = in_place_of(due, browser, party), []
        phone.page.on("request", lambda request: fetched.append(request.url))
        phone.page.goto(party.night.url)
        phone.wait_for("Your turn")

        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            if folder := os.environ.get("PHONE_PICTURES"):
                phone.page.screenshot(path=Path(folder) / f"{shape}-{width}.png")
            felt = phone.page.locator(".felt").bounding_box()
            assert (phone.overflow(), felt["y"] + felt["height"] <= height) == ([0, 0, 0], True), width

        read_out = phone.page.locator("main").aria_snapshot()
        assert len(CARD.findall(read_out)) == len(rules.places) + rules.hole_cards
        assert not re.search(r"- (button|img|radio|slider|switch|textbox)$", read_out, re.MULTILINE)
        assert phone.page.get_by_role("status").inner_text().startswith("Your turn")
        assert {urlsplit(url).path for url in fetched if url.startswith("http")} <= set(page_files())
        code = next(each["code"] for each in due.screen["hole"]["cards"] if each["code"][1] in "cd")
        assert phone.page.evaluate(HOLDS_PICTURE, f"cards-four-color/{code}")
        assert phone.faults == []
        phone.page.context.close()


@pytest.mark.slow
def test_taps_made_while_the_answer_is_on_its_way_are_not_sent(browser, data_folder):
    with closing(Windowless(data_folder)) as party:
        [due] = [each for each in party.start() if each.commands()]
        phone = in_place_of(due, browser, party)
        phone.page.add_init_script(KEEPS_WHAT_IS_SENT)
        phone.page.goto(party.night.url)
        phone.wait_for("Your turn")

        def taps_sent():
            phone.page.get_by_role("button", name="Check").click()
            return sum('"Act"' in each for each in phone.page.evaluate("sent"))

        phone.page.wait_for_timeout(400)  # a button that has only just come ignores a tap
        assert [taps_sent(), taps_sent()] == [1, 1]
        phone.wait_for("’s turn")
        phone.page.context.close()
