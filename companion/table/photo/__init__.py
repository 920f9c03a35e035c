"""Hospitals from photos: reading one, judging it, and comparing it with what was tracked."""
