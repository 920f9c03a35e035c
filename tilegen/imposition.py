"""Tiles on sheets, with each back where it will land behind its face."""

from collections.abc import Sequence
from math import copysign
from typing import NamedTuple

from assets.words import Phrase, _
from tilegen.kits import Piece
from tilegen.order import Order
from tilegen.palette import INK
from tilegen.shapes import Art, Box, Page, Paint, Placed, Shape, line, rect
from tilegen.sheets import batches, cut_marks, footnote, how_many, printable_area, sheet

# The most that is left between the tiles and a fold.
FOLD_GAP = 4.0
# How far the backs' ground runs past the cuts, in case the printer slips.
SLIP = 2.5


class Plan(NamedTuple):
    """The places for faces on a sheet, and whether the paper turns over top to bottom, not left to right."""

    places: list[Box]
    tumbles: bool


def impose(pieces: Sequence[Piece], order: Order, title: Phrase, ground: str | None) -> list[Page]:
    """`ground` is the colour that all backs share."""
    style, plan = order.style, _plan(order)
    note = _("Print at 100%. Each tile is {size} mm wide.", size=format(order.tile_size, "g"))
    pages = []
    for batch in batches(pieces, len(plan.places)):
        cuts = plan.places[: len(batch)]
        behind = [_behind(box, order, plan.tumbles) for box in cuts]
        faces = [_placed(piece.face, box) for piece, box in zip(batch, cuts, strict=True)]
        turn = 180 * plan.tumbles
        backs = [_placed(piece.back, box, turn) for piece, box in zip(batch, behind, strict=True)]
        grounds = [rect(_overrun(box, order), Paint(ground)) for box in behind if ground]
        front: list[Shape] = [*faces, cut_marks(tuple(cuts), style)]
        if order.backs == "fold":
            # The backs go on last: a cut mark on one would give its room away.
            front = [*grounds, _fold_line(order, plan.tumbles), *front, *backs]
        else:
            front += footnote(style, note, cuts[-1].bottom + order.bleed)
        pages.append(sheet(style, title, front, cuts))
        if order.duplex:
            pages.append(sheet(style, title, [*grounds, *backs]))
    return pages


def _plan(order: Order) -> Plan:
    if order.backs == "fold":
        return max((_folded(order, tumbles) for tumbles in (False, True)), key=lambda plan: len(plan.places))
    area, tumbles = printable_area(order.style), order.backs == "short-edge"
    right, down = order.offset if order.duplex else (0, 0)
    # As the front sees it, the offset is mirrored along the way that the paper turns.
    xs = _spread(area.x, area.width, order, right if tumbles else -right)
    ys = _spread(area.y, area.height, order, -down if tumbles else down)
    return Plan([Box(x, y, order.tile_size, order.tile_size) for y in ys for x in xs], tumbles)


def _folded(order: Order, tumbles: bool) -> Plan:
    area = printable_area(order.style)
    xs = _spread(area.x, area.width, order) if tumbles else _up_to_fold(area.x, area.width / 2, order)
    ys = _up_to_fold(area.y, area.height / 2, order) if tumbles else _spread(area.y, area.height, order)
    return Plan([Box(x, y, order.tile_size, order.tile_size) for y in ys for x in xs], tumbles)


def _spread(start: float, room: float, order: Order, offset: float = 0) -> list[float]:
    """As many tiles as fit, centred unless that would push their backs out of the room."""
    pitch = order.tile_size + 2 * order.bleed
    count = how_many(room - abs(offset), pitch)
    spare = (room - count * pitch) / 2
    first = start + spare - copysign(max(0, abs(offset) - spare), offset)
    return [first + order.bleed + n * pitch for n in range(count)]


def _up_to_fold(start: float, room: float, order: Order) -> list[float]:
    pitch = order.tile_size + 2 * order.bleed
    count = how_many(room, pitch)
    spare = room - count * pitch
    return [start + spare - min(FOLD_GAP, spare / 2) + order.bleed + n * pitch for n in range(count)]


def _behind(box: Box, order: Order, tumbles: bool) -> Box:
    paper = order.style.sheet
    right, down = order.offset if order.duplex else (0, 0)
    x, y = (box.x, paper.height - box.bottom) if tumbles else (paper.width - box.right, box.y)
    return box._replace(x=x + right, y=y + down)


def _placed(art: Art, box: Box, turn: float = 0) -> Placed:
    return art.at(box.x, box.y, box.width / art.width, turn)


def _overrun(box: Box, order: Order) -> Box:
    area, wide = printable_area(order.style), box.inset(-SLIP)
    x, y = max(wide.x, area.x), max(wide.y, area.y)
    return Box(x, y, min(wide.right, area.right) - x, min(wide.bottom, area.bottom) - y)


def _fold_line(order: Order, tumbles: bool) -> Shape:
    area = printable_area(order.style)
    x, y = area.x + area.width / 2, area.y + area.height / 2
    ends = [(area.x, y), (area.right, y)] if tumbles else [(x, area.y), (x, area.bottom)]
    return line(ends, Paint(stroke=INK, width=0.3, dash=2))
