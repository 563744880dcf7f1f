"""The pages to look things up in: terms and keys."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby

from scenes.help.page import Page, thirds
from scenes.stage import fonts, palette
from scenes.stage.chrome import draw_key_cap
from scenes.widgets.form import Form
from scenes.widgets.glossary import GLOSSARY
from scenes.widgets.layout import Column, Drawn, Part, Row, grid
from scenes.widgets.parts import Paragraph, Text

_KEYS = {
    "At the home table": (
        ("F", "Fold"),
        ("C", "Check or call"),
        ("R", "Bet or raise"),
        ("− + W T", "Size a bet"),
        ("U D B", "Declare high, low or both"),
        ("E", "Check or fold, ahead of your turn"),
        ("Space", "Next hand"),
        ("T R B L", "As dealer, pick a card"),
        ("S", "Sort your hole cards"),
        ("H", "Hint from the coach"),
        ("L", "Hand log"),
        ("P", "Replay the last hand"),
        ("O", "Other lines; seats and stakes"),
        ("V", "Show the cards you won with"),
        ("W", "See what would have come"),
        ("X", "Out of chips: sit out or leave"),
        ("0–9", "Game night: your plate’s key peeks"),
        ("Del", "Game night: take back a move"),
    ),
    "At the casino table": (
        ("1 2 3", "Bet that many antes"),
        ("F", "Fold"),
        ("Space", "Deal"),
        ("A", "Add a chip to the antes"),
        ("B", "Add a chip to the bonus"),
        ("B", "After a hand: change the bet"),
        ("Del", "Clear the bets"),
        ("H", "Hint from the coach"),
        ("P", "Replay the last hand"),
    ),
    "In History": (
        ("Enter", "Replay the chosen hand"),
        ("R", "Retry its mistake"),
        ("F", "Filter, or count in bets"),
        ("L", "Leaks"),
        ("P", "Other people"),
        ("O", "Open a hand file"),
        ("E", "Export as CSV"),
    ),
    "Getting around": (
        ("Tab", "Next control; Shift goes back"),
        ("Arrows", "Move between controls"),
        ("Enter", "Press the outlined control"),
        ("Esc", "Back, or pause"),
        ("F1", "Help"),
        ("F11", "Full screen"),
        ("M", "Mute"),
    ),
    "In a replay": (
        ("Space", "Play or pause"),
        ("← →", "Step back or forward"),
        ("1–7", "Jump to a round"),
        ("P N", "Previous or next hand"),
        ("C", "Turn the bots’ cards"),
        ("R", "Retry the mistake"),
        ("E", "Export the hand"),
    ),
}
_COLUMNS = ("At the home table",), ("At the casino table", "In History"), ("Getting around", "In a replay")


def _keys(form: Form) -> Part:
    def key(keys: str, meaning: str) -> Part:
        cap = Drawn(lambda canvas, area: draw_key_cap(canvas, keys, area.center, palette.MONEY)).wide(74)
        return Row(cap, Text(meaning, fonts.regular(19), palette.SECONDARY))

    def group(heading: str) -> Part:
        return Column(Text(heading, fonts.serif(23)), *(key(*each) for each in _KEYS[heading]), gap=7)

    return thirds(*(Column(*map(group, headings), gap=24) for headings in _COLUMNS))


def _terms_page(terms: Sequence[str]) -> Page:
    def cell(term: str) -> Part:
        meaning = Paragraph(GLOSSARY[term], fonts.NOTE, palette.SECONDARY)
        return Column(Text(term.capitalize(), fonts.bold(18)), meaning, gap=0)

    def body(form: Form) -> Part:
        down = -(-len(terms) // 3)
        columns = (
            grid(map(cell, terms[first : first + down]), 1, 6, down) for first in range(0, len(terms), down)
        )
        return thirds(*columns)

    lead = "Rest the pointer on any of these words, on any screen, and it explains itself."
    return Page(f"Terms, {terms[0][0].upper()} to {terms[-1][0].upper()}", lead, body)


TERMS = [_terms_page(list(terms)) for _, terms in groupby(sorted(GLOSSARY), lambda term: bisect("gr", term))]
KEYS = Page("Keys", "Everything works without a mouse. Any key or click finishes an animation.", _keys)
