"""What check.py uses to try a build as a player would."""
