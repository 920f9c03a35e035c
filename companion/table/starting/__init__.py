"""The ways to start a game: with a form, with one tap, or after another game."""
