"""Laying things out on paper, with cut marks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from assets.errors import Problem
from assets.words import Phrase, _
from tilegen.drawing.palette import MUTED
from tilegen.drawing.shapes import Art, Box, Page, Paint, Placed, Point, Shape, lines
from tilegen.drawing.style import FOOT, Style
from tilegen.drawing.text import CENTRE, RIGHT, fit, label
from tilegen.layout.cutter import clear_areas, registration_marks

T = TypeVar("T")
MARK = Paint(stroke="#000000", width=0.2)
# A mark's arms: between pieces, and out into the margin.
SHORT_ARM, LONG_ARM = 1.7, 5.0
PIECE_GAP = 5.0
# A block, and where its corner is.
Spot = tuple[Page, float, float]


def printable_area(style: Style) -> Box:
    return style.sheet.inset(style.margin)


def work_areas(style: Style) -> list[Box]:
    """Where pieces may lie, widest first. Each is in the middle of the paper, so it suits the back too."""
    if style.registration:
        return clear_areas(style)
    area = printable_area(style)
    return [area._replace(y=area.y + FOOT, height=area.height - 2 * FOOT)]


def how_many(room: float, size: float) -> int:
    return int(room / size + 1e-9)


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """`itertools.batched`, which Python 3.11 lacks."""
    return (things[start : start + size] for start in range(0, len(things), size))


def too_large(title: Phrase) -> Problem:
    return Problem(
        _("“{part}” doesn't fit. Choose larger paper, a smaller margin or smaller tiles.", part=title)
    )


@lru_cache(maxsize=16)
def cut_marks(cuts: tuple[Box, ...], style: Style) -> Placed:
    """A cross on every corner, so that each strip still has marks after the first cut."""
    area = work_areas(style)[0].inset(MARK.width / 2)
    corners = sorted(
        {(round(x, 4), round(y, 4)) for box in cuts for x in (box.x, box.right) for y in (box.y, box.bottom)}
    )
    xs, ys = zip(*corners, strict=True)
    first, last = (min(xs), min(ys)), (max(xs), max(ys))
    short = min(SHORT_ARM, cuts[0].width / 9)

    def end(corner: Point, axis: int, way: int) -> Point:
        outermost = corner[axis] == (first if way < 0 else last)[axis]
        reach = way * (LONG_ARM if outermost else short)
        x, y = corner[0] + reach * (1 - axis), corner[1] + reach * axis
        return min(max(x, area.x), area.right), min(max(y, area.y), area.bottom)

    marks = lines([(end(at, axis, -1), end(at, axis, 1)) for at in corners for axis in (0, 1)], MARK)
    # A machine's sensor could take a cross for one of its own marks.
    return Art(style.sheet.width, style.sheet.height, [] if style.registration else [marks]).at(0, 0)


def sheet(style: Style, title: Phrase, shapes: Iterable[Shape], cuts: Sequence[Box] = ()) -> Page:
    marks = [registration_marks(style).at(0, 0)] if cuts and style.registration else []
    return Page(Art(style.sheet.width, style.sheet.height, [*shapes, *marks], style.say(title)), tuple(cuts))


def _foot(style: Style) -> Box:
    area = printable_area(style)
    return area._replace(y=area.bottom - FOOT, height=FOOT)


def footnote(style: Style, words: object, below: float) -> list[Shape]:
    """A line at the foot of the sheet, unless the pieces, which end at `below`, reach into it."""
    foot = _foot(style)
    box = foot._replace(x=foot.x + 24, width=foot.width - 48)
    return [*fit(style.say(words), box, 8, MUTED, align=CENTRE)] if box.y >= below - 1e-6 else []


def numbered(page: Page, number: int, style: Style) -> Page:
    art, foot = page.art, _foot(style)
    folio = label(str(number), min(foot.right, art.width - 12), foot.middle[1], 8, MUTED, True, RIGHT)
    return page._replace(art=Art(art.width, art.height, [*art.shapes, folio], art.name))


def grid(arts: Sequence[Art], style: Style, area: Box | None = None) -> list[Page]:
    """Like squares with shared cuts, as blocks for `packed`."""
    area, size = area or work_areas(style)[0], arts[0].width
    columns = how_many(area.width, size)
    blocks = []
    for batch in batches(arts, columns * how_many(area.height, size)):
        cuts = [Box(n % columns * size, n // columns * size, size, size) for n in range(len(batch))]
        placed = [art.at(box.x, box.y) for art, box in zip(batch, cuts, strict=True)]
        blocks.append(Page(Art(max(box.right for box in cuts), cuts[-1].bottom, placed), tuple(cuts)))
    return blocks


def fits(art: Art, area: Box) -> bool:
    return art.width <= area.width + 1e-6 and art.height <= area.height + 1e-6


def arranged(blocks: Sequence[Page], area: Box, gap: float, drop: float = 8) -> list[list[Spot]]:
    """Blocks in rows, each on the first sheet with room. The rows begin up to `drop` below the top."""
    sheets: list[list[list[Page]]] = []

    def width(row: Sequence[Page]) -> float:
        return sum(block.art.width + gap for block in row) - gap

    def height(rows: Sequence[Sequence[Page]]) -> float:
        return sum(max(block.art.height for block in row) + gap for row in rows) - gap

    def added(rows: list[list[Page]], block: Page) -> bool:
        for tried in ([*rows[:-1], [*rows[-1], block]], [*rows, [block]]):
            if width(tried[-1]) <= area.width + 1e-6 and height(tried) <= area.height + 1e-6:
                rows[:] = tried
                return True
        return False

    for block in blocks:
        if not any(added(rows, block) for rows in sheets):
            sheets.append([[block]])
    spots: list[list[Spot]] = []
    for rows in sheets:
        spots.append([])
        y = area.y + min(drop, (area.height - height(rows)) / 2)
        for row in rows:
            x = area.x + (area.width - width(row)) / 2
            for block in row:
                spots[-1].append((block, x, y))
                x += block.art.width + gap
            y += height([row]) + gap
    return spots


def moved(cuts: Iterable[Box], x: float, y: float) -> tuple[Box, ...]:
    return tuple(box._replace(x=box.x + x, y=box.y + y) for box in cuts)


def packed(blocks: Sequence[Page], style: Style, title: Phrase, gap: float) -> list[Page]:
    """Blocks on as few sheets as their order allows. Rectangles to cut out get marks."""
    area = next((area for area in work_areas(style) if all(fits(b.art, area) for b in blocks)), None)
    if area is None:
        raise too_large(title)
    pages = []
    for spots in arranged(blocks, area, gap):
        shapes: list[Shape] = []
        cuts: list[Box] = []
        for block, x, y in spots:
            own = moved(block.cuts, x, y)
            marked = own and all(box.width and box.height for box in own)
            shapes += [block.art.at(x, y), *([cut_marks(own, style)] if marked else [])]
            cuts += own
        pages.append(sheet(style, title, shapes, cuts))
    return pages


def cut_out(arts: Sequence[Art], style: Style, title: Phrase) -> list[Page]:
    """Pieces of one size to cut out, turned sideways if that saves paper."""
    width, height = arts[0].width, arts[0].height
    shift = (height - width) / 2
    ways = arts, [Art(height, width, [art.at(shift, -shift, turn=90)]) for art in arts]
    fitting = [way for way in ways if any(fits(way[0], area) for area in work_areas(style))] or [arts]
    blocks = ([Page(art, (Box(0, 0, art.width, art.height),)) for art in way] for way in fitting)
    return min((packed(way, style, title, PIECE_GAP) for way in blocks), key=len)
