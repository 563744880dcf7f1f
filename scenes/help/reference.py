"""The pages to look things up in: terms and keys."""

from collections.abc import Sequence

from pygame import FRect

from scenes.help.page import Page, thirds
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_key_cap
from scenes.stage.shortcuts import CROSS_PICKS, PEEKS, Key, Shortcut
from scenes.widgets.glossary import GLOSSARY
from scenes.widgets.layout import Column, Part, Row, grid
from scenes.widgets.parts import Paragraph, Text

_Line = Shortcut | tuple[Sequence[Key], str]  # several keys, or a fixed one, have words of their own
_KEYS: dict[str, Sequence[_Line]] = {
    "At the home table": (
        Shortcut.FOLD,
        Shortcut.CALL,
        Shortcut.RAISE,
        ((Shortcut.BET_LESS, Shortcut.BET_MORE), "A smaller or larger bet"),
        ((Shortcut.NEXT_SIZE, Shortcut.TYPE_AMOUNT), "The next size, or type one"),
        ((Shortcut.HIGH, Shortcut.LOW, Shortcut.BOTH), "Declare high, low or both"),
        Shortcut.ACT_AHEAD,
        Shortcut.GO_ON,
        ([*CROSS_PICKS.values()], "As dealer, pick a card"),
        Shortcut.SORT,
        Shortcut.HINT,
        Shortcut.LOG,
        Shortcut.REPLAY,
        ((Shortcut.LINES, Shortcut.TABLE), "Other lines; seats and stakes"),
        Shortcut.SHOW,
        Shortcut.SEE_REST,
        Shortcut.SIT_OUT,
        ([*PEEKS.values()][:3], "Game night: your plate’s key peeks"),
        ([Shortcut.TAKE_BACK], "Game night: take back a move"),
    ),
    "At the casino table": (
        ((Shortcut.BET_1X, Shortcut.BET_2X, Shortcut.BET_3X), "Bet one, two or three antes"),
        Shortcut.CASINO_FOLD,
        Shortcut.GO_ON,
        Shortcut.ADD_ANTE,
        Shortcut.ADD_BONUS,
        Shortcut.CHANGE_BET,
        Shortcut.CLEAR_BETS,
        Shortcut.HINT,
        Shortcut.REPLAY,
    ),
    "In History": (
        (["Enter"], "Replay the chosen hand"),
        Shortcut.RETRY,
        Shortcut.FILTER,
        Shortcut.LEAKS,
        Shortcut.PEOPLE,
        Shortcut.OPEN_HAND,
        Shortcut.EXPORT,
    ),
    "Getting around": (
        (["Tab"], "Next control; Shift goes back"),
        (["Arrows"], "Move between controls"),
        (["Enter"], "Press the outlined control"),
        (["Esc"], "Back, or pause"),
        Shortcut.HELP,
        Shortcut.FULL_SCREEN,
        Shortcut.MUTE,
    ),
    "In a replay": (
        Shortcut.PLAY,
        (["← →"], "Step back or forward"),
        (["1–7"], "Jump to a round"),
        ((Shortcut.PREVIOUS, Shortcut.NEXT), "Previous or next hand"),
        Shortcut.TURN_CARDS,
        Shortcut.RETRY,
        Shortcut.EXPORT,
    ),
}
_COLUMNS = ("At the home table",), ("At the casino table", "In History"), ("Getting around", "In a replay")


class _Caps(Part):
    """Several keys on one cap, which pushes their meaning aside if they are long."""

    def __init__(self, keys: Sequence[Key]) -> None:
        self._keys = keys

    def own_width(self, canvas: Canvas) -> float:
        return max(74, canvas.measure(self._words(canvas), fonts.bold(15)) + 8)

    def paint(self, canvas: Canvas, area: FRect) -> None:
        draw_key_cap(canvas, self._words(canvas), area.center, palette.MONEY, fit=area.w + 16)

    def _words(self, canvas: Canvas) -> str:
        return " ".join(dict.fromkeys(canvas.settings.keymap[each] for each in self._keys))


def _keys() -> Part:
    def key(line: _Line) -> Part:
        keys, meaning = ([line], line.title) if isinstance(line, Shortcut) else line
        return Row(_Caps(keys), Text(meaning, fonts.regular(19), palette.SECONDARY))

    def group(heading: str) -> Part:
        return Column(Text(heading, fonts.serif(23)), *map(key, _KEYS[heading]), gap=6)

    return thirds(*(Column(*map(group, headings), gap=24) for headings in _COLUMNS))


def _terms_page(terms: Sequence[str]) -> Page:
    def cell(term: str) -> Part:
        meaning = Paragraph(GLOSSARY[term], fonts.NOTE, palette.SECONDARY)
        return Column(Text(term.capitalize(), fonts.bold(18)), meaning, gap=0)

    def body() -> Part:
        down = -(-len(terms) // 3)
        columns = (
            grid(map(cell, terms[first : first + down]), 1, 6, down) for first in range(0, len(terms), down)
        )
        return thirds(*columns)

    lead = "Rest the pointer on any of these words, on any screen, and it explains itself."
    return Page(f"Terms, {terms[0][0].upper()} to {terms[-1][0].upper()}", lead, body)


_ON_A_PAGE = -(-len(GLOSSARY) // 3)
TERMS = [_terms_page(sorted(GLOSSARY)[at : at + _ON_A_PAGE]) for at in range(0, len(GLOSSARY), _ON_A_PAGE)]
KEYS = Page(
    "Keys",
    "Everything works without a mouse. Any key or click finishes an animation. Change keys in Settings.",
    _keys,
)
