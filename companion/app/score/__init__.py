"""Sheets and files that are brought to the pages."""
