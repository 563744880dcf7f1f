import pygame

from tests.game.play.nights import close_night


def test_an_empty_ledger_says_so(game):
    game.click("Ledger")
    game.press("down", "enter", "c", "e")
    assert "No game night has ended yet." in game.texts()


def test_a_host_ticks_off_carries_splits_and_copies(game):
    close_night(game.club, 0, {"Ada": 30, "Ben": -10, "Cy": -20})
    close_night(game.club, 168, {"Ada": -5, "Ben": 8, "Robot": -3})
    close_night(game.club, 170, {"Ada": -1, "Ben": 1})
    game.click("Ledger")
    assert {"BOT", "SETTLES", "$7.50"} <= set(game.texts())
    assert "less the people’s average" in " ".join(game.texts())
    game.press("down")
    game.click("Cy pays Ada")
    game.click("Carry forward")
    assert {"Ada · paid", "Ada · carried forward"} <= set(game.texts())
    game.press("c")
    assert pygame.scrap.get_text().splitlines()[-2:] == [
        "Cy pays Ada $20.00 (paid)",
        "Ben pays Ada $10.00 (carried forward)",
    ]
    game.click_at(game.control("List of evenings").row_area(0).center)
    assert "$2.50" in game.texts()
    game.click("Split off from here")
    assert len(game.club.ledger.evenings()) == 3
    game.click("Join the evening before")
    game.click("All paid")
    assert "Ada · paid" in game.texts()
    game.click("Season")
    assert {"Season 2026", "+$24.00", "2 evenings · 1 win"} <= set(game.texts())
    assert "Robot" not in game.texts()
