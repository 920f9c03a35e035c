"""Laying things out on paper, with cut marks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from assets.words import Phrase
from tilegen.palette import MUTED
from tilegen.shapes import Art, Box, Page, Paint, Placed, Point, Shape, lines
from tilegen.style import MARGIN, Style
from tilegen.text import CENTRE, fit

T = TypeVar("T")
MARK = Paint(stroke="#000000", width=0.2)
# A mark's arms: between pieces, and out into the margin.
SHORT_ARM, LONG_ARM = 1.7, 5.0


def printable_area(style: Style) -> Box:
    return style.sheet.inset(MARGIN)


def how_many(room: float, size: float) -> int:
    return int(room / size + 1e-9)


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """`itertools.batched`, which Python 3.11 lacks."""
    return (things[start : start + size] for start in range(0, len(things), size))


@lru_cache(maxsize=16)
def cut_marks(cuts: tuple[Box, ...], style: Style) -> Placed:
    """A cross on every corner, so that each strip still has marks after the first cut."""
    area = printable_area(style).inset(MARK.width / 2)
    corners = sorted(
        {(round(x, 4), round(y, 4)) for box in cuts for x in (box.x, box.right) for y in (box.y, box.bottom)}
    )
    xs, ys = zip(*corners, strict=True)
    first, last = (min(xs), min(ys)), (max(xs), max(ys))

    def end(corner: Point, axis: int, way: int) -> Point:
        outermost = corner[axis] == (first if way < 0 else last)[axis]
        reach = way * (LONG_ARM if outermost else SHORT_ARM)
        x, y = corner[0] + reach * (1 - axis), corner[1] + reach * axis
        return min(max(x, area.x), area.right), min(max(y, area.y), area.bottom)

    marks = lines([(end(at, axis, -1), end(at, axis, 1)) for at in corners for axis in (0, 1)], MARK)
    return Art(style.sheet.width, style.sheet.height, [marks]).at(0, 0)


def sheet(style: Style, title: Phrase, shapes: Iterable[Shape], cuts: Sequence[Box] = ()) -> Page:
    return Page(Art(style.sheet.width, style.sheet.height, shapes, style.say(title)), tuple(cuts))


def footnote(style: Style, words: object, below: float) -> list[Shape]:
    """A line at the foot of the sheet, if there is room for it below the marks."""
    area = printable_area(style)
    box = Box(area.x, area.bottom - 4, area.width, 4)
    return [*fit(style.say(words), box, 8, MUTED, align=CENTRE)] if box.y >= below + LONG_ARM else []


def grid(arts: Sequence[Art], style: Style) -> list[Page]:
    """Like squares with shared cuts, as blocks for `packed`."""
    area, size = printable_area(style), arts[0].width
    columns = how_many(area.width, size)
    blocks = []
    for batch in batches(arts, columns * how_many(area.height, size)):
        cuts = [Box(n % columns * size, n // columns * size, size, size) for n in range(len(batch))]
        placed = [art.at(box.x, box.y) for art, box in zip(batch, cuts, strict=True)]
        blocks.append(Page(Art(max(box.right for box in cuts), cuts[-1].bottom, placed), tuple(cuts)))
    return blocks


def packed(blocks: Sequence[Page], style: Style, title: Phrase, gap: float) -> list[Page]:
    """Blocks one below another, each on the first sheet with room for it."""
    area = printable_area(style)
    piles: list[list[Page]] = []

    def height(pile: Sequence[Page]) -> float:
        return sum(block.art.height + gap for block in pile) - gap

    for block in blocks:
        pile = next((pile for pile in piles if height([*pile, block]) <= area.height + 1e-6), None)
        if pile is None:
            piles.append(pile := [])
        pile.append(block)
    pages = []
    for pile in piles:
        shapes: list[Shape] = []
        cuts: list[Box] = []
        y = area.y + min(8, (area.height - height(pile)) / 2)
        for block in pile:
            x = area.x + (area.width - block.art.width) / 2
            moved = [box._replace(x=box.x + x, y=box.y + y) for box in block.cuts]
            shapes += [block.art.at(x, y), *([cut_marks(tuple(moved), style)] if moved else [])]
            cuts += moved
            y += block.art.height + gap
        pages.append(sheet(style, title, shapes, cuts))
    return pages
