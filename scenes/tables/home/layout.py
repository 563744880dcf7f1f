"""Where everything lies on the home table, in design units."""

from typing import NamedTuple

from pygame import FRect

from scenes.stage import palette
from scenes.stage.canvas import Point, around
from scenes.stage.room import Light, Table

CROSS = (800, 366)
TABLE = Table((800, 396), 1408, 660, Light(CROSS, (720, 440), palette.GREEN_FELT))
POT, POT_AT_SHOWDOWN = (497, 344), (582, 392)
ACROSS_LABEL, DOWN_LABEL = FRect(511, 468, 214, 104), FRect(875, 468, 214, 104)
POT_PANELS = FRect(457, 462, 268, 112), FRect(875, 462, 268, 112)
TITLED_PANEL = 50  # a pot's panel that is any lower has room for one line only
OWN_HAND_LABEL = FRect(918, 805, 158, 64)
SORT_BUTTON = FRect(926, 816, 112, 40)
RIGHT_BUTTON = FRect(1376, 686, 200, 40)
NAMED_BUTTON, OWNER_LABEL = FRect(1306, 686, 270, 40), FRect(1088, 682, 206, 48)
BANNER, CELEBRATION = (800, 668), (800, 590)
RULE_PILLS = (732, 146), (732, 184)  # their right ends

FAN_WIDTH, SPREAD_WIDTH, SHOWN_WIDTH = 42, 36, 52
WAGER_CHIP, POT_CHIP = 44, 50
_SHOWN_GAP, _SHOWN_LABEL_HEIGHT = 3, 32


class Spot(NamedTuple):
    """One chair's share of the table."""

    plate: Point
    wager: Point
    label_side: int  # of the wager: -1 left, 1 right
    button: Point
    shown: Point  # the center of its cards and their label at a showdown
    label_reach: float = 999  # from the wager; a label that would reach further stands above the chips

    def fan(self, index: int, count: int) -> tuple[Point, float]:
        """Where a face-down hole card is tucked behind the plate, and its angle."""
        offset = index - (count - 1) / 2
        return (self.plate[0] + 28 + 21 * offset, self.plate[1] - 42 + 1.2 * offset**2), -7 * offset

    def spread(self, index: int, count: int) -> Point:
        """Where a hole card lies when it is looked at without being shown down."""
        return self.plate[0] + 30 + (SPREAD_WIDTH + 2) * (index - (count - 1) / 2), self.plate[1] - 51

    def shown_card(self, index: int, count: int) -> Point:
        return self.shown[0] + (SHOWN_WIDTH + _SHOWN_GAP) * (index - (count - 1) / 2), self.shown[1] - 18

    @property
    def shown_area(self) -> FRect:
        return around(self.shown, 5 * SHOWN_WIDTH + 4 * _SHOWN_GAP, 110)

    @property
    def shown_label(self) -> FRect:
        area = self.shown_area
        return FRect(area.left, area.bottom - _SHOWN_LABEL_HEIGHT, area.w, _SHOWN_LABEL_HEIGHT)


SPOTS = (
    Spot((800, 836), (486, 706), -1, (652, 846), (800, 692)),
    Spot((338, 626), (436, 520), -1, (474, 616), (314, 528)),
    Spot((136, 392), (298, 398), 1, (280, 452), (386, 390), 100),
    Spot((338, 150), (468, 262), -1, (262, 226), (332, 265)),
    Spot((800, 78), (906, 222), 1, (946, 138), (996, 183)),
    Spot((1262, 150), (1132, 262), 1, (1356, 232), (1272, 265)),
    Spot((1464, 392), (1302, 398), -1, (1320, 452), (1208, 390), 100),
    Spot((1262, 626), (1164, 520), 1, (1122, 616), (1286, 528)),
)


def own_card(index: int, count: int) -> tuple[Point, float]:
    """Where one of the player's own large cards lies, and its width."""
    width, apart = (124, 136) if count == 4 else (102, 114)
    return (800 + apart * (index - (count - 1) / 2), 706), width


def pot_panels(count: int) -> list[FRect]:
    """A panel for each pot. More than two share the two places in rows."""
    rows = -(-count // 2)
    height = (POT_PANELS[0].h - 4 * (rows - 1)) / rows
    places = (divmod(index, rows) for index in range(count))
    return [
        FRect(POT_PANELS[side].left, POT_PANELS[side].top + row * (height + 4), POT_PANELS[side].w, height)
        for side, row in places
    ]
