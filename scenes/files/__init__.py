"""Overlays that ask for a file."""

from scenes.files.opening import ask_to_open
from scenes.files.saving import ask_to_save

__all__ = ["ask_to_open", "ask_to_save"]
