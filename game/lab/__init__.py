"""The `ironcross-lab` command: the engine without a window."""
