"""Every move of a Pandemic record."""

from companion.games.game import moves_of
from companion.games.pandemic.moves.actions import Action, CdcDone, Cure, Pawn, Station, SwapRole, Treat
from companion.games.pandemic.moves.board_corrections import (
    Correction,
    SetAward,
    SetCubes,
    SetCure,
    SetDish,
    SetLine,
    SetOutbreaks,
    SetRate,
    SetStation,
)
from companion.games.pandemic.moves.card_corrections import (
    EndEvent,
    SetCard,
    SetPlayerDeck,
    SetStrain,
    SetTurn,
)
from companion.games.pandemic.moves.events import (
    Forecast,
    ImprovedSanitation,
    InfectionZoneBan,
    OneQuietNight,
    ResilientPopulation,
    SequencingBreakthrough,
)
from companion.games.pandemic.moves.infections import Infect, Mutation
from companion.games.pandemic.moves.kinds import (
    FORECAST_CARDS,
    Index,
    LastingEvent,
    LineIndex,
    PandemicMove,
    Place,
)
from companion.games.pandemic.moves.lab_actions import (
    Characterize,
    DrawSequence,
    LabAction,
    Process,
    TryCure,
)
from companion.games.pandemic.moves.player_cards import Draw, DrawMutationEvent, Epidemic, PlayerCard

__all__ = [
    "FORECAST_CARDS", "MOVE_TYPES", "Action", "CdcDone", "Characterize", "Correction", "Cure", "Draw",
    "DrawMutationEvent", "DrawSequence", "EndEvent", "Epidemic", "Forecast", "ImprovedSanitation", "Index",
    "Infect", "InfectionZoneBan", "LabAction", "LastingEvent", "LineIndex", "Mutation", "OneQuietNight",
    "Pawn", "Place", "PlayerCard", "Process", "ResilientPopulation", "SequencingBreakthrough", "SetAward",
    "SetCard", "SetCubes", "SetCure", "SetDish", "SetLine", "SetOutbreaks", "SetPlayerDeck", "SetRate",
    "SetStation", "SetStrain", "SetTurn", "Station", "SwapRole", "Treat", "TryCure",
]  # fmt: skip

MOVE_TYPES = moves_of(PandemicMove)
