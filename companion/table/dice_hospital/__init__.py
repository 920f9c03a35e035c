"""Dice Hospital at the table."""
