"""From sightings to the cubes that a tile holds."""

from typing import NamedTuple

from assets.tileset import Colour
from companion.photo._cubes import Sighting


class Census(NamedTuple):
    quarantined: bool
    patients: tuple[Colour, ...]
    sure: bool


def census(sightings: list[Sighting], blot: float) -> Census:
    own = [one for one in sightings if abs(one.foot - 0.5).max() < 0.5]
    cubes = [one.cube for one in own if one.strength > 0.7]
    patients = tuple(cube for cube in cubes if cube != "grey")
    return Census("grey" in cubes, patients, not any(0.45 < one.strength < 0.9 for one in own))
