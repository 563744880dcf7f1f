"""Another go at a decision from History."""
