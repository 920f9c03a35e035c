"""Pandemic and In the Lab: the board and the two decks. Hands and actions stay on the table."""
