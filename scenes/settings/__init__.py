"""The settings screen."""

from scenes.settings.scene import SettingsScene

__all__ = ["SettingsScene"]
