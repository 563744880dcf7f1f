"""A decision as a player gives it, and as a record keeps it.

A record keeps text: `call`, a place such as `left`, `raise 2000` with its cents, or `high 2` with its seat.
"""

import numpy as np

from game.errors import IllegalDecisionError

Decision = str | tuple[str, int]

_TOO_LARGE = 10**18


def recorded(word: str, number: int) -> str:
    return f"{word} {number}"


def word_and_number(decision: object) -> tuple[str, int | None]:
    """Bots of any make come through here, so anything else is refused in words."""
    match decision:
        case str():
            word, _, digits = decision.partition(" ")
            is_numbered = digits.isdecimal() and len(digits) < len(str(_TOO_LARGE))
            return (word, int(digits)) if is_numbered else (decision, None)
        case (str(word), None):
            return word, None
        case (str(word), number):
            if (
                isinstance(number, int | float | np.integer)
                and -_TOO_LARGE < number < _TOO_LARGE
                and number % 1 == 0
            ):
                return word, int(number)
            raise IllegalDecisionError("an amount is a whole number of cents")
    return str(decision), None
