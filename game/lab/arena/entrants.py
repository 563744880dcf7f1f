"""The bots that the arena can seat, by the names typed for them."""

import difflib
import importlib.util
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from numbers import Real
from pathlib import Path
from typing import Any

from game.bots import CHARACTERS, LEVELS, table_bot
from game.bots.baselines import BASELINES
from game.errors import InputError
from game.home import View
from game.home.betting import WAGERS
from game.home.decisions import Decision

_BUILT_IN: dict[str, Callable[[], Any]] = {
    **{level: partial(table_bot, level, None) for level in LEVELS},
    **BASELINES,
    **{each.name.lower(): partial(table_bot, each.level, each.name) for each in CHARACTERS},
}


class Entrant:
    """One instance of a bot. Whatever it does wrong becomes an error that names it."""

    def __init__(self, typed: str, number: int) -> None:
        self._label = f"Bot {number} ({typed})"
        build = _BUILT_IN.get(typed.lower()) or _plug_in(typed)
        with _blaming(self._label, "while being built"):
            self._bot = build()
        if not callable(getattr(self._bot, "act", None)):
            raise InputError(f"{self._label} has no act(view, rng) method.")

    def act(self, view: View, rng: random.Random) -> Decision:
        with _blaming(self._label, "in act"):
            choice = self._bot.act(view, rng)
        is_pair = isinstance(choice, tuple | list) and len(choice) == 2
        word, amount = choice if is_pair else (choice, None)
        if not isinstance(word, str) or (name := word.strip().lower()) not in view.legal:
            shown = repr(str(word) if isinstance(word, str) else word)[:40]
            raise InputError(f"{self._label} chose {shown}; the legal actions were {', '.join(view.legal)}.")
        return name if amount is None else (name, self._checked(view, name, amount))

    def _checked(self, view: View, name: str, amount: object) -> int:
        least, most = view.raise_range
        if name not in WAGERS:
            raise InputError(f"{self._label} gave an amount with {name}; only a bet or raise takes one.")
        # A bot's arithmetic may well give 2000.0, or a NumPy integer.
        if not (isinstance(amount, Real) and least <= float(amount) <= most and amount % view.chip == 0):
            raise InputError(
                f"{self._label} chose to {name} to {repr(amount)[:40]}; the legal amounts were "
                f"{least} to {most} cents, in steps of {view.chip}."
            )
        return int(float(amount))

    def hand_over(self, view: View) -> None:
        if hasattr(self._bot, "hand_over"):
            with _blaming(self._label, "in hand_over"):
                self._bot.hand_over(view)


@cache
def _plug_in(typed: str) -> Callable[[], Any]:
    file, _, class_name = typed.rpartition(":")
    if not file.lower().endswith(".py"):
        nearest = difflib.get_close_matches(typed.lower(), _BUILT_IN, 1)
        raise InputError(
            f"{typed[:80]!r} is not a bot. {f'Did you mean {nearest[0]}? ' if nearest else ''}"
            f"Give one of {', '.join(_BUILT_IN)}, or path/to/file.py:ClassName."
        )
    path = Path(file).expanduser()
    spec = importlib.util.spec_from_file_location(f"arena_plug_in_{len(sys.modules)}", path)
    if spec is None or spec.loader is None or not path.is_file():
        raise InputError(f"There is no bot file {file}.")
    # As when the file is run as a script, it may import the files beside it.
    sys.path.append(str(path.resolve().parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with _blaming(f"The bot file {file}", "while loading"):
        spec.loader.exec_module(module)
    build: Callable[[], Any] | None = getattr(module, class_name.strip(), None)
    if not callable(build):
        raise InputError(f"The bot file {file} has no class {class_name!r}.")
    return build


@contextmanager
def _blaming(culprit: str, when: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        is_ours = frame.filename == __file__ or frame.filename.startswith("<")
        where = "" if is_ours else f" ({Path(frame.filename).name}, line {frame.lineno})"
        raise InputError(f"{culprit} raised {type(error).__name__} {when}{where}: {error}") from error
