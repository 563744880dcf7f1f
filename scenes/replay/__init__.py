"""The replayer: a finished hand, watched again on its own table."""
