"""Errors whose messages are written for the player."""


class InputError(ValueError):
    """Something typed or loaded cannot be used. The message names the cause."""


class IllegalDecisionError(InputError):
    """The rules do not allow this decision now."""


class UnknownCardError(InputError):
    """The result depends on a card that was written as `?`."""


class RulesError(InputError):
    """Rules that cannot be played. An editor can show `cause` beside `key`, and mark the `places`."""

    def __init__(self, cause: str, key: str = "", places: tuple[str, ...] = ()) -> None:
        super().__init__(f"{key}: {cause}" if key else cause)
        self.cause, self.key, self.places = cause, key, places
