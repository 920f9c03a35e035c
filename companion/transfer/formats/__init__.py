"""Readers of plays that were logged elsewhere."""
