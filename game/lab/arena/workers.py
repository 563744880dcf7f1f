"""Shares blocks of play among processes."""

import multiprocessing
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ProcessPoolExecutor, wait
from typing import Any, TypeVar

from game.play.work import follow_parent

Progress = Callable[[int], None]  # is told how many more hands have been played
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there

_shared: dict[str, Any] = {}  # in a worker: the count of hands played, and the signal to stop


def worker_count(jobs: int, blocks: int, platform: str = sys.platform) -> int:
    return min(jobs, blocks, _MOST_ON_WINDOWS if platform == "win32" else jobs)


def run_blocks(blocks: Sequence[Callable[[Progress], Result]], jobs: int, progress: Progress) -> list[Result]:
    """Each block's result, in order."""
    workers = worker_count(jobs, len(blocks))
    if workers == 1:
        return [block(progress) for block in blocks]
    context = multiprocessing.get_context("spawn")
    played, stop = context.Value("q"), context.Event()
    with ProcessPoolExecutor(workers, context, initializer=_join, initargs=(played, stop)) as pool:
        futures = [pool.submit(block, _report) for block in blocks]
        reported, waiting = 0, set(futures)
        try:
            while waiting:
                done, waiting = wait(waiting, 0.2, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                progress(latest := played.value - reported)
                reported += latest
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]


def _join(played: Any, stop: Any) -> None:
    follow_parent()
    _shared.update(played=played, stop=stop)


def _report(hands: int) -> None:
    if _shared["stop"].is_set():
        raise InterruptedError
    with _shared["played"].get_lock():
        _shared["played"].value += hands
