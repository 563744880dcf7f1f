"""The casino game on screen."""
