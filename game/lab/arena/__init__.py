"""Bots against each other, in duplicate matches."""

from game.lab.arena.command import arena

__all__ = ["arena"]
