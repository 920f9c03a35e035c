"""The market: a street of building plots, one for each stack, below the places for the supplies."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.tileset import EXTRA_ROOMS, tile_set
from assets.words import _
from tilegen.drawing.palette import GOLD, INK, SPECIAL, TEAL, WHITE, deep, mix, on, tint
from tilegen.drawing.pen import Pen
from tilegen.drawing.shapes import Art, Box, Page, Paint, star
from tilegen.drawing.text import CENTRE, fit, label
from tilegen.layout.sheets import batches, packed, work_areas
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.identity import cast
from tilegen.quarantine.identity.cover import KERB, PAVEMENT, ROAD
from tilegen.quarantine.identity.signs import plate, snug
from tilegen.quarantine.rooms.furniture import DARK_WOOD, GLASS, IRON, STEEL, WOOD
from tilegen.quarantine.shell import SIDE
from tilegen.quarantine.symbols import room_sign
from tilegen.quarantine.table import square
from tilegen.quarantine.table.places import LAWN, PLAY, TUFT, cube_place, price_tag, tag, tile_place
from tilegen.quarantine.table.works import WORKS

EARTH, CLOD = "#efdcb6", "#dcc293"
VERGE, HIGH_STREET = 2.2, 9.0
# The least and the most.
STREETS = (7.0, 18.0)
SMALL_TAG = 6.6
GRASS = "M-1.4 -1.6L-.6 0M0 -2.2L0 0M1.4 -1.6L.6 0"


class _Plan(NamedTuple):
    """The sizes that every row shares."""

    order: Order
    width: float
    plot: float
    tag: Art
    # How many special rooms are in a row, and whether an extra room is beside them.
    across: int
    has_extra: bool
    street: Box


def market_sheets(order: Order) -> list[Page]:
    # Nothing here is cut out, so it needn't keep clear of a machine's marks.
    order = order._replace(style=order.style._replace(registration=False))
    style, area = order.style, work_areas(order.style)[0]
    plan = _plan(order, area.width)
    specials = list(batches(range(MARKET_KINDS), plan.across))
    if plan.has_extra:
        rows = [_row(plan, numbers, [kind]) for numbers, kind in zip(specials, EXTRA_ROOMS, strict=True)]
    else:
        rows = [_row(plan, numbers, []) for numbers in specials]
        rows += [_row(plan, [], kinds) for kinds in batches(EXTRA_ROOMS, plan.across)]
    scale, (least, most) = plan.width / square.WIDTH, square.HEIGHTS
    room = area.height - HIGH_STREET - VERGE
    on_first = min(len(rows), int((room - least * scale) / rows[0].height))
    tall = min(most, (room - on_first * rows[0].height) / scale)
    head = square.square(style, style.say(titles.game(order)), tall)
    top = Art(plan.width, tall * scale, [head.at(0, 0, scale)])
    sheets = [
        [top, _high_street(plan), *rows[:on_first]],
        *batches(rows[on_first:], int(room / rows[0].height)),
    ]
    return [page for arts in sheets for page in packed([Page(_joined(plan, arts))], style, titles.MARKET, 0)]


def _plan(order: Order, room: float) -> _Plan:
    plot = order.tile_size + PLAY
    price = price_tag(order.style, cube_place(order), plot - 4)
    side, extra = plot + price.width + 1.8, plot + SMALL_TAG + VERGE + 0.8
    for across, has_extra in ((2, True), (2, False), (1, False)):
        needed = across * side + has_extra * extra + 2 * VERGE - 1
        if needed + STREETS[0] <= room:
            break
    width = min(room, max(square.WIDTH, needed + STREETS[1]))
    street = min(STREETS[1], width - needed)
    left = (width - needed - street) / 2 + VERGE - 0.4
    return _Plan(order, width, plot, price, across, has_extra, Box(left + side, 0, street, plot + VERGE))


def _joined(plan: _Plan, strips: Sequence[Art]) -> Art:
    """One below another, on one lawn, so that no seam shows."""
    pen, height = cast.street_pen(plan.order.style.low_ink), sum(art.height for art in strips) + VERGE
    x, _y, wide, pitch = plan.street
    top = height - VERGE - pitch * sum(art.name == "row" for art in strips)
    pen.faint.box(0, 0, plan.width, height, LAWN)
    walk = plan.tag.width + 0.6
    pen.faint.box(x - walk, top, wide + walk * plan.across, height - top, PAVEMENT)
    pen.faint.box(x, top - min(top, 1), wide, height - top + min(top, 1), ROAD)
    pen.line(f"M{x} {top}L{x} {height}M{x + wide} {top}L{x + wide} {height}", KERB, 0.7)
    pen.line(f"M{x + wide / 2} {top + 10}L{x + wide / 2} {height}", WHITE, 0.5, 4)
    pen.faint.boxes([(x + 1.1 + (wide - 3.3) * n / 3, top + 1) for n in range(4)], 1.1, 6, WHITE)
    y = 0.0
    for art in strips:
        pen.shapes.append(art.at(0, y))
        y += art.height
    pen.line(f"M.2 .2L{plan.width - 0.2} .2 {plan.width - 0.2} {height - 0.2} .2 {height - 0.2}Z", INK, 0.4)
    return Art(plan.width, height, pen.shapes)


def _high_street(plan: _Plan) -> Art:
    """What is for sale is painted on the road."""
    style, pen = plan.order.style, cast.street_pen(plan.order.style.low_ink)
    pen.faint.box(0, 0, plan.width, HIGH_STREET + 0.1, ROAD)
    pen.line(f"M0 .4L{plan.width} .4", KERB, 0.8)
    split = plan.street.right + plan.tag.width + plan.plot + 3 if plan.has_extra else plan.width * 0.66
    name = style.say(titles.MARKET)
    sign = snug(name, Box(2.4, 1.5, 40, HIGH_STREET - 2.6), 13, 0)
    plate(pen, name, sign, TEAL, 13)
    signs = (
        (
            _("Special rooms: a contract sets the price"),
            Box(sign.right + 2, 1.4, split - sign.right - 4, HIGH_STREET - 1.8),
        ),
        (_("Extra rooms: any two cubes"), Box(split + 1, 1.4, plan.width - split - 3, HIGH_STREET - 1.8)),
    )
    for words, box in signs:
        pen.shapes.extend(fit(style.say(words), box, 10, style.on(ROAD), bold=True, align=CENTRE))
    return Art(plan.width, HIGH_STREET, pen.shapes)


def _row(plan: _Plan, numbers: Sequence[int], kinds: Sequence[str]) -> Art:
    pen, street, plot, price = cast.street_pen(plan.order.style.low_ink), plan.street, plan.plot, plan.tag
    left, right = street.x - price.width - 1.8 - plot, street.right + price.width + 1.8
    for number, x in zip(numbers, (left, right), strict=False):
        _plot(pen, Box(x, VERGE, plot, plot), number)
        # Its string leads to its plot, on either side of the street.
        pen.shapes.append(price.at(x + plot + 0.8 if x == left else x - price.width - 0.8, VERGE + 3.6))
        near = x + plot if x == left else x
        hole = near + (0.8 + price.width / 2) * (1 if x == left else -1)
        pen.line(
            f"M{hole} {VERGE + 5.9}C{hole} {VERGE + 1} {hole} {VERGE + 0.6} {near} {VERGE + 1.2}", INK, 0.4
        )
    places = (right + plot + VERGE,) if plan.has_extra else (left, right - SMALL_TAG)
    for kind, x in zip(kinds, places, strict=False):
        _cabin(pen, plan.order, Box(x, VERGE, plot, plot), kind)
    if left > 14:
        for x in (left / 2, plan.width - left / 2):
            pen.put(cast.tree(pen.low_ink), x, plot / 2, 0.9)
            pen.at(x, plot - 3).faint.line(GRASS, TUFT, 0.4)
    return Art(plan.width, street.height, pen.shapes, "row")


def _plot(pen: Pen, box: Box, number: int) -> None:
    tile_place(pen, box, EARTH, SPECIAL)
    site = cast.street_pen(pen.low_ink)
    clods = [((17 * n + 11 * number) % 39 + 5.5, (23 * n + 7 * number) % 39 + 5.5) for n in range(9)]
    site.faint.discs(clods, 0.55, CLOD)
    site.line("M3.4 3.4L46.6 3.4 46.6 46.6 3.4 46.6Z", mix(SPECIAL, EARTH, 0.6), 0.3, 1.2)
    site.faint.discs([(x, y) for x in (3.4, 46.6) for y in (3.4, 46.6)], 0.9, DARK_WOOD)
    site.faint.oval(25, 42.4, 18, 1.7, CLOD)
    site.boxes([(17, 14), (31.6, 14)], 1.4, 6.6, WOOD)
    site.box(13.5, 6, 23, 11, SPECIAL, 1.6)
    site.key.fill(star(20.4, 11.8, 4.1, Paint()).steps, GOLD)
    site.shapes.append(label(str(number + 1), 30, 11.5, 22, SPECIAL if pen.low_ink else WHITE, True))
    WORKS[number](site.at(25, 42.4))
    pen.shapes.append(Art(SIDE, SIDE, site.shapes).within(box))


def _cabin(pen: Pen, order: Order, box: Box, kind: str) -> None:
    """An extra room comes ready-made, on a trailer."""
    tile = tile_set(order.changes)[kind]
    colour, site = tile.colour, cast.street_pen(pen.low_ink)
    tile_place(pen, box, tint(colour, 0.22), deep(colour))
    site.faint.oval(25, 36.4, 19, 1.6, tint(colour, 0.45))
    site.key.line("M8 31.6L45 31.6 45 36", INK, 0.9)
    site.box(8, 11, 33, 19.6, colour, 1)
    site.shape("M6 11.6L9 6.6 40 6.6 43 11.6Z", WHITE)
    site.box(29.6, 15, 8, 15.6, WHITE, 0.6)
    site.box(31.2, 16.8, 4.8, 5, GLASS, 0.5)
    site.shapes.append(
        room_sign(kind, 18.8, 20.6, 14, tint(deep(colour), 0.6) if pen.low_ink else on(colour))
    )
    site.key.discs([(15, 33), (33, 33)], 3.3, IRON)
    site.discs([(15, 33), (33, 33)], 1.3, STEEL)
    site.shapes.extend(
        fit(order.style.say(tile.name), Box(3, 38.6, 44, 9.6), 11, bold=True, align=CENTRE, smallest=8.6)
    )
    pen.shapes.append(Art(SIDE, SIDE, site.shapes).within(box))
    if not pen.low_ink:
        pen.put(cast.tree(False), box.right + 4.4, box.bottom - 6.4, 0.54)
        pen.at(box.right + 4.4, box.y + box.height * 0.56).line(GRASS, TUFT, 0.4)
    price = pen.at(box.right + 0.8, box.y + 3.6)
    tag(price, SMALL_TAG, 16.4)
    price.line(f"M{SMALL_TAG / 2} 2.3C{SMALL_TAG / 2} -2.6 2 -3 -.8 -2.4", INK, 0.4)
    price._replace(edge=0.25).boxes([(1, 4.8), (1, 10.4)], SMALL_TAG - 2, SMALL_TAG - 2, WHITE, 0.9)
    pen.shapes.extend(
        label("?", box.right + 0.8 + SMALL_TAG / 2, box.y + y, 9, bold=True) for y in (10.7, 16.3)
    )
