"""The replayer: a finished hand, watched again on its own table."""

from scenes.replay.scene import open_replay

__all__ = ["open_replay"]
