"""History: one person's winnings, figures and hands, for each game."""
