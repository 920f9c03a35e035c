"""From sightings to the cubes that a tile holds."""

from typing import NamedTuple

from assets.quarantine.tileset import TREATS, Colour
from companion.photo.cubes.sightings import Clues

# Strengths: it may be a cube, it more likely is than not, and it surely is.
MAYBE, LIKELY, SURELY = 0.3, 0.5, 0.7
WORST_BLOT = 0.7


class Census(NamedTuple):
    quarantined: bool
    patients: tuple[Colour, ...]
    sure: bool


def census(clues: Clues, kind: str, ability: str) -> Census:
    """A cube that the rules don't allow on this tile needs better evidence, but is reported as it lies."""
    greys, patients, is_odd = [0.0], [], False
    for sighting in clues.sightings:
        if sighting.cube == "grey":
            greys.append(sighting.strength * (0.7 if ability == "containment" else 1))
        else:
            allowed = TREATS.get(kind) == sighting.cube or ability == "emergency"
            patients.append((sighting.cube, sighting.strength * (1 if allowed else 0.6)))
            # It may be a grey cube in coloured light.
            is_odd |= not allowed and sighting.strength > LIKELY
    strengths = [max(greys), *(strength for _colour, strength in patients)]
    sure = (
        clues.blot < WORST_BLOT
        and not is_odd
        and not (clues.may_touch and max(greys) < SURELY)
        and not any(MAYBE < strength < SURELY for strength in strengths)
    )
    return Census(
        max(greys) > LIKELY, tuple(colour for colour, strength in patients if strength > LIKELY), sure
    )
