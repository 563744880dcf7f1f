"""The five shared cards, in their two outlined lines."""

from collections.abc import Collection, Mapping, Sequence

from pygame import FRect

from game.cards import Card
from game.cross import PLACES, Line, Place
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.cards import ASPECT, DEAL_GAP, CardSprite
from scenes.stage.palette import faded
from scenes.stage.shapes import Box
from scenes.stage.tweens import Timeline

OFFSETS = {
    Place.TOP: (0, -1),
    Place.RIGHT: (1, 0),
    Place.BOTTOM: (0, 1),
    Place.LEFT: (-1, 0),
    Place.MIDDLE: (0, 0),
}
_MIDDLE_PAUSE, _MIDDLE_FLIP = 0.25, 0.48


class CrossShape:
    """Where the places of a cross lie."""

    def __init__(self, center: Point, width: float = 94, height: float | None = None, gap: float = 9) -> None:
        self.center, self.width, self.height, self.gap = center, width, height or width * ASPECT, gap

    def area(self, place: Place) -> FRect:
        across, down = OFFSETS[place]
        middle = around(self.center, self.width, self.height)
        return middle.move(across * (self.width + self.gap), down * (self.height + self.gap))

    def outline(self, line: Line) -> FRect:
        first, _, last = line.places
        return self.area(first).union(self.area(last)).inflate(2 * self.gap - 2, 2 * self.gap - 2)

    def draw_lines(self, canvas: Canvas) -> None:
        """Each line is outlined only outside the other, so that the two make one plus."""
        overlap = self.outline(Line.ACROSS).clip(self.outline(Line.DOWN)).inflate(-3, -3)
        with canvas.clipped(overlap):
            canvas.bar(overlap.inflate(4, 4), "#00000030")
        for line in Line:
            box = Box("#00000030", None, 13, faded(palette.LINES[line], 0.8), 1.6)
            for place in line.places[::2]:
                across, down = OFFSETS[place]
                arm = overlap.move(across * overlap.w, down * overlap.h).inflate(
                    abs(down) * 20, abs(across) * 20
                )
                with canvas.clipped(arm):
                    canvas.box(self.outline(line), box)


class Cross(CrossShape):
    def __init__(self, center: Point) -> None:
        super().__init__(center)
        self.cards = {place: CardSprite(self.area(place).center, self.width) for place in PLACES}

    def settle(self, face_up: Mapping[Place, Card], wilds: Collection[Card] = (), *, dealt: bool) -> None:
        for place, sprite in self.cards.items():
            sprite.rest(self.area(place).center, self.width, visible=dealt)
            sprite.show(face_up.get(place), wilds)

    def deal(self, timeline: Timeline, source: Point, delay: float) -> None:
        for index, sprite in enumerate(self.cards.values()):
            sprite.deal(timeline, source, delay + index * DEAL_GAP)

    def turn(
        self,
        timeline: Timeline,
        places: Sequence[Place],
        face_up: Mapping[Place, Card],
        wilds: Collection[Card] = (),
    ) -> None:
        for index, place in enumerate(places):
            if place is Place.MIDDLE:
                self.cards[place].turn_over(timeline, face_up.get(place), wilds, _MIDDLE_PAUSE, _MIDDLE_FLIP)
            else:
                self.cards[place].turn_over(timeline, face_up.get(place), wilds, index * 0.12)

    def draw(self, canvas: Canvas, turning_next: Collection[str] = ()) -> None:
        canvas.keep("cross", self.center, lambda: self.draw_lines(canvas))
        for place, sprite in self.cards.items():
            sprite.draw(canvas)
            if place in turning_next and not sprite.flip:
                at = sprite.x, self.area(place).bottom - 19
                canvas.pill("NEXT", at, Box("#1B1412EB", edge=palette.BRASS), palette.MONEY, fonts.BADGE)

    def draw_label(self, canvas: Canvas, line: Line, area: FRect, fill: str, *, strong: bool) -> None:
        """The box for a line's hand, tied to that line: Across on the left, Down on the right."""
        color, outline = palette.LINES[line], self.outline(line)
        if line is Line.ACROSS:
            knot = self.area(Place.LEFT).centerx, outline.bottom
            canvas.bar(FRect(knot[0] - 0.8, knot[1], 1.6, area.top - knot[1]), color)
        else:
            knot = outline.right, self.area(Place.BOTTOM).centery + 12
            canvas.bar(FRect(knot[0], knot[1] - 0.8, area.left - knot[0], 1.6), color)
        canvas.box(around(knot, 8, 8), Box(color))
        canvas.box(area, Box(fill, None, 11, faded(color, 1 if strong else 0.55), 1.8 if strong else 1))
        canvas.text(f"{line.upper()} HAND", (area.left + 14, area.top + 20), fonts.LABEL, color)
