"""Every move of a Quarantine record."""

from companion.games.game import moves_of
from companion.games.quarantine.moves.bag import GoBag, SetBagTurn, SoldOut
from companion.games.quarantine.moves.building import Layout, Place, Renovate
from companion.games.quarantine.moves.catching_up import SetHospital
from companion.games.quarantine.moves.cleaning import Decontaminate, Pathology
from companion.games.quarantine.moves.corrections import (
    EmptyBag,
    SetCubes,
    SetLine,
    SetMarkers,
    SetPatients,
    SetPool,
    SetTurn,
)
from companion.games.quarantine.moves.drawing import Draw
from companion.games.quarantine.moves.join import Join
from companion.games.quarantine.moves.kinds import BoardMove
from companion.games.quarantine.moves.light import Build, CountCube, GoLight, Mark, Price, Rebuild
from companion.games.quarantine.moves.pacing import Cafeteria, EndTurn, TakeMarker
from companion.games.quarantine.moves.patients import Admit, Cure, GiftShop, Pharmacy, Reorder
from companion.games.quarantine.moves.tile_corrections import (
    AddTile,
    MoveTile,
    RemoveTile,
    SetQuarantine,
    SetStack,
)
from companion.games.quarantine.moves.trading import Buy, Collect, Contract

__all__ = [
    "MOVE_TYPES",
    "AddTile",
    "Admit",
    "Build",
    "Buy",
    "Cafeteria",
    "Collect",
    "Contract",
    "CountCube",
    "Cure",
    "Decontaminate",
    "Draw",
    "EmptyBag",
    "EndTurn",
    "GiftShop",
    "GoBag",
    "GoLight",
    "Join",
    "Layout",
    "Mark",
    "MoveTile",
    "Pathology",
    "Pharmacy",
    "Place",
    "Price",
    "Rebuild",
    "RemoveTile",
    "Renovate",
    "Reorder",
    "SetBagTurn",
    "SetCubes",
    "SetHospital",
    "SetLine",
    "SetMarkers",
    "SetPatients",
    "SetPool",
    "SetQuarantine",
    "SetStack",
    "SetTurn",
    "SoldOut",
    "TakeMarker",
]

MOVE_TYPES = moves_of(BoardMove)
