"""Every move of a Dice Hospital record."""

from companion.games.dice_hospital.moves.corrections import (
    SetDie,
    SetFirst,
    SetPatient,
    SetPatients,
    SetRound,
    TrackWards,
)
from companion.games.dice_hospital.moves.intake import Deal, Load, Swap, Take
from companion.games.dice_hospital.moves.join import Join
from companion.games.dice_hospital.moves.kinds import TableMove
from companion.games.dice_hospital.moves.recount import Recount
from companion.games.dice_hospital.moves.rounds import Begin, Count, EndRound, GiveBack
from companion.games.dice_hospital.moves.wards import BloodBag, Heal, Spare
from companion.games.game import moves_of

__all__ = [
    "MOVE_TYPES",
    "Begin",
    "BloodBag",
    "Count",
    "Deal",
    "EndRound",
    "GiveBack",
    "Heal",
    "Join",
    "Load",
    "Recount",
    "SetDie",
    "SetFirst",
    "SetPatient",
    "SetPatients",
    "SetRound",
    "Spare",
    "Swap",
    "Take",
    "TrackWards",
]

MOVE_TYPES = moves_of(TableMove)
