"""The automatic backups: making and checking them, thinning them out, and restoring from them."""
