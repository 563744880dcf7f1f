"""Setting up a home table: its rules, stakes and seats."""
