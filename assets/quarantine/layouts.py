"""Ready starting hospitals for the printed doors. Each has a nurses' station and a south entrance."""

from typing import NamedTuple

from assets.quarantine.tileset import STARTING_ROOMS
from assets.words import Phrase, _

Cell = tuple[int, int]
# A tile, its cell, and the sides that have a door as it lies.
Lay = tuple[str, Cell, str]


class Layout(NamedTuple):
    name: Phrase
    # The starting rooms round a lobby at (0, 0), in an order in which each may be laid.
    lays: tuple[Lay, ...]


def _layout(name: Phrase, *places: tuple[Cell, str]) -> Layout:
    return Layout(name, tuple((room, *place) for room, place in zip(STARTING_ROOMS, places, strict=True)))


LAYOUTS = (
    _layout(_("Pavilion"), ((0, -1), "NSW"), ((1, 0), "NEW"), ((1, -1), "NES"), ((-1, 0), "NEW")),
    _layout(_("Terrace"), ((0, -1), "NES"), ((-1, 0), "NEW"), ((-1, -1), "NSW"), ((1, -1), "NSW")),
    _layout(_("Long wing"), ((0, -1), "NES"), ((-1, 0), "NEW"), ((-1, -1), "NSW"), ((-2, 0), "NES")),
    _layout(_("Tower"), ((0, -1), "NSW"), ((1, 0), "NEW"), ((1, -1), "NES"), ((0, -2), "ESW")),
)
