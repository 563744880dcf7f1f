"""What several screens share: the two tables, their coaches and their games."""
