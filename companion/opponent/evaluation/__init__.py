"""What a position is worth to a player."""
