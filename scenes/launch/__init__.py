"""Builds the app, and says which scene each destination opens."""

from scenes.launch.command import main

__all__ = ["main"]
