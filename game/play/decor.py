"""How a table is dressed."""

from msgspec import Struct


class Decor(Struct, frozen=True):
    """Each is the key of a room of the Circuit, or empty for the house's own."""

    felt: str = ""
    back: str = ""
    room: str = ""  # what shows behind the table
