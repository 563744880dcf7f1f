"""Overlays that ask for a file."""

from scenes.shell.files.opening import ask_to_open
from scenes.shell.files.saving import ask_to_save

__all__ = ["ask_to_open", "ask_to_save"]
