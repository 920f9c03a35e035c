"""The cells around a hospital: is each plainly empty?"""

from collections.abc import Iterator

from assets.words import Phrase, _
from companion.games.quarantine.grid import Cell, frontier
from companion.photo._layout import SLIVER, Layout


def doubtful_cells(layout: Layout) -> Iterator[tuple[Cell, Phrase]]:
    picture = layout.matcher.picture
    for cell in frontier(layout.tiles):
        if picture.in_frame(layout.cell_pose(cell)).mean() <= SLIVER:
            yield cell, _("This place is outside the photo.")
        elif layout.empty[cell].score > 0.48:
            yield cell, _("A tile may lie here.")
