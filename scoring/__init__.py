"""Final scores, tiebreaks and score sheets."""
