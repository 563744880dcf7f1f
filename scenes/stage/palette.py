"""The colors of the card room. A color is `#RRGGBB` or `#RRGGBBAA`."""

from functools import lru_cache

from game.cards import SUITS
from game.cross import Line

TEXT, SECONDARY, FOLDED, WHITE, BLACK = "#F7F1E3", "#B4AC9B", "#989082", "#FFFFFF", "#000000"
ON_BRASS = "#241A08"
ON_FELT = "#D5E6DC"
BRASS, MONEY, DARK_BRASS = "#E3B95F", "#F6DC9A", "#A87C32"
GOOD, BAD, LOSS_BAR = "#62D39A", "#EE8177", "#B5605A"
PAR = "#C9B3F0"
BONUS, WILD = "#DDBDF2", "#7A3FC4"
FOLD, CALL, RAISE, CHECK, PLAIN = "#9B2F35", "#186F48", "#E3B45A", "#3D5A78", "#4A423B"
PAPER, INK, RED_INK, CARD_BACK = "#FFFEFA", "#181B24", "#C4202F", "#7C1B2A"
BLUE_INK, GREEN_INK = "#1763C6", "#147A42"
PANEL_TOP, PANEL_BOTTOM, WELL = "#26221F", "#171514", "#100F0E"
ACROSS, DOWN = "#7FCDF2", "#F5C663"
LINES = {Line.ACROSS: ACROSS, Line.DOWN: DOWN}
HIGH, LOW, BOTH = "#FFA684", "#C8BCFF", "#FBF3DF"

ROOM = ("#46291E", "#281812", "#110B09")
GREEN_FELT = ("#25845D", "#186446", "#0D3D2B")
BLUE_FELT = ("#25638F", "#194870", "#0D2642")
FELTS = {  # by room of the Circuit
    "kitchen": ("#43853A", "#2F662B", "#183A18"),
    "church-hall": ("#5E4690", "#45326F", "#251A42"),
    "firehouse": ("#93363A", "#70252A", "#3F1217"),
    "lake-cabin": ("#1F7F7A", "#155F5D", "#0A3738"),
    "sleeper-car": ("#2C6199", "#1F4775", "#0F2545"),
    "riverboat": ("#5C7136", "#435427", "#242F14"),
    "grand-hotel": ("#86305A", "#642143", "#391026"),
    "penthouse": ("#4A556B", "#353D50", "#1B202C"),
}


@lru_cache(256)
def faded(color: str, opacity: float) -> str:
    return f"{color[:7]}{round(255 * opacity):02X}"


@lru_cache(256)
def mixed(color: str, other: str, share: float) -> str:
    """`color`, moved `share` of the way to `other`."""
    pairs = zip(bytes.fromhex(color[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * share) for mine, theirs in pairs).hex()


def panel_on(felt: str) -> str:
    """The fill of a label that lies on a room's felt."""
    return faded(mixed(FELTS.get(felt, GREEN_FELT)[-1], BLACK, 0.45), 0.95)


def of_suit(suit: str, four_color: bool) -> str:
    inks = (GREEN_INK, BLUE_INK, RED_INK, INK) if four_color else (INK, RED_INK, RED_INK, INK)
    return inks[SUITS.index(suit)]


def of_line(name: str) -> str:
    """Across and Down keep their colors everywhere. Any other line is in the color of money."""
    return {"across": ACROSS, "down": DOWN}.get(name, MONEY)


def of_result(cents: int) -> str:
    return GOOD if cents > 0 else BAD if cents < 0 else TEXT
