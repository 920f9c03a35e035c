"""Printing a kit, and designing its tiles."""
