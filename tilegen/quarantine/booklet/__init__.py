"""The rulebook, laid out on paper."""
