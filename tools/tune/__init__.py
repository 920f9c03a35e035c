"""Fitting the computer player's weights to the outcomes of its own games."""
