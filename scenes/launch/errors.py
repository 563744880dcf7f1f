"""Errors that the loop never sees. A library that will not load is one, so this imports none at first."""

import logging
import sys
import threading
from contextlib import suppress
from pathlib import Path


def report_errors() -> None:
    """From here on, log them all, and tell the player of one that ends the game."""
    sys.excepthook = lambda kind, error, trace: _tell(error)
    threading.excepthook = lambda failure: _log(failure.exc_value)
    logging.getLogger().addHandler(_CaughtErrors())


class _CaughtErrors(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _log(record.exc_info[1] if record.exc_info else None)


def _log(error: BaseException | None) -> Path | None:
    with suppress(Exception):  # these imports may be what failed
        from game.records import data_folder
        from game.records.error_log import log_error

        return log_error(data_folder(), error) if error else None
    return None


def _tell(error: BaseException) -> None:
    if not isinstance(error, Exception):
        return
    log = _log(error)
    details = f"The details are in\n{log}" if log else "The details could not be written to a log."
    words = f"Something went wrong: {type(error).__name__}: {error}\n{details}"
    if sys.stderr:
        print(words, file=sys.stderr)
    # Finder and the Linux menus do give a game somewhere to print, but nobody sees it.
    if not (sys.stderr and sys.stderr.isatty()):
        with suppress(ImportError, RuntimeError):  # no pygame, or no display
            import pygame

            pygame.display.message_box("Iron Cross Poker", words, "error")
