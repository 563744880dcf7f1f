"""What has a fixed place on the home table, and where the rest would like to lie, in design units."""

from typing import NamedTuple

from pygame import FRect

from scenes.stage import palette
from scenes.stage.canvas import Point, around
from scenes.stage.cards import ASPECT
from scenes.stage.room import Light, TableShape

CENTER = (800, 366)
TABLE = TableShape((800, 396), 1408, 660, Light(CENTER, (720, 440), palette.GREEN_FELT))
OWN_HAND_LABELS = FRect(520, 805, 156, 64), FRect(918, 805, 156, 64)
LINES_BUTTON, SORT_BUTTON = FRect(520, 816, 106, 40), FRect(970, 816, 106, 40)
RIGHT_BUTTON = FRect(1376, 686, 200, 40)
NAMED_BUTTON, OWNER_LABEL = FRect(1306, 686, 270, 40), FRect(1088, 682, 206, 48)
SIZER, NARROW_TRACKER = FRect(1090, 732, 486, 58), FRect(236, 690, 274, 40)
BANNER, CELEBRATION = (800, 668), (800, 590)
BOTTOM, TOP = 0, 4  # positions

FAN_WIDTH, SPREAD_WIDTH = 42, 36
WAGER_CHIP, NARROW_WAGER_CHIP, POT_CHIP = 42, 34, 50


class Spot(NamedTuple):
    """One chair's share of the table. All but its plate give way to a large board."""

    plate: Point
    wager: Point
    label_side: int  # of the wager: -1 left, 1 right
    button: Point
    shown: Point  # the center of its cards and their label at a showdown
    token_side: int = 1  # of the plate

    def fan(self, index: int, count: int) -> tuple[Point, float]:
        """Where a face-down hole card is tucked behind the plate, and its angle."""
        offset = index - (count - 1) / 2
        return (self.plate[0] + 28 + 21 * offset, self.plate[1] - 42 + 1.2 * offset**2), -7 * offset

    def spread(self, index: int, count: int) -> Point:
        """Where a hole card lies when it is looked at without being shown down."""
        return self.plate[0] + 30 + (SPREAD_WIDTH + 2) * (index - (count - 1) / 2), self.plate[1] - 51

    @property
    def token(self) -> Point:
        return self.plate[0] + (128 if self.token_side > 0 else -140), self.plate[1]

    @property
    def plate_areas(self) -> list[FRect]:
        """The plate with its avatar, and its tag."""
        x, y = self.plate
        return [FRect(x - 109, y - 37, 213, 74), around((x + 24, y + 40), 150, 26)]

    @property
    def fan_area(self) -> FRect:
        return around((self.plate[0] + 28, self.plate[1] - 54), 144, 44)

    @property
    def spread_area(self) -> FRect:
        return around(self.spread(0, 1), 5 * (SPREAD_WIDTH + 2), SPREAD_WIDTH * ASPECT)

    @property
    def token_area(self) -> FRect:
        return around(self.token, 68, 74)


SPOTS = (
    Spot((800, 836), (490, 632), -1, (652, 846), (800, 692)),
    Spot((338, 626), (436, 506), -1, (474, 616), (322, 528)),
    Spot((136, 392), (290, 398), 1, (280, 466), (386, 390)),
    Spot((338, 150), (404, 256), -1, (476, 226), (340, 265)),
    Spot((800, 78), (906, 222), 1, (946, 138), (996, 183)),
    Spot((1262, 150), (1196, 256), 1, (1124, 226), (1260, 265)),
    Spot((1464, 392), (1310, 398), -1, (1320, 466), (1214, 390), token_side=-1),
    Spot((1262, 626), (1164, 506), 1, (1122, 616), (1278, 528)),
)


def own_card(index: int, count: int) -> tuple[Point, float]:
    """Where one of the player's own large cards lies, and its width."""
    width, apart = (124, 136) if count < 5 else (102, 114)
    return (800 + apart * (index - (count - 1) / 2), 706), width


def own_cards_area(count: int) -> FRect:
    """All that they cover, raised and tagged."""
    (left, y), width = own_card(0, count)
    top = y - width * ASPECT / 2 - 23
    return FRect(left - width / 2, top, 2 * (800 - left) + width, 800 - top)
