"""Groups of tiles on a common grid, each grown cell by cell from one tile."""

from itertools import islice
from statistics import mode

import cv2
import numpy as np

from assets.quarantine.tileset import STARTING_ROOMS
from companion.games.quarantine.grid import Cell, beside
from companion.photo.geometry import (
    SQUARE,
    Array,
    angle_of,
    carried,
    inverse,
    is_squarish,
    middle,
    shift,
    side_of,
    turn,
)
from companion.photo.landmarks import likely_poses
from companion.photo.tiles.matching import Match, Matcher

# Until a hospital is found: the length at which landmarks are sought, the share of the photo that is left out
# on each side, and how many leads are followed. A patterned cloth has more landmarks than any hospital.
SEARCHES = ((600, 0, 20), (650, 0.25, 20), (1300, 0, 40))
# The prominence from which a group of tiles is plainly what the photo was taken of.
PROMINENT = 0.5
MOST_TILES = 80
# Less of a cell than this in the frame says nothing about it.
SLIVER = 0.25
# The score from which a match is a tile.
TILE = 0.48


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + x, cell[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Layout:
    def __init__(self, matcher: Matcher, first: Match) -> None:
        self.matcher = matcher
        # From cells to the picture.
        self.grid = first.pose
        self.tiles: dict[Cell, Match] = {(0, 0): first}
        # The best that could be made of each cell around them.
        self.empty: dict[Cell, Match] = {}
        self._grow()
        if len(self.tiles) > 1:
            # The first cells were looked at through a grid that knew nothing of perspective.
            self._settle()
            self.empty = {cell: self.empty[cell] for cell in list(self.empty)[8:]}
            self._grow()

    def cell_pose(self, cell: Cell) -> Array:
        """Where a tile on this cell would lie, if it were as far off the grid as its neighbours."""
        near = [other for other in beside(cell) if other in self.tiles] or [
            o for o in around(cell) if o in self.tiles
        ]
        drift = (
            np.mean([middle(self.on_grid(self.tiles[other].pose)) - other for other in near], axis=0) - 0.5
        )
        return np.asarray(self.grid @ shift(*(drift + cell)))

    def on_grid(self, pose: Array) -> Array:
        return np.asarray(inverse(self.grid) @ pose)

    def turns(self, pose: Array) -> int:
        return round(angle_of(self.on_grid(pose))) % 4

    def covers(self, point: Array) -> bool:
        x, y = np.floor(carried(inverse(self.grid), point))
        return (x, y) in self.tiles

    @property
    def prominence(self) -> float:
        """1 for a whole hospital in the middle of the photo, and less for a few tiles or one at the edge."""
        offset = (
            np.mean([middle(match.pose) for match in self.tiles.values()], axis=0) / self.matcher.picture.size
            - 0.5
        )
        return min(len(self.tiles) / (1 + len(STARTING_ROOMS)), 1) * float(np.exp(-14 * (offset**2).sum()))

    def centre_on(self, cell: Cell, pose: Array) -> dict[Cell, Cell]:
        """Make this cell the origin, with this pose upright. The answer is what each cell has become."""
        frame = shift(*cell) @ turn(self.turns(pose))
        old = [*self.tiles, *self.empty]
        new = np.floor(carried(inverse(frame), np.add(old, 0.5))).astype(int).tolist()
        moved = {before: (x, y) for before, (x, y) in zip(old, new, strict=True)}
        self.grid = self.grid @ frame
        self.tiles = {moved[at]: match for at, match in self.tiles.items()}
        self.empty = {moved[at]: match for at, match in self.empty.items()}
        return moved

    def _grow(self) -> None:
        while len(self.tiles) < MOST_TILES and (cell := self._next()):
            pose = self.cell_pose(cell)
            framed = self.matcher.picture.in_frame(pose).mean() if is_squarish(pose, 4) else 0
            reach = 5 if self._touches(cell) else 2
            match = self.matcher.find(pose, reach) if framed > SLIVER else Match(pose, 0, 0, 0)
            if match.score < TILE and framed > SLIVER and self._touches(cell):
                again = self.matcher.second_look(pose, mode(tile.look for tile in self.tiles.values()))
                match = max(match, again, key=lambda match: match.score)
            if match.score > TILE + 0.2 * (1 - framed) and self._fits(cell, pose, match.pose):
                self.tiles[cell] = match
                self._refit()
            else:
                self.empty[cell] = match

    def _next(self) -> Cell | None:
        """The cell with the most tiles beside it, as its place is known best."""
        cells = sorted({cell for tile in self.tiles for cell in around(tile)} - {*self.tiles, *self.empty})
        return max(cells, key=lambda cell: sum(other in self.tiles for other in beside(cell)), default=None)

    def _touches(self, cell: Cell) -> bool:
        return any(other in self.tiles for other in beside(cell))

    def _fits(self, cell: Cell, expected: Array, pose: Array) -> bool:
        """A tile that touches only at a corner is more likely set aside, unless it is right on the grid."""
        change, slack = inverse(expected) @ pose, 1 if self._touches(cell) else 0.3
        askew = abs((angle_of(change) + 0.5) % 1 - 0.5) * 90
        return (
            askew < 15 * slack
            and abs(middle(change) - 0.5).max() < 0.3 * slack
            and 0.85 < side_of(change) < 1.15
        )

    def _refit(self) -> None:
        whole = {
            cell: match
            for cell, match in self.tiles.items()
            if self.matcher.picture.in_frame(match.pose, 4).all()
        }
        # Tiles lie a little apart.
        corners = [0.01 + 0.98 * SQUARE + cell for cell in whole]
        seen = [carried(match.pose @ turn(-self.turns(match.pose)), SQUARE) for match in whole.values()]
        if (
            whole
            and (grid := cv2.findHomography(np.concatenate(corners), np.concatenate(seen))[0]) is not None
        ):
            self.grid = grid

    def _settle(self) -> None:
        """Align each tile again, now with the grid's perspective."""
        for cell, match in self.tiles.items():
            square = np.vstack(
                [cv2.estimateAffinePartial2D(SQUARE, carried(self.on_grid(match.pose), SQUARE))[0], (0, 0, 1)]
            )
            self.tiles[cell] = self.matcher.refined(match._replace(pose=self.grid @ square, score=0))
        self._refit()


def layouts(matcher: Matcher) -> list[Layout]:
    found: list[Layout] = []
    known = matcher.references
    for side, margin, leads in SEARCHES:
        x, y = (margin * matcher.picture.size).astype(int)
        part = matcher.picture.pixels[y : -y or None, x : -x or None]
        for lead in islice(likely_poses(part, side, known.places, known.descriptions), leads):
            pose = shift(x, y) @ lead
            if any(layout.covers(middle(pose)) for layout in found):
                continue
            match = matcher.find(pose, 3)
            if match.score < TILE + 0.15 or any(layout.covers(middle(match.pose)) for layout in found):
                continue
            if matcher.picture.in_frame(match.pose).mean() > 0.9:
                found.append(Layout(matcher, match))
        if any(layout.prominence > PROMINENT for layout in found):
            break
    return found
