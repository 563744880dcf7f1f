"""The pages to look things up in: terms and keys."""

from scenes.help.page import THIRDS, Page
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_key_cap
from scenes.widgets.glossary import GLOSSARY

_KEYS = {
    "At the home table": (
        ("F", "Fold"),
        ("C", "Check or call"),
        ("R", "Bet or raise"),
        ("E", "Check or fold, ahead of your turn"),
        ("Space", "Next hand"),
        ("T R B L", "As dealer, pick a card"),
        ("S", "Sort your hole cards"),
        ("H", "Hint from the coach"),
        ("L", "Hand log"),
        ("P", "Replay the last hand"),
        ("O", "Seats"),
        ("V", "Show the cards you won with"),
        ("X", "Out of chips: sit out or leave"),
        ("1–8", "Game night: your plate’s key peeks"),
        ("Del", "Game night: take back a move"),
    ),
    "At the casino table": (
        ("1 2 3", "Bet that many antes"),
        ("F", "Fold"),
        ("Space", "Deal"),
        ("A", "Add a chip to the antes"),
        ("B", "Change the bet; add to the bonus"),
        ("Del", "Clear the bets"),
        ("H", "Hint from the coach"),
        ("P", "Replay the last hand"),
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
}


def _draw_keys(canvas: Canvas) -> None:
    for area, (heading, entries) in zip(THIRDS, _KEYS.items(), strict=True):
        canvas.text(heading, (area.left, area.top + 16), fonts.serif(23))
        for index, (keys, meaning) in enumerate(entries):
            y, left = area.top + 62 + 40 * index, area.left + 88
            draw_key_cap(canvas, keys, (area.left + 36, y), palette.MONEY)
            canvas.text(meaning, (left, y), fonts.regular(19), palette.SECONDARY, fit=area.right - left)


def _draw_terms(canvas: Canvas) -> None:
    rows = -(-len(GLOSSARY) // len(THIRDS))
    for index, (term, meaning) in enumerate(sorted(GLOSSARY.items())):
        area = THIRDS[index // rows]
        y, height = area.top + 8 + index % rows * area.h / rows, area.h / rows - 30
        canvas.text(term.capitalize(), (area.left, y), fonts.bold(18))
        canvas.paragraph(meaning, (area.left, y + 23), area.w, fonts.NOTE, palette.SECONDARY, height=height)


TERMS = Page(
    "Terms", "A term with a dotted underline explains itself when you point at it or Tab to it.", _draw_terms
)
KEYS = Page("Keys", "Everything works without a mouse. Any key or click finishes an animation.", _draw_keys)
