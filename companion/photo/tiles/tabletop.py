"""Telling the bare table from something that lies on it, such as a hand, by its hue and its grain."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from companion.games.quarantine.grid import Cell
from companion.photo.geometry import Array
from companion.photo.texture import blurred, brightness, hues

# The side of the patch that a cell is judged by, and the part of it that no tile reaches into.
SIDE = 48
INNER = np.s_[6:-6, 6:-6]
# How far the table's own hue strays, in light and in shadow.
SAME_HUE = 0.035
# How much smoother than the rest the table can be, as a logarithm.
SAME_GRAIN = 1.2
# The most of its hue that the table loses to glare. Stronger glare could hide a tile too.
MOST_GLARE = 0.7
# The side of a cell's parts, and how far apart the hues of a cloth's checks are at least.
PART, OTHER_HUE = 12, 0.07


class Surface(NamedTuple):
    """What most of a cell looks like, so a stray cube doesn't count. Level and grain are logarithms."""

    hue: complex
    level: float
    grain: float
    # Each ninth that is in the photo.
    parts: Sequence["Surface"] = ()


def surface(patch: Array, framed: Array) -> Surface:
    level = np.log(brightness(patch) + 0.05)
    grain = np.quantile(abs(blurred(level, 0.8) - blurred(level, 2.5))[INNER][framed[INNER]], 0.4)
    whole = Surface(
        _hue(patch[INNER][framed[INNER]]),
        float(np.median(level[INNER][framed[INNER]])),
        np.log(grain + 0.001),
    )
    starts = range(SIDE)[INNER[0]][::PART]
    squares = (np.s_[y : y + PART, x : x + PART] for y in starts for x in starts)
    parts = [
        whole._replace(hue=_hue(patch[square].reshape(-1, 3)), level=float(np.median(level[square])))
        for square in squares
        if framed[square].all()
    ]
    return whole._replace(parts=parts)


def lamp_hue(tiles: Array) -> complex:
    """The hue of the light, which the palest parts of some tiles' patches show."""
    pixels = tiles.reshape(-1, 3)
    palest = pixels.min(axis=1)
    return _hue(pixels[palest >= np.quantile(palest, 0.95)])


def is_covered(cell: Cell, surfaces: Mapping[Cell, Surface], lamp: complex) -> bool:
    """Whether a cell is unlike most of the table. Its neighbours have no say, as a hand covers them too."""
    far = [one for at, one in surfaces.items() if max(abs(at[0] - cell[0]), abs(at[1] - cell[1])) > 1]
    if cell not in surfaces or not far:
        return False
    own = surfaces[cell]
    is_smooth = np.median([one.grain for one in far]) - own.grain > SAME_GRAIN
    # On a checked cloth a cell has mostly one of its colours, and other cells may have only a part of that.
    is_patterned = any(abs(part.hue - own.hue) > OTHER_HUE for part in own.parts)
    shown = ([one, *one.parts] if is_patterned else [one] for one in far)
    apart = [min(_hue_apart(own, part, lamp) for part in parts) for parts in shown]
    return bool(is_smooth or np.quantile(apart, 0.25) > SAME_HUE)


def _hue(pixels: Array) -> complex:
    # Made brighter first, since `hues` takes what is dark for grey.
    found = hues(8 * pixels)
    return complex(np.median(found.real), np.median(found.imag))


def _hue_apart(own: Surface, table: Surface, lamp: complex) -> float:
    """How much of the difference in hue is left, once glare has explained what it can."""
    moved, towards = own.hue - table.hue, lamp - table.hue
    most = np.clip(2 * (own.level - table.level), 0, MOST_GLARE)
    glare = np.clip((moved * towards.conjugate()).real / (abs(towards) ** 2 + 1e-6), 0, most) * towards
    return float(abs(moved - glare) - 0.2 * abs(glare))
