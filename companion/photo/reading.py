"""What was read from a photo. The lobby is at (0, 0), with its arrow to the north."""

from typing import Any, Literal

import msgspec

from assets.quarantine.tileset import Colour
from assets.words import Phrase, _
from companion.games.quarantine.grid import Cell

# In pixels of the upright picture.
Point = tuple[float, float]
# North-west, north-east, south-east and south-west, as the hospital lies.
Corners = tuple[Point, ...]
Doubt = Literal["tile", "cubes", "place", "missing"]
DOUBTS: dict[Doubt, Phrase] = {
    "tile": _("It may be another room, or turned another way."),
    "cubes": _("Check the cubes on it."),
    "place": _("It may not belong to this hospital."),
    "missing": _("A starting room isn't in the photo. If it is hidden, add it."),
}


class Guess(msgspec.Struct, frozen=True):
    kind: str
    doors: str
    # Quarter turns clockwise from upright.
    turns: int


class SeenTile(msgspec.Struct, frozen=True):
    at: Cell
    kind: str
    doors: str
    turns: int
    quarantined: bool
    patients: tuple[Colour, ...]
    corners: Corners
    # Empty if the reader is sure of it.
    doubts: tuple[Doubt, ...]
    # The likeliest first.
    runners_up: tuple[Guess, ...]


class DoubtfulCell(msgspec.Struct, frozen=True):
    """A cell that was taken for empty, but might hold a tile."""

    at: Cell
    corners: Corners
    why: Phrase


class Reading(msgspec.Struct, frozen=True):
    # Width and height of the upright picture.
    size: tuple[int, int]
    # By y, then x.
    tiles: tuple[SeenTile, ...]
    doubtful_cells: tuple[DoubtfulCell, ...]
    # The homography from cells to pixels, row by row. A cell's north-west corner has its coordinates.
    grid: tuple[float, ...]

    @property
    def sure(self) -> bool:
        return not self.doubtful_cells and not any(tile.doubts for tile in self.tiles)

    def corners(self, cell: Cell) -> Corners:
        """Of any cell, with or without a tile."""
        a, b, c, d, e, f, g, h, i = self.grid
        points = [(cell[0] + east, cell[1] + south) for east, south in ((0, 0), (1, 0), (1, 1), (0, 1))]
        depths = [g * x + h * y + i for x, y in points]
        return tuple(
            ((a * x + b * y + c) / depth, (d * x + e * y + f) / depth)
            for (x, y), depth in zip(points, depths, strict=True)
        )

    def report(self) -> dict[str, Any]:
        """As `bedside photo --json` prints it."""
        tiles = [
            {
                "at": list(tile.at),
                "tile": tile.kind,
                "doors": tile.doors,
                "quarantined": tile.quarantined,
                "patients": list(tile.patients),
            }
            for tile in self.tiles
        ]
        return {"sure": self.sure, "tiles": tiles}
