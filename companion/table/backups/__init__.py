"""The Backups screen, and the warnings that Home shows."""
