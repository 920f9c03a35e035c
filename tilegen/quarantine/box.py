"""A box for the whole kit: a tray with six wells, its dividers, and a lid."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from assets.quarantine.components import FEWEST_PLAYERS, special_stack
from assets.quarantine.tileset import STARTING_ROOMS, special_rooms
from assets.words import Phrase, _
from tilegen.drawing.blocks import emblem, numeral, paragraph, stack
from tilegen.drawing.palette import GREY, MUTED, ORANGE, PAPER, SPECIAL, TEAL, WHITE, tint
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, line, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.layout.sheets import fits, packed, too_large, work_areas
from tilegen.layout.trays import CARD, divider, tray
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.first_page import CREDIT, frieze
from tilegen.quarantine.tokens import CUBE_COUNTS

ACROSS, ALONG = 2, 3
# A well is this much wider than a tile. With 50 mm tiles, A4 and Letter sheets then fit when folded twice.
PLAY = 4.0
# Above the dividers, for the aids and the folded sheets.
PAPERS = 8.0
# Between the lid and the tray, on each side: the lid's own wall and tab, and room to slide.
LID_PLAY = 2 * CARD + 0.3
LID_HEIGHT = 22.0
# Loose cubes fill this share of their heap.
PACKING = 0.55
WOODEN_CUBE = 8.0
STEPS = (
    _("Cut along the solid lines. Score the dashed ones with a blunt knife."),
    _("Fold with the print outside, and glue each tab inside the wall or floor that it meets."),
    _("Slot the two short dividers into the long one, and stand them in the tray."),
    _("The aids and the folded sheets lie on top."),
)


class Sizes(NamedTuple):
    """The tray's, from fold to fold, and how high its dividers stand."""

    width: float
    length: float
    height: float
    dividers: float


def sizes(order: Order) -> Sizes:
    """A well holds the starting tiles, the extra rooms, or half of the special rooms or of the cubes."""
    well = order.tile_size + PLAY
    specials = len(special_rooms(order.changes or {})) * special_stack(order.players)
    # The extra rooms share their well with the markers and discs, which lie four to a layer.
    tallest = max((1 + len(STARTING_ROOMS)) * order.players, ceil(specials / 2), 8 + 3)
    cube = max(min(order.cube, WOODEN_CUBE) ** 3, order.cube**2 * order.thickness)
    heap = sum(CUBE_COUNTS.values()) * cube / PACKING / (2 * well**2)
    deep = ceil(max(tallest * order.thickness, heap) + 2)
    return Sizes(ACROSS * well + 1, ALONG * well + 1, deep + PAPERS, deep)


def box_sheets(order: Order) -> list[Page]:
    style, size, name = order.style, sizes(order), titles.game(order)
    wall, skirt = (partial(_wall, style, name, colour) for colour in (tint(TEAL, 0.22), TEAL))
    top = _label(order, name, size.width + 2 * LID_PLAY, size.length + 2 * LID_PLAY)
    for area in work_areas(style):
        blocks = [
            *tray(_underside(order, size), size.height, wall, area, style, lid=False),
            *tray(top, min(LID_HEIGHT, size.height - 8), skirt, area, style, lid=True),
            *_dividers(style, size),
            Page(_steps(order, size)),
        ]
        if all(fits(block.art, area) for block in blocks):
            return packed(blocks, style, titles.BOX, 4)
    raise too_large(titles.BOX)


def _ground(style: Style, width: float, height: float, colour: str) -> list[Shape]:
    return [] if style.low_ink else [rect(Box(0, 0, width, height), Paint(colour))]


def _wall(style: Style, name: object, colour: str, width: float, height: float) -> Art:
    """Its name is low down, where the lid leaves it showing."""
    band = min(height, 16)
    middle = height / 2 if height <= LID_HEIGHT else height - band / 2 - 1
    words = Box(band + 6, middle - band / 2 + 1, width - 2 * band - 12, band - 2)
    signs = [
        emblem(style.low_ink).within(Box(x, middle - band / 2, band, band).inset(2))
        for x in (5, width - band - 5)
    ]
    title = fit(style.say(name), words, 24, style.on(colour), bold=True, align=CENTRE)
    return Art(width, height, [*_ground(style, width, height, colour), *signs, *title])


