"""The home game on screen."""
