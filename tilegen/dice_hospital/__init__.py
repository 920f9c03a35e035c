"""The printed aids for Dice Hospital."""
