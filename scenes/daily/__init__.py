"""The Daily deal's screen."""
