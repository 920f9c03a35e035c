"""Pandemic's printed aids. None of them copies a component."""
