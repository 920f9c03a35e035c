"""The games, their storage, the app and the command line."""
