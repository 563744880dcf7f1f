"""Renders artwork before a frame needs it: one court card takes longer than a whole frame may."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor


class Prerenderer:
    """A thread will do, because pygame lets go of the interpreter while it renders an SVG.

    It makes only pictures and backdrops, on surfaces of their own: two threads must not share a surface.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "prerenderer")
        self._orders: list[Future[None]] = []

    def order(self, jobs: Iterable[Callable[[], object]]) -> None:
        """These take the place of any that are still waiting. Each fills a cache."""
        for order in self._orders:
            order.cancel()
        self._orders = [self._thread.submit(_render, job) for job in jobs]

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _render(job: Callable[[], object]) -> None:
    """Only the cache holds the result, so that a resize frees it."""
    job()
