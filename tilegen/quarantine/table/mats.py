"""A player's mat: a pavement that leads to their door, and places for what they hold."""

from functools import lru_cache

from assets.players import LOOKS, Look
from assets.words import _
from tilegen.drawing.blocks import badge
from tilegen.drawing.palette import GOLD, INK, MUTED, ORANGE, SPECIAL, TEAL, WHITE, mix, tint
from tilegen.drawing.pen import Pen
from tilegen.drawing.shapes import Art, Box, Page, Paint, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit, label
from tilegen.layout.sheets import PIECE_GAP, cut_out, how_many, work_areas
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.box.sizes import with_folds
from tilegen.quarantine.identity import cast
from tilegen.quarantine.identity.cover import HAZE, KERB, PAVEMENT, skyline
from tilegen.quarantine.identity.germ import germ
from tilegen.quarantine.identity.signs import plate, snug
from tilegen.quarantine.rooms.furniture import CREAM, DARK_STEEL, DARK_WOOD, GLASS, ROSE, STEEL, WOOD
from tilegen.quarantine.symbols import marker_art
from tilegen.quarantine.table.places import PLAY, cube_place, price_tag, tile_place

# Four then fit on a sheet of A3.
WIDEST = 198.0
SKY_HEIGHT, FRONT_WIDTH = 23.0, 40.0
# The least and the most height for own cubes and markers.
STORES = (20.0, 34.0)
EDGE, LABEL = 2.4, 7.0
SUNSHINE = "#ffe9a8"


def mat_sheets(order: Order) -> list[Page]:
    looks = list(dict.fromkeys([*order.looks, *LOOKS]))
    mats = [mat(order, LOOKS[look]) for look in looks[: max(order.players, len(set(order.looks)))]]
    return cut_out(mats * order.copies, order.style, titles.MATS)


def mat(order: Order, look: Look) -> Art:
    area, style = work_areas(order.style)[0], order.style
    shared = _places(style, order.tile_size + PLAY, cube_place(order), min(WIDEST, area.width), area.height)
    width, height, street = shared.width, shared.height, SKY_HEIGHT + cube_place(order) + 3
    pen = cast.street_pen(style.low_ink)
    # A pale colour would vanish in a tint, and a dark one turn grey.
    pen.faint.box(0, 0, width, height, tint(look.colour, 0.3 if look.ink == WHITE else 0.5))
    pen.shapes.append(shared.at(0, 0))
    _front(pen.at(0, street), look, street)
    if not style.low_ink:
        pen.shapes.append(rect(Box(0, 0, width, height).inset(0.6), Paint(None, look.colour, 1.2)))
    pen.shapes.append(rect(Box(0, 0, width, height).inset(0.1), Paint(None, INK, 0.2)))
    return with_folds(order, Art(width, height, pen.shapes, "mat"))


def _front(pen: Pen, look: Look, height: float) -> None:
    """The hospital, standing on the pen's origin, with its door beside the first place in the line."""
    pen.box(1.2, 7 - height, FRONT_WIDTH - 1.2, height - 7, CREAM)
    pen.box(1.2, 4 - height, FRONT_WIDTH + 0.2, 4, look.colour, 0.6)
    pen.boxes([(4, -12), (12.4, -12)], 6, 8, GLASS, 0.6)
    pen.faint.line("M5.4 -8.4L8 -10.8M13.8 -8.4L16.4 -10.8", WHITE, 0.6)
    pen.box(22, -20, 18, 20, look.colour)
    pen.box(23.6, -20, 14.8, 20, SUNSHINE)
    pen.shape("M23.6 -20L26 -18.6 26 -.8 23.6 0Z", GLASS)
    for n in range(5):
        top, low = 22.5 + 3.4 * n, 20.4 + 4.2 * n
        course = f"M{top} -24L{top + 3.4} -24 {low + 4.2} -20.4C{low + 4.2} -17.8 {low} -17.8 {low} -20.4Z"
        pen.shape(course, WHITE if n % 2 else look.colour)
    cast.doctor(pen.at(31, -0.2, scale=0.95))
    pen.put(badge(look, pen.low_ink), 11.4, 11.4 - height, 0.18)


