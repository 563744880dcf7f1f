import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.errors import InputError
from game.names import parse_name, visible_text


@pytest.mark.parametrize("name", ["Sal", "O'Neil", "<img src=x>", "=1+1", "[red]Kit", "Жанна", "x" * 20])
def test_a_name_stays_text(name):
    assert parse_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Big \t Sal\r\n", "Big Sal"),
        ("\ufeffS\u200ba\x00l\ufe0f\ud800", "Sal"),
        ("\x1b[2J\u202eKit", "[2JKit"),
        ("e\u0301" * 20, "é" * 20),
        ("Zoe\u200b\u0308", "Zoë"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert parse_name(typed) == name


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "\ufe0f", "\u0301", "\u0301 \u0301"])
def test_an_invisible_name_is_refused(typed):
    with pytest.raises(InputError, match="visible"):
        parse_name(typed)


def test_a_long_name_is_refused():
    with pytest.raises(InputError, match="at most 20 characters; this one has 21"):
        parse_name("x" * 21)


@given(st.text(st.characters()))
@example("e\x00\u0301")
def test_visible_text_is_printable_and_stays_as_it_is(text):
    visible = visible_text(text)
    assert visible.isprintable()
    assert visible_text(visible) == visible


@pytest.mark.parametrize("name", ["علی\u200cپور", "ශ්\u200dරී"])
def test_a_joiner_stays_inside_a_name_and_nowhere_else(name):
    assert parse_name(f"\u200d{name}\u200c \u200d") == name
