"""The rules of each game. Pure: no files, no clock, no screen."""
