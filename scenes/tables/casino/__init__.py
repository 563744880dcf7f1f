"""The casino table, as play, practice, replays and lessons all show it."""
