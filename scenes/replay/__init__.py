"""The replayer: a finished hand, watched again on its own table."""

from scenes.replay.scene import open_hand_file, open_replay

__all__ = ["open_hand_file", "open_replay"]
