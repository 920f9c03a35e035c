"""The entries of a Pandemic record. Each carries its own rules, in `_moves/`."""

from companion.games.game import Move
from companion.games.pandemic._moves.actions import Action, CdcDone, Cure, Pawn, Station, SwapRole, Treat
from companion.games.pandemic._moves.base import FORECAST_CARDS, Index, LastingEvent, LineIndex, Place
from companion.games.pandemic._moves.board_corrections import (
    Correction,
    SetCubes,
    SetCure,
    SetDish,
    SetLine,
    SetOutbreaks,
    SetRate,
    SetStation,
)
from companion.games.pandemic._moves.card_corrections import (
    EndEvent,
    SetCard,
    SetPlayerDeck,
    SetStrain,
    SetTurn,
)
from companion.games.pandemic._moves.events import (
    Forecast,
    ImprovedSanitation,
    InfectionZoneBan,
    OneQuietNight,
    ResilientPopulation,
    SequencingBreakthrough,
)
from companion.games.pandemic._moves.infections import Infect, Mutation
from companion.games.pandemic._moves.lab_actions import (
    Characterize,
    DrawSequence,
    LabAction,
    Process,
    TryCure,
)
from companion.games.pandemic._moves.player_cards import Draw, DrawMutationEvent, Epidemic, PlayerCard

__all__ = [
    "FORECAST_CARDS", "MOVE_TYPES", "Action", "CdcDone", "Characterize", "Correction", "Cure", "Draw",
    "DrawMutationEvent", "DrawSequence", "EndEvent", "Epidemic", "Forecast", "ImprovedSanitation", "Index",
    "Infect", "InfectionZoneBan", "LabAction", "LastingEvent", "LineIndex", "Mutation", "OneQuietNight",
    "Pawn", "Place", "PlayerCard", "Process", "ResilientPopulation", "SequencingBreakthrough", "SetCard",
    "SetCubes", "SetCure", "SetDish", "SetLine", "SetOutbreaks", "SetPlayerDeck", "SetRate", "SetStation",
    "SetStrain", "SetTurn", "Station", "SwapRole", "Treat", "TryCure",
]  # fmt: skip


def _tagged(family: type[Move]) -> list[type[Move]]:
    """The moves of a family are the classes that nothing is built on."""
    kinds = family.__subclasses__()
    return [move for kind in kinds for move in _tagged(kind)] if kinds else [family]


MOVE_TYPES = tuple(move for family in (Draw, Action, LabAction, Correction) for move in _tagged(family))
