"""Where slow thinking happens, so that no frame waits for it."""

import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class InlineExecutor(Executor):
    """Does the work at once, for tests and scripts."""

    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Worker(Executor):
    """A process, because a thread running NumPy in small calls stretches frames to 60 ms."""

    def __init__(self) -> None:
        self._pool = _new_pool()

    def warm_up(self) -> None:
        """Start the process now, so that the first bot to act does not wait for it."""
        self.submit(_load, "game.play.opponents")

    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        try:
            return self._pool.submit(fn, *args, **kwargs)
        except BrokenProcessPool:  # the process was killed, and a pool never recovers from that
            self._pool = _new_pool()
            return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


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
