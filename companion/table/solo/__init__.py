"""Playing alone: the rivals, the player's record, and each day's deal."""
