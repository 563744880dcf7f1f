import shutil
from pathlib import Path


def test_without_a_save_there_are_no_evenings(lab):
    assert lab.json("ledger") == {"evenings": []}
    assert "No game night" in lab.text("ledger")


def test_an_evening_of_the_first_release_has_the_nets_that_it_had(lab, data_folder):
    data_folder.mkdir()
    shutil.copyfile(Path(__file__).parents[2] / "saves" / "schema-1.db", data_folder / "ironcross.db")
    [evening] = lab.json("ledger")["evenings"]
    assert (evening["date"][:9], evening["games"]) == ("2026-12-2", ["Iron Cross"])
    assert [(each["name"], each["bot"], each["net"]) for each in evening["players"]] == [
        ("Walter", True, 99.5),
        ("Priya", True, -1),
        ("Zoë", False, -17.5),
        ("Al", False, -81),
    ]
    assert evening["payments"] == [{"from": "Al", "to": "Zoë", "amount": 31.75, "status": "open"}]
    assert "Al pays Zoë $31.75" in lab.text("ledger")
