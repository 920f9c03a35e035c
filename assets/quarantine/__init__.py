"""What Quarantine consists of: its components, the tile set with its pictures, and the ready layouts."""
