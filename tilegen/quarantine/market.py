"""The market: a place for each stack and its price, and for the supplies."""

from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.tileset import EXTRA_ROOMS, TileSet, tile_set
from assets.words import Phrase, _
from tilegen.drawing.blocks import STRIP, beside, masthead, panel
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import GREY, INK, MUTED, ORANGE, SPECIAL, WHITE, deep, tint
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.layout.sheets import batches, how_many, packed, work_areas
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.symbols import cube_sign, room_sign

TITLE = titles.MARKET
GAP = 1.6
# A place is this much larger than its tile.
PLAY = 0.6
LEAST_PRICE_WIDTH = 12.0
SUPPLY_HEIGHTS = (22.0, 70.0)
MASTHEAD = 10.0


def tile_place(style: Style, x: float, y: float, size: float, colour: str) -> tuple[Box, Shape]:
    box = Box(x, y, size + PLAY, size + PLAY)
    paint = Paint(None if style.low_ink else WHITE, tint(deep(colour), 0.6), 0.2, dash=1.2)
    return box, rect(box, paint)


def hint(style: Style, words: Phrase, box: Box, points: float = 8) -> list[Shape]:
    return [*fit(style.say(words), box, points, MUTED, align=CENTRE, down=0)]


def ghost(style: Style, colour: str) -> str:
    """The colour of a large sign that pieces will cover."""
    return tint(deep(colour) if style.low_ink else colour, 0.15 if style.low_ink else 0.4)


def market_sheets(order: Order) -> list[Page]:
    # Nothing here is cut out, so it needn't keep clear of a machine's marks.
    order = order._replace(style=order.style._replace(registration=False))
    style, area = order.style, work_areas(order.style)[0]
    columns = how_many(area.width + GAP, order.tile_size + PLAY + 1 + LEAST_PRICE_WIDTH + GAP)
    width, tiles = (area.width + GAP) / columns - GAP, tile_set(order.changes)
    stacks = [_special_stack(order, width, n + 1) for n in range(MARKET_KINDS)]
    stacks += [_extra_stack(order, width, kind, tiles) for kind in EXTRA_ROOMS]
    rows = [beside(row, GAP) for row in batches(stacks, columns)]
    pitch = rows[0].height + GAP
    on_last_sheet = (len(rows) - 1) % how_many(area.height + GAP, pitch) + 1
    room = area.height - on_last_sheet * pitch
    if len(rows) == on_last_sheet and room >= SUPPLY_HEIGHTS[0] + MASTHEAD + GAP:
        rows.insert(0, masthead(style, TITLE, titles.game(order), area.width, MASTHEAD))
        room -= MASTHEAD + GAP
    height = min(room, SUPPLY_HEIGHTS[1]) if room >= SUPPLY_HEIGHTS[0] else SUPPLY_HEIGHTS[1]
    return packed([Page(art) for art in (*rows, _supplies(style, area.width, height))], style, TITLE, GAP)


def _stack(order: Order, width: float, title: object, colour: str) -> tuple[Art, Box, Box]:
    """The panel, and within it the places for the tiles and for the price."""
    place, outline = tile_place(order.style, 1, STRIP + 0.8, order.tile_size, colour)
    box = Box(0, 0, width, place.bottom + 1)
    price = Box(place.right + 0.5, place.y + 1.5, width - place.right - 1, place.height - 3)
    return Art(width, box.height, [*panel(order.style, box, title, colour), outline]), place, price


def _special_stack(order: Order, width: float, number: int) -> Art:
    style = order.style
    base, place, price = _stack(order, width, _("Special room {n}", n=number), SPECIAL)
    count = _("Two tiles, or one with two players")
    sign = icon(
        "star", place.middle[0], place.y + place.height * 0.38, place.width * 0.4, ghost(style, SPECIAL)
    )
    tag = icon("sell", price.middle[0], price.y + 3, 5, ghost(style, SPECIAL))
    words = [
        *hint(style, count, _lower(place)),
        *hint(style, _("Price"), price._replace(y=price.y + 6.5, height=8)),
    ]
    return Art(width, base.height, [*base.shapes, sign, tag, *words])


def _extra_stack(order: Order, width: float, kind: str, tiles: TileSet) -> Art:
    style, colour = order.style, tiles[kind].colour
    base, place, price = _stack(order, width, tiles[kind].name, colour)
    x, y = price.middle[0], price.y
    sign = room_sign(
        kind, place.middle[0], place.y + place.height * 0.38, place.width * 0.4, ghost(style, colour)
    )
    cubes = [rect(Box(x - 2.5, y + 1 + 6.5 * n, 5, 5), Paint(WHITE, deep(colour), 0.25), 0.9) for n in (0, 1)]
    words = hint(style, _("Any two cubes"), price._replace(y=y + 14.5, height=15))
    words += hint(style, _("Two extra rooms. No contract is needed"), _lower(place))
    return Art(width, base.height, [*base.shapes, sign, *cubes, *words])


def _lower(place: Box) -> Box:
    return Box(place.x + 3, place.y + place.height * 0.66, place.width - 6, place.height * 0.3)


def _supplies(style: Style, width: float, height: float) -> Art:
    third = (width + GAP) / 3
    grey, markers, spent = (Box(n * third, 0, third - GAP, height) for n in range(3))
    y, size = (height + STRIP) / 2, min(20, height * 0.5)
    return Art(
        width,
        height,
        [
            *panel(style, grey, _("Grey supply"), GREY),
            cube_sign("grey", grey.middle[0], y, size, ghost(style, GREY)),
            *panel(style, markers, _("Bonus action markers"), ORANGE),
            icon("add_circle", markers.middle[0], y, size, ghost(style, ORANGE)),
            *panel(style, spent, _("The box: spent cubes"), INK),
            icon("inventory_2", spent.middle[0], y, size, ghost(style, INK)),
        ],
    )
