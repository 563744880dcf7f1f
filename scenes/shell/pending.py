"""Waiting for the worker without holding up a frame."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Pending(Generic[Answer]):
    """The answer to the latest question put to the worker. The old one stays until it is replaced."""

    def __init__(self, executor: Executor) -> None:
        self.answer: Answer | None = None
        self._executor = executor
        self._running: Future[Answer] | None = None
        self._next: Callable[[], Future[Answer]] | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._running or self._next)

    def ask(
        self, work: Callable[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        """Questions asked while the worker is busy replace one another, so typing builds no backlog."""
        self._next = lambda: self._executor.submit(work, *args, **kwargs)

    def forget(self) -> None:
        self.answer = self._running = self._next = None

    def arrived(self) -> bool:
        """Call at every step. True once for each new answer."""
        if self._next and (self._running is None or self._running.done()):
            self._running, self._next = self._next(), None
        if self._next or self._running is None or not self._running.done():
            return False
        self.answer, self._running = self._running.result(), None
        return True
