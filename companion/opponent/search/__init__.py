"""Finding the best rest of a turn."""
