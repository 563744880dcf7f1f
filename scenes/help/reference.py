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
        ("O", "Seats, stakes and games"),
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
        ("B", "Add a chip to the bonus"),
        ("B", "After a hand: change the bet"),
        ("Del", "Clear the bets"),
        ("H", "Hint from the coach"),
        ("P", "Replay the last hand"),
    ),
    "In History": (
        ("Enter", "Replay the chosen hand"),
        ("R", "Retry its mistake"),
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


def _draw_keys(canvas: Canvas) -> None:
    for area, headings in zip(THIRDS, _COLUMNS, strict=True):
        y, left = area.top + 10, area.left + 88
        for heading in headings:
            canvas.text(heading, (area.left, y), fonts.serif(23))
            for keys, meaning in _KEYS[heading]:
                y += 38
                draw_key_cap(canvas, keys, (area.left + 36, y), palette.MONEY)
                canvas.text(meaning, (left, y), fonts.regular(19), palette.SECONDARY, fit=area.right - left)
            y += 56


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
