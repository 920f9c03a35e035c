"""Cubes, and heaps of them."""

from collections.abc import Iterable, Mapping
from typing import Literal

from assets.quarantine.components import GREY_CUBES, PATIENTS_OF_A_COLOUR
from assets.quarantine.tileset import COLOURS, Colour
from assets.words import Phrase, _

Cube = Colour | Literal["grey"]
# A count for each of the five kinds, zeroes included.
Heap = Mapping[Cube, int]

GREY: Cube = "grey"
PATIENTS: tuple[Cube, ...] = COLOURS
ALL_CUBES: Heap = {**dict.fromkeys(PATIENTS, PATIENTS_OF_A_COLOUR), GREY: GREY_CUBES}
NO_CUBES: Heap = dict.fromkeys(ALL_CUBES, 0)
LETTERS: Mapping[Cube, str] = {"red": "r", "yellow": "y", "green": "g", "blue": "b", GREY: "x"}
CUBE_NAMES: Mapping[Cube, Phrase] = {
    "red": _("red"),
    "yellow": _("yellow"),
    "green": _("green"),
    "blue": _("blue"),
    GREY: _("grey"),
}


def plus(heap: Heap, cubes: Iterable[Cube]) -> Heap:
    more = dict(heap)
    for cube in cubes:
        more[cube] += 1
    return more


def minus(heap: Heap, cubes: Iterable[Cube]) -> Heap:
    """Never below zero."""
    fewer = dict(heap)
    for cube in cubes:
        if fewer[cube]:
            fewer[cube] -= 1
    return fewer


def lacking(heap: Heap, cubes: Iterable[Cube]) -> list[Cube]:
    """Those of the cubes that the heap doesn't have."""
    return [cube for cube, n in plus(NO_CUBES, cubes).items() for _each in range(n - heap[cube])]


def listed(heap: Heap) -> list[Cube]:
    return [cube for cube, n in heap.items() for _each in range(n)]


def named(cubes: Iterable[Cube]) -> list[Phrase]:
    return [CUBE_NAMES[cube] for cube in cubes]
