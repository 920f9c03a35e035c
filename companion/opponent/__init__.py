"""The computer player and coach for Quarantine. Each answer follows from the position and nothing else."""

from companion.opponent.coach.advice import LEVELS, Level, Step, SuggestedPrice, next_step, suggested_price
from companion.opponent.coach.instructions import instruction
from companion.opponent.coach.review import ReviewedTurn, costliest, review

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
