"""Errors whose messages are written for the player."""


class InputError(ValueError):
    """Something typed or loaded cannot be used. The message names the cause."""


class IllegalDecisionError(InputError):
    """The rules do not allow this decision now."""


class UnknownCardError(InputError):
    """The result depends on a card that was written as `?`."""
