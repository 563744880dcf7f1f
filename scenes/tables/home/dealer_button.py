"""The dealer button, which slides from seat to seat."""

from pygame import FRect

from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import Box
from scenes.stage.tweens import Glide, advance_all
from scenes.tables.home.seat import Seat


class DealerButton:
    def __init__(self) -> None:
        self._glides = Glide(0.4), Glide(0.4), Glide(0.4)  # x, y and size

    def go_to(self, dealer: Seat, on_felt: Point | None) -> None:
        """Where the felt has no room for it, as at a showdown, it lies on the dealer's avatar."""
        x, y = dealer.plate.avatar_center
        place = (*on_felt, 40) if on_felt else (x - 24, y + 22, 28)
        for glide, goal in zip(self._glides, place, strict=True):
            glide.toward(goal)

    @property
    def area(self) -> FRect:
        """Where it comes to rest."""
        x, y, size = (glide.goal for glide in self._glides)
        return around((x, y), size, size)

    def advance(self, seconds: float) -> bool:
        return advance_all(seconds, *self._glides)

    def draw(self, canvas: Canvas) -> None:
        place = [glide.place(canvas.settings) for glide in self._glides]
        canvas.keep("dealer button", place, lambda: self._paint(canvas, *place), moves=True)

    def _paint(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        area = around((x, y), *(2 * round(size / 2),) * 2)
        canvas.box(area.inflate(-2, -2), Box(halo="#00000080", blur=4, drop=3))
        canvas.picture("dealer", area)
