"""The computer player and coach for Quarantine. No answer depends on the order of the bag."""

from companion.opponent.characters import CHARACTERS
from companion.opponent.coach.advice import Step, SuggestedPrice, next_step, suggested_price
from companion.opponent.coach.instructions import instruction, instructions
from companion.opponent.coach.review import ReviewedTurn, costliest, review
from companion.opponent.coach.steps import may_repeat, step_name
from companion.opponent.levels import LEVELS

__all__ = [
    "CHARACTERS",
    "LEVELS",
    "ReviewedTurn",
    "Step",
    "SuggestedPrice",
    "costliest",
    "instruction",
    "instructions",
    "may_repeat",
    "next_step",
    "review",
    "step_name",
    "suggested_price",
]
