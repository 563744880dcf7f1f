"""A running table: it asks the bots, keeps the money, then hands out events."""
