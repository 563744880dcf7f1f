"""Overlays that ask for a file. A test that opens one needs the fixture in tests/scenes/documents.py."""

from scenes.files.opening import ask_to_open
from scenes.files.saving import ask_to_save

__all__ = ["ask_to_open", "ask_to_save"]
