"""The cells around a hospital: is each plainly empty?"""

from collections.abc import Collection, Iterator

import cv2
import numpy as np

from assets.words import Phrase, _
from companion.games.quarantine.grid import Cell, frontier
from companion.photo.geometry import Array, carried, inverse, middle
from companion.photo.texture import brightness, hues
from companion.photo.tiles import tabletop
from companion.photo.tiles.layout import SLIVER, Layout
from companion.photo.tiles.subject import cut_off

# Bare tables and cloths score under 0.2.
FAINT_TILE = 0.3
_SIDE, _RIM = 24, 2
# Colours are counted in so many steps of brightness, and of hue each way.
_STEPS = 12, 32, 32


def doubtful_cells(
    layout: Layout, others: list[Layout], links: Collection[Cell]
) -> Iterator[tuple[Cell, Phrase]]:
    """`links` are the cells on which the rules would have a tile."""
    picture = layout.matcher.picture
    strays = [
        carried(inverse(layout.grid), middle(match.pose)) - 0.5
        for other in others
        for match in other.tiles.values()
    ]
    colours = {cell: _colours(layout, cell) for cell in layout.empty}
    near = {cell: _near(found) for cell, found in colours.items()}
    shown = np.sum(list(near.values()), axis=0)
    poses = {cell: layout.cell_pose(cell) for cell in layout.empty}
    frames = {cell: picture.in_frame(pose, tabletop.SIDE) for cell, pose in poses.items()}
    surfaces = {
        cell: tabletop.surface(picture.patch(poses[cell], tabletop.SIDE), framed)
        for cell, framed in frames.items()
        if framed[tabletop.INNER].mean() > SLIVER
    }
    lamp = tabletop.lamp_hue(np.array([picture.patch(match.pose, _SIDE) for match in layout.tiles.values()]))
    for cell in frontier(layout.tiles):
        framed = picture.in_frame(layout.cell_pose(cell)).mean()
        # The table is whatever at least two other cells show.
        foreign = (shown - near[cell])[tuple(colours[cell])] < 2
        covered = len(foreign) > 8 and foreign.mean() > 0.5
        if covered and framed < 0.5:
            raise cut_off()
        if framed <= SLIVER:
            yield cell, _("This place is outside the photo.")
        elif (
            covered
            or layout.empty[cell].score > FAINT_TILE + 0.2 * (1 - framed)
            or any(abs(stray - cell).max() < 0.5 for stray in strays)
        ):
            yield cell, _("A tile may lie here.")
        elif tabletop.is_covered(cell, surfaces, lamp):
            yield cell, _("Something lies here, and may hide a tile.")
        elif cell in links:
            yield cell, _("A tile may be hidden here: those beyond it have no path of doors to the lobby.")


def _colours(layout: Layout, cell: Cell) -> Array:
    """The three steps of each pixel of a cell that is in the photo."""
    picture, pose, inner = layout.matcher.picture, layout.cell_pose(cell), np.s_[_RIM:-_RIM, _RIM:-_RIM]
    pixels, framed = picture.patch(pose, _SIDE)[inner], picture.in_frame(pose, _SIDE)[inner]
    hue, level = hues(pixels)[framed], np.log(brightness(pixels)[framed] + 0.15)
    steps = np.array([(level + 1.9) / 0.18, (hue.real + 0.6) / 0.045, (hue.imag + 0.7) / 0.045])
    return np.asarray(np.clip(steps, 0, np.array(_STEPS)[:, None] - 1), int)


def _near(colours: Array) -> Array:
    """Which colours are much like these, or could be these in a shadow."""
    counts = np.zeros(_STEPS, int)
    np.add.at(counts, tuple(colours), 1)
    present = (counts > 2).astype(np.uint8)
    alike = np.array([cv2.dilate(plane, np.ones((3, 3), np.uint8)) for plane in present])
    return np.array([alike[max(0, step - 1) : step + 5].any(axis=0) for step in range(len(alike))], int)
