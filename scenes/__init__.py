"""Everything on screen. It knows no rule, and none of it is public."""
