"""Quarantine at the table, on the server side."""
