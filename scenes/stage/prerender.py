"""Renders artwork before a frame needs it: one court card takes longer than a whole frame may."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from scenes.stage import art
from scenes.stage.art import Picture


class Prerenderer:
    """A thread will do, because pygame lets go of the interpreter while it renders an SVG.

    It makes nothing but pictures, each on surfaces of its own: two threads must not draw from one surface.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "prerenderer")
        self._orders: list[Future[None]] = []

    def order(self, pictures: Iterable[Picture]) -> None:
        """These take the place of any that are still waiting."""
        for order in self._orders:
            order.cancel()
        self._orders = [self._thread.submit(_render, picture) for picture in pictures]

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _render(picture: Picture) -> None:
    """Only the cache holds the result, so that a resize frees it."""
    art.picture(*picture)
