"""The computer's moves, hints and reviews, in words."""
