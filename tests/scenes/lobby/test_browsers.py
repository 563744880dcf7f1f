"""An evening in real Chromium pages, from scanning to settling up."""

import os
import time
from pathlib import Path

import pytest

from game.home import GAMES
from game.home.rules import Limit
from game.play.plan import Options, Plan, default_plan
from scenes.shell import destinations as to
from scenes.stage.preferences import Speed
from tests.scenes.lobby.browsers import PATIENCE, Handset, chromium, scanned, until

NAMES = ("<img src=x onerror=>", "Maya", "Theo")
SIZES = ((390, 844), (320, 568), (740, 360))
# In two rounds each, because every tap takes real time.
SHORT_GAMES = tuple(
    rules.changed(name=name, rounds=(tuple(each for each in rules.places if each != "middle"), ("middle",)))
    for name, rules in (
        ("Quick declare", GAMES["declare"]),
        ("Quick Southern Cross", GAMES["southern-cross"]),
    )
)


def look(phones, moment):
    """Nothing spills or is covered. Set PHONE_PICTURES to a folder to see the pages."""
    for phone, (width, _) in zip(phones, SIZES, strict=True):
        if folder := os.environ.get("PHONE_PICTURES"):
            phone.page.screenshot(path=Path(folder) / f"{moment}-{width}.png")
        assert phone.overflow() == [0, 0, 0], (moment, width)


def take_a_turn(phone, phones, done):
    buttons = phone.buttons()
    if "Choose a side" in buttons:
        phone.page.locator("label.low").click()
        look(phones, f"declare-{phones.index(phone)}")
        phone.tap("Lock in Low")
        done.add("declare")
    elif "bet" not in done and any(each.startswith("Bet $") for each in buttons):
        phone.page.get_by_label("Bet, typed").fill("7,00")
        phone.tap("Bet $7")
        done.add("bet")
    elif staying := [each for each in buttons if each.startswith(("Check", "Call", "All in"))]:
        look(phones, f"turn-{phones.index(phone)}")
        phone.tap(staying[0])
    elif any(each.startswith("Quick") for each in buttons):
        look(phones, "call")
        phone.tap(SHORT_GAMES["declare" in done].name)
        done.add("call")


def cut_off(game, phone):
    """A browser delays a socket for each that has failed, so none is tried until the game answers."""
    night, sockets = game.app.phones, []
    address = night.address
    phone.page.on("websocket", lambda socket: sockets.append(socket))
    night.close()
    phone.page.wait_for_timeout(1000)
    assert not sockets
    night.listen(address)
    game.step()
    until(game, lambda: not night.away)


def play_at_the_screen(game, done):
    if game.offers("Quick"):
        game.click(SHORT_GAMES["declare" in done].name)
    elif game.scene.turn:
        game.wait(0.7)
        game.tap("u" if game.scene.stage.view.declaring else "c")


@pytest.mark.slow
def test_three_pages_a_person_at_the_screen_and_a_bot_play_an_evening(game):
    game.app.change_settings(speed=Speed.INSTANT, four_color=True)
    seats = default_plan([game.club.add_profile("Sam").player], seats=2).players
    stakes = GAMES["iron-cross"].at_stakes(5_00, 2_00, Limit.POT)
    game.app.open(to.Lobby(Plan(stakes, seats, 2_000_00, Options(games=SHORT_GAMES))))
    game.wait(0.5)
    with chromium() as browser:
        phones, done = [Handset(browser, game, size) for size in SIZES], set()
        for phone, name in zip(phones, NAMES, strict=True):
            phone.join(scanned(game), name)
        game.click("Start")
        table = game.app.phones.table
        while True:
            deadline = time.monotonic() + 3 * PATIENCE
            while (
                not (table.snapshot().may.deal_on and table.snapshot().view.awards) or table.snapshot().caller
            ):
                assert time.monotonic() < deadline
                game.wait(0.5)
                play_at_the_screen(game, done)
                for phone in phones:
                    take_a_turn(phone, phones, done)
            for phone in phones:
                phone.wait_for("Next hand")
            look(phones, f"result-{table.hand_number}")
            if done == {"bet", "declare", "call"} and table.hand_number > 1:
                break
            cut_off(game, phones[2])
            phones[1].page.reload()
            phones[1].wait_for("put in")
            phones[0].page.get_by_role("button", name="Menu").click()
            phones[0].page.get_by_role("switch", name="Keep my cards face up").check()
            phones[0].page.get_by_role("button", name="Close").click()
            phones[1].tap("Next hand")
            until(game, lambda: table.snapshot().caller or not table.between_hands)
        game.press("esc")
        game.click("End the evening")
        game.press("y")
        payment = game.club.ledger.latest().payments[0]
        for phone in phones:
            phone.wait_for(f"${payment.amount / 100:,.2f}")
            phone.wait_for("WHO PAYS WHOM")
            assert (phone.faults, phone.page.locator("img[src=x]").count()) == ([], 0)
        assert NAMES[0] in phones[1].text
        look(phones, "end")
        game.wait(1)
        for label in ("Done", "Game Night", "Seats", "Use phones"):
            game.click(label)
        for phone in phones:
            phone.wait_for("You’re in")
