"""Cut-out stand-ins for the cubes, the bonus action markers and the action discs, alike on both sides."""

from assets.quarantine.components import GREY_CUBES, MARKERS, PATIENTS_OF_A_COLOUR
from assets.quarantine.tileset import COLOURS, tile_set
from assets.words import _
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import INK, ORANGE
from tilegen.drawing.shapes import Art, Box, Page, Placed, circle
from tilegen.drawing.style import Style
from tilegen.kit import Loose, Piece
from tilegen.layout.imposition import FOLD_GAP, Plan, both_sides
from tilegen.layout.sheets import arranged, grid, moved, work_areas
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.symbols import cube_art, cube_colour, marker_art

TITLE = titles.TOKENS
CUBE_COUNTS = dict[str, int].fromkeys(COLOURS, PATIENTS_OF_A_COLOUR) | {"grey": GREY_CUBES}
DISCS = 4
# Cubes are all alike, so that none can be told by touch. The rest are larger, to stay out of the bag.
LEAST_TOKEN = 16.0
GAP = 8.0
CUBE_NAMES = {
    "red": _("red"),
    "yellow": _("yellow"),
    "green": _("green"),
    "blue": _("blue"),
    "grey": _("grey"),
}


def disc_art(style: Style) -> Art:
    return Art(
        20,
        20,
        [
            circle(10, 10, 9.6, style.solid(INK)),
            icon("timer", 10, 9.8, 8 if style.low_ink else 12, style.on(INK)),
        ],
    )


def token_sheets(order: Order) -> list[Page]:
    """Without a duplex printer, the sheet folds in half."""
    style, whole = order.style, work_areas(order.style)[0]
    if order.duplex:
        right, down = map(abs, order.offset)
        area = Box(whole.x + right, whole.y + down, whole.width - 2 * right, whole.height - 2 * down)
        note = _("Print at 100%. Each cube is {size} mm wide.", size=format(order.cube, "g"))
    else:
        order, area = order._replace(backs="fold"), whole._replace(height=whole.height / 2 - FOLD_GAP)
        note = _("Fold on the dashed line, glue thick card between the halves, then cut.")
    # A row for each colour, if there is room.
    narrow = area._replace(width=min(area.width, PATIENTS_OF_A_COLOUR * order.cube))
    blocks = [block for arts in _tokens(order) for block in grid(arts * order.copies, style, narrow)]
    pages = []
    for spots in arranged(blocks, area, GAP):
        # Near the fold, so that one small piece of card will do.
        drop = 0 if order.duplex else area.bottom - max(y + block.art.height for block, _x, y in spots)
        places = [box for block, x, y in spots for box in moved(block.cuts, x, y + drop)]
        arts = [shape.art for block, *_at in spots for shape in block.art.shapes if isinstance(shape, Placed)]
        plan = Plan(places, tumbles=order.backs != "long-edge")
        pages += both_sides([Piece(art, art) for art in arts], plan, whole, order, TITLE, note)
    return pages


def bags(order: Order) -> dict[str, list[Loose]]:
    tiles, say = tile_set(order.changes), order.style.say
    cubes = [Loose(CUBE_NAMES[cube], cube_colour(tiles, cube), n) for cube, n in CUBE_COUNTS.items()]
    markers = _("Bonus action markers")
    return {say(_("Bag")): cubes, say(markers): [Loose(markers, ORANGE, MARKERS)]}


def _tokens(order: Order) -> tuple[list[Art], list[Art]]:
    style, tiles, size = order.style, tile_set(order.changes), order.cube
    cubes: list[Art] = []
    for cube, count in CUBE_COUNTS.items():
        art = cube_art(cube, cube_colour(tiles, cube), style.low_ink)
        cubes += count * [_square(art, size, size / 40, f"cube-{cube}")]
    token = max(LEAST_TOKEN, size + 4)
    others = MARKERS * [_square(marker_art(style.low_ink), token, 1, "marker")]
    return cubes, others + DISCS * [_square(disc_art(style), token, 1, "disc")]


def _square(art: Art, size: float, border: float, name: str) -> Art:
    return Art(size, size, [art.within(Box(0, 0, size, size).inset(border))], name)
