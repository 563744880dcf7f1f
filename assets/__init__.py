"""Artwork and other data that ship with the game."""

from pathlib import Path

FOLDER = Path(__file__).parent
