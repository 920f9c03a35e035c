"""The calls of the History page: the list of games, Names, and editing a game."""
