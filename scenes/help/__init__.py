"""How to play, in pictured pages."""

from scenes.help.scene import HelpScene

__all__ = ["HelpScene"]
