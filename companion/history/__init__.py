"""Finished plays: their players, edits to them, and statistics."""
