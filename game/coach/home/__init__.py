"""The coach of the home game, and its drills. Every function is pure, and fit for a worker process."""