@lru_cache(maxsize=4)
def _places(style: Style, tile: float, cube: float, width: float, room: float) -> Art:
    """All that is the same on every mat. Two fit in `room` if they can."""
    pen, lane = cast.street_pen(style.low_ink), cube + 3
    price = price_tag(style, cube, tile - 1)
    # Large tiles leave no room for the line to run down beside them.
    beside = width - lane - 3 * EDGE >= 2 * tile
    inner = width - 2 * EDGE - lane * beside
    shelves = 1 if inner >= 3 * tile + price.width + 3 * EDGE else 2
    top = SKY_HEIGHT + lane + EDGE
    fixed = top + shelves * (tile + LABEL) + EDGE + 0.6
    half = (room - PIECE_GAP) / 2 - fixed
    tall = max(STORES[0], min(STORES[1], half if half >= STORES[0] else room - fixed))
    height = fixed + tall
    _sky(pen, style, width)
    _pavement(pen, style, cube, width, height if beside else top + tall)
    stores = width - 2 * EDGE - lane
    # They meet where the mat folds.
    own = Box(EDGE + 0.6, top + 2, width / 2 - EDGE - 2.2, tall - 2.6)
    _own_cubes(pen, style, own)
    _markers(pen, style, own._replace(x=width / 2 + 1.6, width=stores - own.width - 4.4))
    aside = Box(EDGE + 0.6, top + tall + LABEL, tile, tile)
    _set_aside(pen, style, aside)
    if shelves == 1:
        held = aside._replace(x=(EDGE + inner - price.width + 2 * tile + 2 * EDGE - tile) / 2 + 1)
    else:
        held = aside._replace(y=aside.bottom + LABEL)
    _contracts(pen, style, held, price)
    spare = EDGE + inner - held.right - price.width
    if spare > 24:
        pen.put(
            germ("waving", style.low_ink), EDGE + inner - spare / 2, held.middle[1], min(spare - 6, tile) / 26
        )
    return Art(width, height, pen.shapes)


def _sky(pen: Pen, style: Style, width: float) -> None:
    pen.faint.box(0, 0, width, SKY_HEIGHT, HAZE)
    skyline(pen.at(0, SKY_HEIGHT), width, 0.5, mix(HAZE, TEAL, 0.8), HAZE)
    wide = width / 2 - FRONT_WIDTH - 8
    signs = (
        (
            FRONT_WIDTH + 4.5,
            _("Waiting line"),
            _("Admit from the door, then move everyone up. Newcomers join at the back."),
        ),
        (width - wide - 5, _("A long line?"), _("It goes round the corner, and then on across the table.")),
    )
    for x, title, words in signs:
        pen.boxes([(x + 6, 16), (x + wide - 7.2, 16)], 1.2, SKY_HEIGHT - 16, DARK_STEEL)
        board = Box(x, 7, wide, 12)
        plate(pen, "", board, WHITE)
        pen.shapes.extend(fit(style.say(words), Box(x + 1.2, 9.9, wide - 2.4, 8.8), 8.5, align=CENTRE))
        plate(pen, style.say(title), snug(style.say(title), Box(x + 2, 3, wide - 4, 6.2), 11), TEAL, 11)
    between = width - 2 * wide - FRONT_WIDTH - 9.5
    for n, cube in enumerate(("red", "blue")[: int((between - 6) / 13)]):
        pen.put(cast.patient(cube, pen.low_ink), width / 2 + 11 + 13 * n, SKY_HEIGHT - 6.6, 0.8)


def _pavement(pen: Pen, style: Style, cube: float, width: float, end: float) -> None:
    """Numbered places from the door to the corner, and down the side to `end`."""
    lane, start = cube + 3, FRONT_WIDTH + 6.4
    left, low = width - lane - 1, SKY_HEIGHT + lane
    pen.shape(
        f"M0 {SKY_HEIGHT}L{width} {SKY_HEIGHT} {width} {end} {left} {end} {left} {low} 0 {low}Z", PAVEMENT
    )
    x, y, down = left + 1.5, SKY_HEIGHT + 1.5, how_many(end - low - 6, cube + 1)
    places = []
    # No place lies across the middle, where the mat folds.
    for begins, ends in ((start, width / 2 + 0.6), (width / 2 + 0.6, x)):
        across = how_many(ends - begins, cube + 0.4)
        places += [(begins + (ends - begins) * n / across, y) for n in range(across)]
    places += [(x, y + (cube + 1) * n) for n in range(down + 1)]
    slab = Paint(None, MUTED, 0.13) if style.low_ink else Paint(WHITE, KERB, 0.3)
    first = Paint(None, INK, 0.5) if style.low_ink else Paint(GOLD, INK, 0.5)
    slabs = [Art(cube, cube, [rect(Box(0, 0, cube, cube), paint, 1.3)], "place") for paint in (first, slab)]
    for n, (left, top) in enumerate(places):
        pen.shapes.append(slabs[n > 0].at(left, top))
        pen.shapes.append(
            label(str(n + 1), left + cube / 2, top + cube / 2, 10 if n else 15, MUTED if n else INK, True)
        )
    arrow = "M-2.4 0L.6 -3.2 .6 -1.3 2.6 -1.3 2.6 1.3 .6 1.3 .6 3.2Z"
    pen.at(FRONT_WIDTH + 2.8, y + cube / 2).key.shape(arrow, ORANGE)
    pen.at(x + cube / 2, (places[-1][1] + cube + end - 1) / 2, 90, 0.8).key.shape(arrow, ORANGE)


def _title(pen: Pen, words: str, box: Box, colour: str) -> None:
    plate(pen, words, snug(words, Box(box.x + 2, box.y - 2.6, box.width - 4, 5.6), align=0), colour)


def _hint(pen: Pen, words: str, box: Box) -> None:
    pen.shapes.extend(fit(words, box, 8, align=CENTRE))


