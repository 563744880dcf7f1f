"""A short guided lesson in each game."""
