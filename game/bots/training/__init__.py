"""Builds the data in assets/bots. Run it with `python -m game.bots.training`."""
