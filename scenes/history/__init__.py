"""History: one person's winnings, figures and hands, for each game."""

from scenes.history.scene import HistoryScene

__all__ = ["HistoryScene"]
