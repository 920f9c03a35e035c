"""Pieces of a page, each a drawing with a size."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from assets.players import Look
from tilegen.drawing.palette import INK, RULE, TEAL, WHITE, mix, tint
from tilegen.drawing.shapes import Art, Box, Paint, Path, Shape, circle, line, lines, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, LEFT, RIGHT, fit, label, line_height, wrap

BODY = 9.5
PADDING = 1.4


class Strong(NamedTuple):
    """A table cell in bold."""

    words: object


def paragraph(
    text: str,
    width: float,
    points: float = BODY,
    colour: str = INK,
    *,
    bold: bool = False,
    align: float = LEFT,
) -> Art:
    """As tall as it needs to be."""
    height = len(wrap(text, width, points, bold)) * line_height(points)
    return Art(width, height, fit(text, Box(0, 0, width, height), points, colour, bold=bold, align=align))


def stack(arts: Sequence[Art], gap: float) -> Art:
    """One below another, centred."""
    width, y, shapes = max(art.width for art in arts), 0.0, []
    for art in arts:
        shapes.append(art.at((width - art.width) / 2, y))
        y += art.height + gap
    return Art(width, y - gap, shapes)


def beside(arts: Sequence[Art], gap: float) -> Art:
    """Side by side, with their tops in line."""
    x, shapes = 0.0, []
    for art in arts:
        shapes.append(art.at(x, 0))
        x += art.width + gap
    return Art(x - gap, max(art.height for art in arts), shapes)


def captioned(
    style: Style, picture: Art, words: object, width: float, height: float, bold: bool = False
) -> Art:
    """A picture, scaled into width and height, over its caption."""
    frame = Art(width, height, [picture.within(Box(0, 0, width, height))])
    return stack([frame, paragraph(style.say(words), width, 10 if bold else 8, bold=bold, align=CENTRE)], 1.2)


def numeral(style: Style, number: int, colour: str = TEAL) -> Art:
    """A step's number in a disc, for `Document.entry`."""
    disc = circle(3.5, 3.5, 3.3, Paint(WHITE, colour, 0.2) if style.low_ink else Paint(colour))
    return Art(7, 7, [disc, label(str(number), 3.5, 3.5, 11, style.on(colour), True)])


@lru_cache
def emblem(low_ink: bool) -> Art:
    """A nurses' station: Bedside's sign."""
    arms = [
        rect(box, Paint(TEAL if low_ink else WHITE))
        for box in (Box(2.4, 4.2, 5.2, 1.6), Box(4.2, 2.4, 1.6, 5.2))
    ]
    disc = Paint(stroke=TEAL, width=0.3) if low_ink else Paint(TEAL, WHITE, 0.6)
    return Art(10, 10, [circle(5, 5, 4.6, disc), *arms])


def masthead(style: Style, title: object, game: object, width: float, height: float = 14) -> Art:
    band, ink, split = Box(0, 0, width, height), style.on(INK), width * 0.62
    rule = line([(0, height - 0.15), (width, height - 0.15)], Paint(stroke=INK))
    left = height * 1.05
    name = Box(split, 0.5, width - split - height * 0.3, height - 1)
    return Art(
        width,
        height,
        [
            rule if style.low_ink else rect(band, Paint(INK), 2),
            emblem(style.low_ink).within(Box(0, 0, height, height).inset(height * 0.15)),
            *fit(style.say(title), Box(left, 0.5, split - left, height - 1), height * 1.35, ink, bold=True),
            *fit(
                style.say(game),
                name,
                5 + height * 0.5,
                ink if style.low_ink else tint(TEAL, 0.4),
                align=RIGHT,
            ),
        ],
    )


def table_rows(
    style: Style, rows: Sequence[Sequence[object]], widths: Sequence[float], points: float, least: float
) -> list[Art]:
    """A drawing for each row. The first column reads from the left, and narrow ones are centred."""
    return [
        _row(style, row, widths, points, least if number else 0, number) for number, row in enumerate(rows)
    ]


def _row(
    style: Style, row: Sequence[object], widths: Sequence[float], points: float, least: float, number: int
) -> Art:
    total, colour = sum(widths), INK if number else style.on(TEAL)
    cells = [
        paragraph(
            style.say(cell.words if isinstance(cell, Strong) else cell),
            width - 2 * PADDING,
            points,
            colour,
            bold=number == 0 or isinstance(cell, Strong),
            align=CENTRE if column and width < total * 0.4 else LEFT,
        )
        for column, (cell, width) in enumerate(zip(row, widths, strict=True))
    ]
    height = max(least, line_height(points) + PADDING, *(cell.height + PADDING for cell in cells))
    shapes: list[Shape] = []
    if not style.low_ink and number % 2 == 0:
        shapes.append(rect(Box(0, 0, total, height), Paint(tint(TEAL, 0.09) if number else TEAL)))
    edges = [sum(widths[:column]) for column in range(len(widths))]
    rules = [[(0, height - 0.1), (total, height - 0.1)], *([(x, 0), (x, height)] for x in edges[1:])]
    shapes.append(lines(rules, Paint(stroke=RULE, width=0.2)))
    shapes += [cell.at(x + PADDING, (height - cell.height) / 2) for x, cell in zip(edges, cells, strict=True)]
    return Art(total, height, shapes)


def badge(look: Look, low_ink: bool) -> Art:
    """A player's emblem on their colour."""
    if low_ink:
        colour = look.colour if look.ink == WHITE else mix(look.colour, INK, 0.7)
        return Art(
            100, 100, [circle(50, 50, 48, Paint(WHITE, colour, 2)), Path(look.steps, Paint(colour))], look.id
        )
    discs = [circle(50, 50, 52, Paint(WHITE, INK, 2)), circle(50, 50, 46, Paint(look.colour, INK, 1.2))]
    return Art(100, 100, [*discs, Path(look.steps, Paint(look.ink))], look.id)
