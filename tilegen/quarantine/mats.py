"""A player's mat: the waiting line, own cubes, markers, set-aside tiles and held contracts."""

from math import ceil

from assets.words import Phrase, _, labelled
from tilegen.drawing.blocks import STRIP, panel
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import GREY, INK, ORANGE, RULE, SPECIAL, TEAL, WHITE, tint
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, line, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import label
from tilegen.layout.sheets import how_many, repeated, work_areas
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.market import GAP, PLAY, ghost, hint, tile_place

TITLE = titles.MATS
# Four then fit on a sheet of A3.
WIDEST = 198.0
# Wooden cubes fit, however small the cut-outs are.
LEAST_PLACE = 8.4
LEAST_INSIDE = 30.0


def mat_sheets(order: Order) -> list[Page]:
    mat = _mat(order, min(WIDEST, work_areas(order.style)[0].width))
    return repeated(mat, order.players * order.copies, order.style, TITLE)


def _mat(order: Order, width: float) -> Art:
    style, place = order.style, order.tile_size + PLAY
    shapes, track, inside = _waiting_line(style, width, max(LEAST_PLACE, order.cube + 0.4))
    own = inside._replace(width=inside.width * 0.6)
    markers = inside._replace(x=own.right + GAP, width=inside.width - own.width - GAP)
    aside = Box(0, track.bottom + GAP, 2 * place + 3, STRIP + place + 1.8)
    held = aside._replace(x=aside.right + GAP, width=width - aside.right - GAP)
    if held.width < place + 2:
        held = aside._replace(y=aside.bottom + GAP, width=width)
    shapes += panel(style, aside, _("Set aside"), GREY)
    for n in (0, 1):
        box, outline = tile_place(style, 1 + n * (place + 1), aside.y + STRIP + 0.8, order.tile_size, GREY)
        shapes += [outline, label(str(n + 1), *box.middle, 40, ghost(style, GREY), True)]
    money = _("Cured patients are your money. Two are worth a point.")
    keep = _("Keep each stack here with its price, until you collect.")
    shapes += _store(style, own, _("Own cubes"), INK, "healing", money)
    shapes += _store(
        style, markers, _("Your markers"), ORANGE, "add_circle", _("Each pays for one more action.")
    )
    shapes += _store(style, held, _("Contracts held"), SPECIAL, "contract", keep)
    return Art(width, held.bottom, shapes, "mat")


def _store(style: Style, box: Box, title: Phrase, colour: str, sign: str, words: Phrase) -> list[Shape]:
    (x, y), size = box.middle, min(16, box.height * 0.36)
    wide = min(60, box.width - 4)
    return [
        *([] if style.low_ink else [rect(box.inset(-0.4), Paint(WHITE), 2.1)]),
        *panel(style, box, title, colour),
        icon(sign, x, y - 1, size, ghost(style, colour)),
        *hint(style, words, Box(x - wide / 2, y + size / 2, wide, 8)),
    ]


def _waiting_line(style: Style, width: float, size: float) -> tuple[list[Shape], Box, Box]:
    """A loop, which the line creeps round as patients leave and join it. Then its box, and the one inside."""
    pitch = size + 1.2
    columns, rows = how_many(width - 1.2, pitch), 2 + ceil((LEAST_INSIDE + 2) / pitch)
    across = (width - 1.2) / columns
    track = Box(0, 0, width, STRIP + rows * pitch + 1.2)
    title = labelled(_("Waiting line"), _("admit from the front, join at the end. Nobody needs to move up."))
    shapes = panel(style, track, title, TEAL)
    # Clockwise from the top left, each with the turn that points it at the place ahead.
    places = [(x, 0, 0 if x else -90) for x in range(columns)]
    places += [(columns - 1, y, 90) for y in range(1, rows)]
    places += [(x, rows - 1, 180) for x in reversed(range(columns - 1))]
    places += [(0, y, -90) for y in reversed(range(1, rows - 1))]
    ground = Paint(stroke=RULE, width=0.15) if style.low_ink else Paint(WHITE)
    middle, reach = size / 2, size / 5
    tip = [
        (middle + reach / 2, middle - reach),
        (middle - reach / 2, middle),
        (middle + reach / 2, middle + reach),
    ]
    arrow = line(tip, Paint(stroke=tint(TEAL, 0.6), width=0.25 if style.low_ink else 0.6))
    place = Art(size, size, [rect(Box(0, 0, size, size), ground, 1.4), arrow], "place")
    for x, y, turn in places:
        shapes.append(place.at(0.6 + (x + 0.5) * across - middle, STRIP + 1.2 + y * pitch, turn=turn))
    inside = Box(across + 1.8, STRIP + pitch + 1.6, width - 2 * across - 3.6, (rows - 2) * pitch - 2)
    return shapes, track, inside
