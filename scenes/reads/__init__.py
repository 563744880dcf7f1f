"""What the table has shown of each player."""
