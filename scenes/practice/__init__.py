"""Charts, drills and calculators for both games."""
