"""What the lab says of one profile in the saved folder."""

import csv
from pathlib import Path


def history_of(name, lab):
    folder = Path(name.encode().hex())
    totals = lab("history", "--profile", name, "--csv", "hands.csv", "--export", folder)
    with Path("hands.csv").open(encoding="utf-8-sig", newline="") as file:
        # The time of a hand is local, so it differs from one machine to the next.
        rows = [row | {"ended": ""} for row in csv.DictReader(file)]
    results = sorted(lab("replay", path)["results"] for path in folder.iterdir())
    return {"totals": totals, "rows": rows, "replayed": results}
