from datetime import date, timedelta

import pytest

from tests.game.play.dailies import quick_par


class Today(date):
    @classmethod
    def today(cls):
        return date(2026, 12, 2)


@pytest.fixture(autouse=True)
def the_second_of_december(monkeypatch):
    monkeypatch.setattr("game.lab.daily.play_for_par", quick_par)
    monkeypatch.setattr("game.lab.daily.date", Today)


def test_a_past_day_has_its_cards(lab):
    found = lab.json("daily", "--date", "2026-12-01")
    first = found["hands"][0]
    assert (found["game"], len(found["hands"])) == ("iron-cross-wild", 10)
    assert (first["holes"][first["you"] - 1], first["cross"]) == ("2c Qc Js Tc", "9c 2d 5s Kh Kd")
    assert [hand["par"] for hand in found["hands"]] == [
        hand.net / 100 for hand in quick_par(date(2026, 12, 1))
    ]
    assert "2c Qc Js Tc" in lab.text("daily", "--date", "yesterday")


@pytest.mark.parametrize("later", [0, 1])
def test_today_and_later_give_no_card_away(lab, later):
    day = Today.today() + timedelta(later)
    assert {key for hand in lab.json("daily", "--date", day)["hands"] for key in hand} == {"par"}
    assert "Your cards" not in lab.text("daily", "--date", day)


@pytest.mark.parametrize("typed", [" 2026-12-1 ", "2026/12/01", "2026.12.01", "20261201", "Yesterday"])
def test_a_date_as_people_type_it(lab, typed):
    assert lab.json("daily", "--date", typed)["date"] == "2026-12-01"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("12/01/2026", "year, month and day"), ("", "not a date"), ("2026-02-30", "calendar has no")],
)
def test_an_unclear_date_is_refused(lab, typed, cause):
    assert cause in lab.refusal("daily", "--date", typed)
