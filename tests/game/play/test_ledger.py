import csv
import random
from collections import Counter

import pytest

from game.errors import InputError
from game.play.ledger_words import evening_text, export_ledger
from game.play.season import careers
from game.records.payments import Status
from game.records.tables import TableKind
from tests.game.play.nights import close_night
from tests.game.play.playing import play


def payments(evening):
    return [(each.payer.name, each.payee.name, each.amount / 100, each.status) for each in evening.payments]


def test_a_played_table_joins_the_ledger_when_it_closes(club):
    table = club.start_home(club.next_plan(TableKind.GAME_NIGHT))
    play(table, 2)
    assert club.ledger.evenings() == []
    club.close_table(TableKind.GAME_NIGHT)
    club.start_home(club.next_plan(TableKind.GAME_NIGHT))
    club.close_table(TableKind.GAME_NIGHT)
    [evening] = club.ledger.evenings()
    assert (evening.results, evening.games, evening.hands) == (table.evening.results(), ("Iron Cross",), 2)
    assert evening.began is not None


def test_tables_within_six_hours_settle_together_unless_the_host_splits_them(club):
    close_night(club, 0, {"Ada": 10, "Ben": -10})
    close_night(club, 7, {"Ben": 10, "Cy": -10})
    close_night(club, 14.01, {"Ada": -1, "Cy": 1})
    first, _ = club.ledger.evenings()
    assert payments(first) == [("Cy", "Ada", 10, "open")]
    assert [(each.player.name, each.place, each.paid_in) for each in first.results] == [
        ("Ada", 1, 200_00),
        ("Ben", 2, 400_00),
        ("Cy", 3, 200_00),
    ]
    club.ledger.mark(first, first.payments, Status.PAID)
    paid = club.ledger.evenings()[0]
    with pytest.raises(InputError, match="Untick"):
        club.ledger.split(paid, 1)
    club.ledger.mark(paid, paid.payments, Status.OPEN)
    club.ledger.split(first, 1)
    assert [payments(each)[0][:2] for each in club.ledger.evenings()] == [
        ("Ben", "Ada"),
        ("Cy", "Ben"),
        ("Ada", "Cy"),
    ]
    club.ledger.rejoin(club.ledger.evenings()[1])
    assert club.ledger.evenings()[0] == first


def test_only_people_pay_and_the_text_says_why(club):
    close_night(club, 0, {"Ada": 30, "Ben": -10, "Robot": -20})
    evening = club.ledger.latest()
    club.ledger.mark(evening, evening.payments, Status.PAID)
    assert evening_text(club.ledger.latest()).splitlines()[1:] == [
        "Iron Cross · 12 hands",
        "",
        "Ada: +$30.00 (in $200.00, out $230.00)",
        "Ben: −$10.00 (in $200.00, out $190.00)",
        "Robot (bot): −$20.00 (in $200.00, out $180.00)",
        "",
        "Bots neither pay nor are paid, so each person settles their net less the people’s average, +$10.00.",
        "Ben pays Ada $20.00 (paid)",
    ]


def test_a_payment_stands_when_another_table_follows(club):
    close_night(club, 0, {"Ada": 10, "Ben": -10})
    club.ledger.mark(evening := club.ledger.latest(), evening.payments, Status.PAID)
    close_night(club, 2, {"Ada": -4, "Ben": 4})
    assert payments(club.ledger.latest()) == [("Ben", "Ada", 10, "paid"), ("Ada", "Ben", 4, "open")]


def test_what_is_carried_forward_settles_with_the_next_evening_whoever_comes(club):
    close_night(club, 0, {"Ada": 10, "Ben": -10})
    club.ledger.mark(evening := club.ledger.latest(), evening.payments, Status.CARRIED)
    close_night(club, 168, {"Ada": -10, "Cy": 10})
    assert list(map(payments, club.ledger.evenings())) == [
        [("Ben", "Ada", 10, "carried")],
        [("Ben", "Cy", 10, "open")],
    ]
    season = careers([each.results for each in club.ledger.evenings()])
    assert [(each.player.name, each.places, each.running) for each in season] == [
        ("Cy", (1,), (0, 0, 10_00)),
        ("Ada", (1, 2), (0, 10_00, 0)),
        ("Ben", (2,), (0, -10_00, -10_00)),
    ]


def test_whatever_the_host_does_every_person_is_settled_exactly(club):
    rng, ledger, hours = random.Random(1), club.ledger, 0
    for _ in range(12):
        names = ["Ada", "Ben", *rng.sample(["Cy", "Di", "Ed", "Flo", "Robot"], 3)]
        nets = [rng.randrange(-20, 20) * 2.5 for _ in names[1:]]
        close_night(
            club, hours := hours + rng.choice((2, 100)), dict(zip(names, [*nets, -sum(nets)], strict=True))
        )
        for _ in range(3):
            at = rng.randrange(len(ledger.evenings()))
            evening = ledger.evenings()[at]
            for payment in rng.sample(evening.payments, min(1, len(evening.payments))):
                ledger.mark(evening, [payment], rng.choice(list(Status)))
                if not payment.marked:
                    assert [each[:3] for each in payments(ledger.evenings()[at])] == [
                        each[:3] for each in payments(evening)
                    ]
        owed, (*_, last) = Counter(), ledger.evenings()
        for evening in ledger.evenings():
            owed.update(evening.shares)
            for each in evening.payments:
                if each.status is not Status.CARRIED or evening == last:
                    owed.update({each.payer.id: each.amount, each.payee.id: -each.amount})
        assert not any(owed.values())
        assert "Robot" not in owed


def test_an_export_keeps_names_as_text(club, tmp_path):
    close_night(club, 0, {"=Zoë": 2.5, "@Al": -2.5})
    export_ledger(club.ledger.evenings(), tmp_path / "ledger.csv")
    with (tmp_path / "ledger.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["player"], row["net"], row["to"], row["amount"]) for row in csv.DictReader(file)]
    assert rows == [("'=Zoë", "2.50", "", ""), ("'@Al", "-2.50", "", ""), ("'@Al", "", "'=Zoë", "2.50")]
