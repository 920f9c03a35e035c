"""The computer player and coach for Quarantine. Each answer follows from the position and nothing else."""

from companion.opponent._advice import LEVELS, Level, Step, SuggestedPrice, next_step, suggested_price
from companion.opponent._instructions import instruction
from companion.opponent._review import ReviewedTurn, costliest, review

__all__ = [
    "LEVELS",
    "Level",
    "ReviewedTurn",
    "Step",
    "SuggestedPrice",
    "costliest",
    "instruction",
    "next_step",
    "review",
    "suggested_price",
]
