"""A booklet's pages in pairs, on sheets that are folded together and stapled."""

from collections.abc import Sequence

from tilegen.drawing.shapes import Art, Page


def saddle_stitched(pages: Sequence[Page], *, long_edge: bool) -> list[Page]:
    """The front and then the back of each sheet, outermost first. There must be four pages to a sheet.

    The sheets lie on their sides, so a printer that flips on the long edge needs their backs upside down.
    """
    sides = []
    for n in range(len(pages) // 2):
        is_back = n % 2 == 1
        left, right = (pages[n], pages[-1 - n]) if is_back else (pages[-1 - n], pages[n])
        width, height = 2 * left.art.width, left.art.height
        pair = Art(width, height, [left.art.at(0, 0), right.art.at(width / 2, 0)])
        art = Art(width, height, [pair.at(0, 0, turn=180 * (is_back and long_edge))], left.art.name)
        sides.append(Page(art, bookmarks=left.bookmarks + right.bookmarks))
    return sides
