"""A season's standings, on one page."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from babel.numbers import format_decimal

from assets.players import Look
from assets.words import _
from tilegen.drawing.blocks import paragraph
from tilegen.drawing.palette import GOLD, INK, MUTED, PAPER, TEAL, WHITE, tint
from tilegen.drawing.shapes import Art, Box, Page, Paint, Path, Shape, circle, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit, label, warnings
from tilegen.layout.document import Document
from tilegen.quarantine.identity.signs import banner

MOST_PLAYERS = 36
TALLEST_ROW, HEAD_HEIGHT, COLUMN_WIDTH, FOOT_HEIGHT = 14, 9, 21, 20
PODIUM_HEIGHT, STEP_WIDTH = 58, 44
# With more players than this, the table needs the podium's room.
MOST_UNDER_A_PODIUM = 18
MEDALS = {1: GOLD, 2: "#cfd6dc", 3: "#e2ac7c"}


class Entry(NamedTuple):
    rank: int
    name: str
    look: Look
    plays: int
    wins: int
    # None is unknown.
    average: Decimal | None
    best: int | None
    rating: int | None
    is_provisional: bool


def standings_page(
    style: Style, game: object, facts: Sequence[object], entries: Sequence[Entry], notes: Sequence[object]
) -> Page:
    """`facts` say which plays count. `entries` are best first, and at most `MOST_PLAYERS`."""
    document = Document(style, _("Standings"), game, head=banner)
    width = document.width
    said = " · ".join(map(style.say, facts))
    document.add(Art(width, 10, fit(said, Box(0, 0, width, 10), 14, TEAL, bold=True, align=CENTRE)), 3)
    # A podium would part players who share its last place with somebody off it.
    if 1 < len(entries) <= MOST_UNDER_A_PODIUM and all(one.rank > 3 for one in entries[3:]):
        document.add(_podium(entries[:3]), 6)
    columns = _columns(style, entries)
    document.add(_head(style, list(columns), width), 0)
    height = min(TALLEST_ROW, (document.room - FOOT_HEIGHT) / len(entries))
    for number, (entry, *cells) in enumerate(zip(entries, *columns.values(), strict=True)):
        document.add(_row(entry, cells, Box(0, 0, width, height), is_shaded=number % 2 == 1), 0)
    # A reader who sees a stand-in for a letter is told why, on the page itself.
    foot = " ".join(map(style.say, [*notes, *warnings(document.pages())]))
    box = Box(0, 3, width, min(FOOT_HEIGHT - 4, paragraph(foot, width, 9).height))
    document.add(Art(width, box.bottom, fit(foot, box, 9, MUTED) if foot else []))
    return document.pages()[0]


def _columns(style: Style, entries: Sequence[Entry]) -> dict[str, list[str]]:
    """Return each column's cells by its heading. One that is unknown for everybody is left out."""
    columns: list[tuple[object, list[object]]] = [
        (_("Plays"), [one.plays for one in entries]),
        (_("Wins"), [one.wins for one in entries]),
        (
            _("Average"),
            [None if e.average is None else format_decimal(e.average, "0.0#", style.lang) for e in entries],
        ),
        (_("Best"), [one.best for one in entries]),
        (_("Rating"), [f"{one.rating}?" if one.is_provisional else one.rating for one in entries]),
    ]
    return {
        style.say(heading): ["–" if cell is None else str(cell) for cell in cells]
        for heading, cells in columns
        if any(cell is not None for cell in cells)
    }


def _cells(cells: Sequence[str], row: Box, points: float, colour: str, bold: bool) -> list[Shape]:
    left = row.right - len(cells) * COLUMN_WIDTH
    boxes = (Box(left + n * COLUMN_WIDTH, 0, COLUMN_WIDTH - 1, row.height) for n in range(len(cells)))
    return [
        shape
        for cell, box in zip(cells, boxes, strict=True)
        for shape in fit(cell, box, points, colour, bold=bold, align=CENTRE)
    ]


def _head(style: Style, headings: Sequence[str], width: float) -> Art:
    band = Box(0, 0, width, HEAD_HEIGHT)
    player = fit(style.say(_("Player")), Box(4, 0, 50, HEAD_HEIGHT), 10, WHITE, bold=True)
    return Art(
        width, HEAD_HEIGHT, [rect(band, Paint(TEAL), 2), *player, *_cells(headings, band, 10, WHITE, True)]
    )


def _row(entry: Entry, cells: Sequence[str], row: Box, is_shaded: bool) -> Art:
    points, size, middle = min(14, row.height * 1.7), row.height * 0.72, row.height / 2
    shapes: list[Shape] = [rect(row, Paint(PAPER), 2)] if is_shaded else []
    left = 15 + size
    name = Box(left, 0, row.width - len(cells) * COLUMN_WIDTH - left, row.height)
    shapes += [
        label(str(entry.rank), 6, middle, points, MUTED, True),
        _badge(entry.look).within(Box(12, middle - size / 2, size, size)),
        *fit(entry.name, name, points, bold=True),
        *_cells(cells, row, points, INK, False),
    ]
    return Art(row.width, row.height, shapes)


def _podium(entries: Sequence[Entry]) -> Art:
    shapes: list[Shape] = []
    for place, entry in enumerate([entries[1], entries[0], *entries[2:]]):
        x, top = place * (STEP_WIDTH + 2), 23 + 7 * entry.rank
        step = Box(x, top, STEP_WIDTH, PODIUM_HEIGHT - top)
        shapes += [
            rect(step, Paint(tint(MEDALS[entry.rank], 0.8)), 2),
            label(str(entry.rank), x + STEP_WIDTH / 2, top + step.height / 2, 26, INK, True),
            _badge(entry.look).within(Box(x, top - 29, STEP_WIDTH, 19)),
            *fit(entry.name, Box(x, top - 9, STEP_WIDTH, 8), 15, bold=True, align=CENTRE),
        ]
    return Art(len(entries) * (STEP_WIDTH + 2) - 2, PODIUM_HEIGHT, shapes)


def _badge(look: Look) -> Art:
    return Art(100, 100, [circle(50, 50, 49, Paint(look.colour, INK, 2)), Path(look.steps, Paint(look.ink))])
