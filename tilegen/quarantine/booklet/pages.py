"""The booklet's pages: whole sheets, or half sheets to fold and staple. The type is chosen to fill them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice

from tilegen.drawing.palette import INK, MUTED, ORANGE, SPECIAL, TEAL
from tilegen.drawing.shapes import Art, Box, Page, Shape
from tilegen.drawing.style import Style
from tilegen.drawing.text import LEFT, RIGHT, fit, label
from tilegen.layout.columns import Item, balanced, column, columns_needed
from tilegen.layout.folding import saddle_stitched
from tilegen.layout.sheets import batches
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.booklet.front import Entry, front
from tilegen.quarantine.booklet.setting import Setter
from tilegen.quarantine.identity import cast
from tilegen.quarantine.identity.cover import KERB, PAVEMENT
from tilegen.quarantine.plan import from_afar
from tilegen.quarantine.rulebook import rulebook
from tilegen.quarantine.rulebook.content import Chapter

BORDER, GUTTER, FOOT = 10.0, 8.0, 12.0
LEAST_COLUMN = 74.0
# After the cover, on A4 or Letter.
USUAL_PAGES = 6
SIZES = (11.5, 11, 10.5, 10, 9.5, 9)
# Headings take a new colour from each of these chapters on.
COLOURS = {"idea": TEAL, "turn": ORANGE, "rooms": SPECIAL, "end": INK}


def booklet(order: Order) -> list[Page]:
    sheet = order.style.sheet
    if order.booklet:
        pages = _pages(order, Box(0, 0, sheet.height / 2, sheet.width), count(3, 4))
        return saddle_stitched(pages, long_edge=order.backs == "long-edge")
    return _pages(order, sheet, count(USUAL_PAGES // (1 + (order.style.paper == "a3"))))


def _pages(order: Order, paper: Box, counts: Iterator[int]) -> list[Page]:
    """The cover, and the first of `counts` more pages that holds the rules."""
    style, chapters = order.style, rulebook(order)
    area = paper.inset(max(BORDER, style.margin + 0.5))
    across = max(1, int((area.width + GUTTER) / (LEAST_COLUMN + GUTTER)))
    width, height = (area.width + GUTTER) / across - GUTTER, area.height - FOOT
    colours = _colours(chapters)
    written, columns = _laid_out(style, chapters, Box(0, 0, width, height), across, counts)
    heads = {id(items[0]): found for items, found in zip(written, chapters, strict=True)}
    name, inside, entries = style.say(titles.BOOKLET), [], list[Entry]()
    for number, own in enumerate(batches(columns, across), 2):
        shapes: list[Shape] = [
            column(items, width, height).at(area.x + n * (width + GUTTER), area.y)
            for n, items in enumerate(own)
        ]
        shapes.append(_foot(order, area.width, number).at(area.x, area.bottom - FOOT))
        begun = [heads[id(item)] for items in own for item in items if id(item) in heads]
        entries += [Entry(found.title, colours[found.id], number) for found in begun]
        bookmarks = tuple(style.say(found.title) for found in begun)
        inside.append(Page(Art(paper.width, paper.height, shapes, name), bookmarks=bookmarks))
    whole = paper.inset(max(BORDER - 2, style.margin + 0.5))
    first = Art(paper.width, paper.height, [front(order, whole, entries).at(whole.x, whole.y)], name)
    return [Page(first), *inside]


def _colours(chapters: Sequence[Chapter]) -> dict[str, str]:
    colour, found = TEAL, {}
    for chapter in chapters:
        colour = found[chapter.id] = COLOURS.get(chapter.id, colour)
    return found


def _laid_out(
    style: Style, chapters: Sequence[Chapter], box: Box, across: int, counts: Iterator[int]
) -> tuple[list[list[Item]], list[Sequence[Item]]]:
    """Each chapter's items, and the same in columns. Of the largest sizes that fit, it takes the tidier."""
    # Most of a low-ink booklet's ink is in its letters.
    colours, sizes = _colours(chapters), SIZES[3 * style.low_ink :]

    @cache
    def write(points: float) -> tuple[list[list[Item]], list[Item]]:
        written = [Setter(style, box.width, points).chapter(found, colours[found.id]) for found in chapters]
        return written, [item for items in written for item in items]

    ways: list[tuple[float, list[Sequence[Item]], list[list[Item]]]] = []
    while not ways:
        pages = next(counts)
        fitting = (way for way in map(write, sizes) if columns_needed(way[1], box.height) <= pages * across)
        ways = [
            (*balanced(items, box.height, pages, across), written) for written, items in islice(fitting, 2)
        ]
    _cost, columns, written = min(ways, key=lambda way: way[0])
    return written, columns


def _foot(order: Order, width: float, number: int) -> Art:
    """A strip of pavement, with the page's number at its outer end, and somebody walking by."""
    style, pen, is_left = order.style, cast.street_pen(order.style.low_ink), number % 2 == 0
    pen.faint.box(0, FOOT - 4.4, width, 4.4, PAVEMENT, 1)
    pen.line(f"M0 {FOOT - 4.4}L{width} {FOOT - 4.4}", KERB, 0.3)
    if not style.low_ink:
        walker = from_afar(cast.patient(list(cast.COLOURS)[(number - 2) % len(cast.COLOURS)], False))
        pen.shapes.append(walker.within(Box(9 if is_left else width - 18, 2.6, 9, 8.6)))
    pen.shapes.append(label(str(number), 4.5 if is_left else width - 4.5, FOOT - 2.2, 10, INK, True))
    words = style.say(titles.game(order) if is_left else titles.BOOKLET)
    box = Box(20, FOOT - 4.2, width - 40, 4)
    pen.shapes.extend(fit(words, box, 8, MUTED, bold=True, align=LEFT if is_left else RIGHT))
    return Art(width, FOOT, pen.shapes)
