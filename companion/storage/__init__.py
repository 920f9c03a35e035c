"""Game records and the SQLite log."""