def _own_cubes(pen: Pen, style: Style, box: Box) -> None:
    pen.box(*box, WOOD, 2)
    pen.faint.box(*box.inset(1.5), CREAM, 1.2)
    size = min(1, (box.height - 6) / 19)
    pig = pen.at(box.right - 15 * size - 1, box.middle[1] + 2.4 * size, scale=size)
    pig.put(cast.patient_cube("green", pen.low_ink), 1, -9, 0.62, 14)
    pig.line("M9 -1.4C12 -2 12 -5 10.4 -4.4C9.4 -3.6 11.4 -2.4 12.6 -3.8", INK, 0.4)
    pig.boxes([(-5.4, 3), (2.6, 3)], 3, 4.4, ROSE, 0.8)
    pig.oval(0, -0.6, 9.4, 6.4, ROSE)
    pig.box(-11.4, -2.2, 3.6, 4.2, tint(ROSE, 0.6), 1.2)
    pig.shape("M-6.4 -4.6L-5.8 -8.6 -2.6 -5.8Z", tint(ROSE, 0.6))
    pig.flat.key.discs([(-5.6, -2.2), (-10.2, -0.1)], 0.6, INK)
    pig.key.line("M-1.2 -5.4L3.6 -5.2", INK, 0.8)
    _title(pen, style.say(_("Own cubes")), box, INK)
    words = _("Cured patients are your money. Two are worth a point.")
    _hint(pen, style.say(words), Box(box.x + 3, box.bottom - 9, box.width - 29 * size - 5, 7))


def _markers(pen: Pen, style: Style, box: Box) -> None:
    pen.box(*box, ORANGE, 2)
    pen.faint.box(*box.inset(1.5), tint(ORANGE, 0.14), 1.2)
    size = min(13, box.height - 9)
    x, y = box.right - size / 2 - 4.6, box.middle[1] - size * 0.2
    ribbons = "M-5 2L-8 15 -4.6 13.4 -2.6 16.4 0 3ZM5 2L8 15 4.6 13.4 2.6 16.4 0 3Z"
    pen.at(x, y, scale=size / 20).shape(ribbons, TEAL)
    pen.put(marker_art(pen.low_ink), x, y, size / 20)
    _title(pen, style.say(_("Your markers")), box, ORANGE)
    words = _("Each pays for one more action.")
    _hint(pen, style.say(words), Box(box.x + 3, box.bottom - 9, box.width - size - 9, 7))


def _set_aside(pen: Pen, style: Style, first: Box) -> None:
    """Two pallets."""
    for n in (0, 1):
        x, y, side, _side = box = first._replace(x=first.x + n * (first.width + EDGE))
        tile_place(pen, box, mix(DARK_WOOD, WOOD, 0.5), INK)
        step = (side + 1.4) / 5
        pen.faint.boxes(
            [(x + (side - 6) * at / 2 + 0.5, y + 0.4) for at in range(3)], 5, side - 0.8, DARK_WOOD
        )
        pen.faint.boxes(
            [(x + 0.35, y + 0.35 + step * at) for at in range(5)], side - 0.7, step - 2.1, tint(WOOD, 0.7)
        )
        nails = [
            (x + (side - 6) * at / 2 + 3, y + step * (row + 0.5) - 0.7) for at in range(3) for row in range(5)
        ]
        pen.faint.discs(nails, 0.45, DARK_WOOD)
        pen.disc(*box.middle, 7, WHITE)
        pen.shapes.append(label(str(n + 1), *box.middle, 24, MUTED, True))
    _title(pen, style.say(_("Set aside")), first._replace(y=first.y - 3.4), INK)


def _contracts(pen: Pen, style: Style, box: Box, price: Art) -> None:
    """A clipboard with a signed paper."""
    tile_place(pen, box, tint(SPECIAL, 0.55), SPECIAL)
    paper = pen.at(box.x, box.y, scale=box.width / 50)
    paper.box(4.6, 4.6, 40.8, 42, WHITE, 0.6)
    paper.box(17, 2, 16, 5, STEEL, 1.4)
    paper.line("M9 40C12 32 14 33 13 38C12 44 17 35 18 38C19 41 21 36 23 38.4L27 37.6", INK, 0.45)
    paper.line("M8.6 42.4L28 42.4", MUTED, 0.2)
    paper.shape("M34 39L32.4 45.4 35 44.4 36.4 46 37 40 38 46 39.4 44.4 42 45 40 39Z", SPECIAL)
    paper.disc(37, 37.6, 4.2, GOLD)
    paper.ring(37, 37.6, 2.8, INK, 0.2)
    words = _("Keep each stack here with its price, until you collect.")
    inside = Box(box.x + box.width * 0.13, box.y + box.width * 0.17, box.width * 0.74, box.width * 0.46)
    pen.shapes.extend(fit(style.say(words), inside, 9.5, align=CENTRE))
    pen.shapes.append(price.at(box.right + 1, box.y + 1))
    _title(pen, style.say(_("Contracts held")), box._replace(y=box.y - 3.4, width=box.width + 8), SPECIAL)
