"""The sizes at which artwork is compared with a photo, and the order of the cubes."""

from assets.quarantine.tileset import COLOURS
from companion.games.quarantine.cubes import Cube

# The sides, in pixels, at which tiles are told apart and are looked for, and of a cut-out cube.
FINE, COARSE, CUT_OUT = 96, 32, 48
RIM = 3
CUBES: tuple[Cube, ...] = (*COLOURS, "grey")
