"""Where guests join by phone, before a game night or during it."""
