"""Files that are TOML, but not ours."""

import pytest

from game.errors import InputError
from game.records import load_hand, load_rules, open_file
from game.records.typed import as_whole

PHH = 'variant = "NT"\nantes = [0, 0]\nmin_bet = 2\nstarting_stacks = [9, 9]\nactions = ["d dh p1 ????"]\n'


@pytest.fixture
def saved(tmp_path):
    def saved(text):
        (tmp_path / "file.toml").write_text(text, "utf-8")
        return tmp_path / "file.toml"

    return saved


@pytest.mark.parametrize("read", [open_file, load_hand, load_rules])
@pytest.mark.parametrize("text", [PHH, f"[1]\n{PHH}[2]\n{PHH}"], ids=["one", "several"])
def test_a_phh_hand_history_is_named(saved, read, text):
    with pytest.raises(InputError, match="is a PHH hand history"):
        read(saved(text))


@pytest.mark.parametrize("part", ["a.", '"a".', "'#' .\t", '"\\"".'])
@pytest.mark.parametrize("line", ["{}a = 1", "[{}a]", 'x = {{y = """ " """, {}a = 1}}'])
def test_a_deep_key_is_refused_before_it_is_parsed(saved, part, line):
    with pytest.raises(InputError, match="limit of 8 levels"):
        open_file(saved(line.format(part * 200)))


def test_dots_in_names_and_comments_are_no_keys(saved):
    assert (
        load_rules(saved("# a.b.c.d.e.f.g.h.i.j\nname = 'a.b.c.d.e.f.g.h.i.j'")).name == "a.b.c.d.e.f.g.h.i.j"
    )


@pytest.mark.parametrize("typed", ["12,000", "12 000", "12\u202f000", "12'000", "12_000"])
def test_a_count_may_have_separators(typed):
    assert as_whole(typed) == 12_000


def test_a_point_is_not_taken_for_thousands():
    with pytest.raises(InputError, match="write 12,000"):
        as_whole("12.000")
