"""A short guided first hand of each game."""

from scenes.learn.scene import LearnScene

__all__ = ["LearnScene"]
