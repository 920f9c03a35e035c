"""Scripts for working on Bedside. None of them is installed."""
