"""The home table, as play, replays, retries and lessons all show it."""
