"""What every screen runs in: the window, the loop, the scene stack and dialogs."""
