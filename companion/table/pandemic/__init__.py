"""Pandemic in the app: the set-up guide, and what the table shows and offers."""
