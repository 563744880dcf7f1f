"""The home game's pages of the Practice screen."""