def _label(order: Order, name: object, width: float, length: float) -> Art:
    """It reads along the lid."""
    style, ink = order.style, order.style.on(TEAL)
    face = Box(0, 0, length, width).inset(width * 0.06)
    title = face._replace(height=face.height * 0.2)
    foot = face._replace(y=face.bottom - 5, height=5)
    picture = face._replace(y=title.bottom + 2, height=foot.y - title.bottom - 5)
    players = (
        _("A game of hospitals for {fewest} to {most} players", fewest=FEWEST_PLAYERS, most=order.players)
        if order.players > FEWEST_PLAYERS
        else _("A game of hospitals for two players")
    )
    shapes = [
        *_ground(style, length, width, TEAL),
        *fit(style.say(name), title, width * 0.42, ink, bold=True, align=CENTRE),
        *([] if style.low_ink else [rect(picture, Paint(WHITE), 3)]),
        frieze(order).within(picture.inset(2.5)),
        *fit(style.say(players), foot, 12, ink, align=CENTRE),
    ]
    return Art(
        width, length, [Art(length, width, shapes).at((width - length) / 2, (length - width) / 2, turn=90)]
    )


def _underside(order: Order, size: Sizes) -> Art:
    style, inside = order.style, Box(0, 0, size.width, size.length).inset(10)
    x, y = inside.middle
    shapes = [
        *_ground(style, size.width, size.length, PAPER),
        emblem(style.low_ink).within(Box(x - 12, inside.y + 4, 24, 24)),
        *fit(style.say(_("This kit belongs to")), inside._replace(y=y - 12, height=6), 12, align=CENTRE),
        line([(inside.x, y + 6), (inside.right, y + 6)], Paint(stroke=MUTED)),
        *fit(
            style.say(CREDIT),
            inside._replace(y=inside.bottom - 22, height=22),
            8,
            MUTED,
            align=CENTRE,
            down=1,
        ),
    ]
    return Art(size.width, size.length, shapes)


def _dividers(style: Style, size: Sizes) -> list[Page]:
    def strip(length: float, names: Sequence[tuple[Phrase | None, str]], from_top: bool) -> Page:
        # Short of the walls and their tabs, so that it drops in.
        width = (length - 4 * CARD - 0.4) / len(names)
        return divider([_face(style, *name, width, size.dividers) for name in names], from_top=from_top)

    special = _("Special rooms"), SPECIAL
    return [
        strip(size.length, [(None, GREY), (None, GREY), (_("Cubes"), GREY)], True),
        strip(size.width, [(_("Starting rooms"), TEAL), (_("Extra rooms and markers"), ORANGE)], False),
        strip(size.width, [special, special], False),
    ]


def _face(style: Style, name: Phrase | None, colour: str, width: float, height: float) -> Art:
    words = Box(3, 1, width - 6, min(10, height - 2))
    shapes = [*fit(style.say(name), words, 11, bold=True, align=CENTRE, down=0)] if name else []
    return Art(width, height, [*_ground(style, width, height, tint(colour, 0.3)), *shapes])


def _steps(order: Order, size: Sizes) -> Art:
    style, width = order.style, 70.0
    facts = _(
        "{length} × {width} × {height} mm, for {size} mm tiles that are {thickness} mm thick.",
        length=round(size.length),
        width=round(size.width),
        height=round(size.height),
        size=format(order.tile_size, "g"),
        thickness=format(order.thickness, "g"),
    )
    rows = [paragraph(style.say(titles.BOX), width, 16, TEAL, bold=True), paragraph(style.say(facts), width)]
    for number, step in enumerate(STEPS, 1):
        words = paragraph(style.say(step), width - 8)
        rows.append(
            Art(width, max(6, words.height), [numeral(style, number).at(0, 0, 0.8), words.at(8, 0.6)])
        )
    return stack(rows, 2.5)
