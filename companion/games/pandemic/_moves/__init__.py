"""Each move with its own rules. `moves.py` gathers them."""
