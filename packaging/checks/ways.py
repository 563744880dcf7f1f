"""The keys that lead from the title menu to each game. A quick test keeps them true to the menu."""

from typing import NamedTuple


class Way(NamedTuple):
    game: str  # this and the table as the lab's history names them
    table: str
    menu_keys: tuple[str, ...]
    to_deal: str
    to_play: str


TO_IRON_CROSS = Way("home", "solo", ("Return",), "Return", "c")  # on a first launch
TO_THE_CASINO = Way("casino", "casino", ("Down", "Down", "Return"), "space", "1")  # with that table open
TO_PLAY_ON = ("c", "u", "space")  # call, declare high, deal on
# Each screen, and the keys from the one before. It starts from a first launch.
TOUR = {"the menu": (), "the casino": ("Down", "Return"), "a hand": ("space",), "Pause": ("Escape",)}
