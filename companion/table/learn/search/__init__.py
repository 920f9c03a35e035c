"""Asking the rules a question."""
