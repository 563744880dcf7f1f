"""The files that players write, and the store that keeps their tables and hands."""

from game.records.files import load_hand, load_paytable, load_rules, open_file, save_file
from game.records.folder import data_folder
from game.records.record import CasinoRecord, HomeRecord
from game.records.rules_file import edit_rules

__all__ = [
    "CasinoRecord",
    "HomeRecord",
    "data_folder",
    "edit_rules",
    "load_hand",
    "load_paytable",
    "load_rules",
    "open_file",
    "save_file",
]
