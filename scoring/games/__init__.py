"""A scorer for each game."""
