"""Teaching Quarantine: its rules on the screen, and a first game."""
