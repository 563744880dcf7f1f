"""A table's customs change which cards are seen, and never who wins."""

from msgspec import Struct


class Customs(Struct, frozen=True, omit_defaults=True):
    turn_up: bool = False  # the hands go face up once nobody can bet or declare
    mucking: tuple[int, ...] = ()  # the seats that muck a hand which wins no share
