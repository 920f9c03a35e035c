"""The rules of Dice Hospital, less its cards, which the players apply."""
