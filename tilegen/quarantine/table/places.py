"""What the market and the mats share: the places for tiles and cubes, and the price tag."""

from functools import lru_cache

from assets.words import _
from tilegen.drawing.palette import INK, MUTED, WHITE, mix, tint
from tilegen.drawing.pen import Pen
from tilegen.drawing.shapes import Art, Box, Paint, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.order import Order
from tilegen.quarantine.identity.cast import street_pen
from tilegen.quarantine.rooms.furniture import CREAM, SUN

# A place is this much larger than its tile.
PLAY = 0.6
# Wooden cubes fit, however small the cut-outs are.
LEAST_PLACE = 8.4
LAWN, TUFT = "#a8d48a", "#7fb866"


def cube_place(order: Order) -> float:
    return max(LEAST_PLACE, order.cube + 0.4)


def tile_place(pen: Pen, box: Box, ground: str, edge: str) -> None:
    """`box` is in the drawing's own millimetres, wherever the pen is."""
    pen.shapes.append(rect(box, Paint(None, edge, 0.2) if pen.low_ink else Paint(ground, edge, 0.7)))


def tag(pen: Pen, width: float, height: float) -> None:
    """A label, with its top left corner at the pen's origin."""
    half, neck = width / 2, min(3.6, width / 3)
    outline = [(neck, 0), (width - neck, 0), (width, neck), (width, height), (0, height), (0, neck)]
    pen.faint.at(0.45, 0.6).polygons([outline], mix(INK, LAWN, 0.6))
    pen.polygons([outline], SUN)
    pen.disc(half, 2.3, 0.9, WHITE)


@lru_cache(maxsize=16)
def price_tag(style: Style, place: float, height: float) -> Art:
    """With as many places for cubes as fit. The first two are drawn in full, since no price is lower."""
    pen, width = street_pen(style.low_ink), place + 3
    tag(pen, width, height)
    pen.shapes.extend(fit(style.say(_("Price")), Box(0.6, 3.8, width - 1.2, 4), 9, bold=True, align=CENTRE))
    count = max(2, int((height - 9) / (place + 0.6)))
    pitch = (height - 9) / count
    for n in range(count):
        edge = Paint(None, MUTED, 0.13) if style.low_ink else Paint(CREAM, INK, 0.25)
        paint = edge if n < 2 else edge._replace(fill=edge.fill and tint(SUN, 0.6), dash=0.8)
        pen.shapes.append(rect(Box(1.5, 8.3 + n * pitch, place, min(place, pitch)), paint, 1.2))
    return Art(width, height, pen.shapes, "price")
