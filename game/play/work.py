"""Where slow thinking happens, so that no frame waits for it."""

import copy
import importlib
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TRIES = 3


class InlineExecutor(Executor):
    """Does the work at once, for tests and scripts."""

    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Worker(Executor):
    """A process, because a thread running NumPy in small calls stretches frames to 60 ms.

    A thread hands it one piece of work at a time, and hands the same piece to a new process if that one dies.
    """

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1, "worker")
        self._pool = _new_pool()

    def warm_up(self) -> None:
        """Start the process now, so that the first bot to act does not wait for it."""
        self.submit(_load, "game.play.opponents")

    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        return self._queue.submit(self._see_through, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._queue.shutdown(wait, cancel_futures=cancel_futures)
        self._pool.shutdown(wait, cancel_futures=cancel_futures)

    def _see_through(self, work: Callable[[], Result]) -> Result:
        for tries_left in reversed(range(_TRIES)):
            try:
                return self._pool.submit(work).result()
            except BrokenProcessPool:  # a pool never recovers
                self._pool = _new_pool()
                if not tries_left:
                    logging.getLogger(__name__).exception(
                        "No worker lives long enough, so a thread steps in."
                    )
        return copy.deepcopy(work)()  # as a process would, it leaves the caller's objects alone


def _new_pool() -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), follow_parent)


def follow_parent() -> None:
    """For a worker process: leave Ctrl+C to its parent, and do not outlive that if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _load(module: str) -> None:
    importlib.import_module(module)
