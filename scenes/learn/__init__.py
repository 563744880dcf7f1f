"""A short guided first hand of each game."""
