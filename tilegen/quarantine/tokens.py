"""Cut-out stand-ins for the cubes, the bonus action markers and the action discs."""

from assets.quarantine import GREY_CUBES, MARKERS, PATIENTS_OF_A_COLOUR
from assets.tileset import COLOURS, tile_set
from assets.words import _
from tilegen.icons import icon
from tilegen.order import Order
from tilegen.palette import INK
from tilegen.quarantine.symbols import cube_art, cube_colour, marker_art
from tilegen.shapes import Art, Box, Page, circle
from tilegen.sheets import grid, packed
from tilegen.style import Style

TITLE = _("Cubes, markers and discs")
CUBE_COUNTS = dict[str, int].fromkeys(COLOURS, PATIENTS_OF_A_COLOUR) | {"grey": GREY_CUBES}
DISCS = 4
# Cubes are all alike, so that none can be told by touch. The rest are larger, to stay out of the bag.
CUBE, TOKEN = 15.0, 24.0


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
    style, tiles = order.style, tile_set(order.changes)
    cubes: list[Art] = []
    for cube, count in CUBE_COUNTS.items():
        cubes += count * [
            _square(cube_art(cube, cube_colour(tiles, cube), style.low_ink), CUBE, 0.4, f"cube-{cube}")
        ]
    others = MARKERS * [_square(marker_art(style.low_ink), TOKEN, 1.5, "marker")]
    others += DISCS * [_square(disc_art(style), TOKEN, 1.5, "disc")]
    return packed([*grid(cubes * order.copies, style), *grid(others * order.copies, style)], style, TITLE, 14)


def _square(art: Art, size: float, border: float, name: str) -> Art:
    return Art(size, size, [art.within(Box(0, 0, size, size).inset(border))], name)
