"""Special rooms with nothing in them yet, to write and draw on."""

from tilegen.drawing.palette import PAPER, RULE, SPECIAL, WHITE
from tilegen.drawing.shapes import Art, Box, Paint, Shape, lines, rect
from tilegen.drawing.style import Style
from tilegen.kit import Piece
from tilegen.order import Order
from tilegen.quarantine.shell import SIDE, shell
from tilegen.quarantine.symbols import point_mark
from tilegen.quarantine.tiles import back

# Every way to have doors, twice for each of two new rooms.
DOORS, EACH = ("NESW", "NES", "NE", "NS", "N"), 4


def blank_pieces(order: Order) -> list[Piece]:
    bleed = order.bleed * SIDE / order.tile_size
    behind = back("special", order.style, bleed)
    pieces = [Piece(_blank(doors, order.style, bleed), behind) for doors in DOORS]
    return [piece for piece in pieces for _copy in range(EACH)] * order.copies


def _blank(doors: str, style: Style, bleed: float) -> Art:
    floor: list[Shape] = [] if style.low_ink else [rect(Box(0, 0, SIDE, SIDE).inset(-bleed), Paint(PAPER))]
    shapes = [
        *floor,
        shell(doors, style.low_ink, bleed).at(0, 0),
        rect(Box(7.6, 8.4, 34.8, 7.4), Paint(WHITE, SPECIAL, 0.2 if style.low_ink else 0.5), 1.2),
        lines([[(8, y), (42, y)] for y in (21.5, 27)], Paint(stroke=RULE, width=0.2)),
        *point_mark(11, 38.5, style.low_ink),
    ]
    return Art(SIDE, SIDE, shapes, f"blank-{doors.lower()}")
