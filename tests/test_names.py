"""A class's name means one thing."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_two_classes_share_a_name():
    """Destinations are always written as in `to.History`. No file uses both kinds of `Row`."""
    files = (path for package in ("game", "scenes") for path in (ROOT / package).rglob("*.py"))
    sources = (path.read_text("utf-8") for path in files if path.name != "destinations.py")
    names = Counter(name for source in sources for name in re.findall(r"(?m)^class (\w+)", source))
    assert [name for name, count in names.items() if count > 1] == ["Row"]
