"""Tiles on sheets, with each back where it will land behind its face."""

from collections.abc import Sequence
from math import copysign
from typing import NamedTuple

from assets.words import Phrase, _
from tilegen.drawing.palette import INK
from tilegen.drawing.shapes import Art, Box, Page, Paint, Placed, Shape, line, rect
from tilegen.kit import Piece
from tilegen.layout.sheets import batches, cut_marks, footnote, how_many, sheet, work_areas
from tilegen.order import Order

# The most that is left between the tiles and a fold.
FOLD_GAP = 4.0
# How far the backs' ground runs past the cuts, in case the printer slips.
SLIP = 2.5
FOLD = Paint(stroke=INK, width=0.3, dash=2)


class Plan(NamedTuple):
    """The places for faces on a sheet, and whether the paper turns over top to bottom, not left to right."""

    places: list[Box]
    tumbles: bool


def impose(pieces: Sequence[Piece], order: Order, title: Phrase, ground: str | None) -> list[Page]:
    """`ground` is the colour that all backs share."""
    plans = [(plan, area) for area in work_areas(order.style) for plan in _plans(order, area)]
    plan, area = max(plans, key=lambda found: len(found[0].places))
    note = _("Print at 100%. Each tile is {size} mm wide.", size=format(order.tile_size, "g"))
    return [
        page
        for batch in batches(pieces, len(plan.places))
        for page in both_sides(batch, plan, area, order, title, note, ground)
    ]


def both_sides(
    pieces: Sequence[Piece],
    plan: Plan,
    area: Box,
    order: Order,
    title: Phrase,
    note: Phrase,
    ground: str | None = None,
) -> list[Page]:
    """One sheet of paper: a page, and for a duplex printer a second."""
    style, cuts = order.style, plan.places[: len(pieces)]
    behind = [_behind(box, order, plan.tumbles) for box in cuts]
    faces = [_placed(piece.face, box) for piece, box in zip(pieces, cuts, strict=True)]
    backs = [_placed(piece.back, box, 180 * plan.tumbles) for piece, box in zip(pieces, behind, strict=True)]
    grounds = [rect(_overrun(box, area), Paint(ground)) for box in behind if ground]
    front: list[Shape] = [*faces, cut_marks(tuple(cuts), style)]
    if order.backs == "fold":
        # The backs go on last: a cut mark on one would give its room away.
        front = [*grounds, _fold_line(area, plan.tumbles), *front, *backs]
        # A folded sheet has lost its registration marks, so a machine cuts both halves flat.
        cuts = cuts + behind if style.registration else cuts
    pages = [sheet(style, title, [*front, *footnote(style, note, area.bottom)], cuts)]
    return [*pages, sheet(style, title, [*grounds, *backs])] if order.duplex else pages


def _plans(order: Order, area: Box) -> list[Plan]:
    def plan(xs: list[float], ys: list[float], tumbles: bool) -> Plan:
        return Plan([Box(x, y, order.tile_size, order.tile_size) for y in ys for x in xs], tumbles)

    if order.backs == "fold":
        return [
            plan(_up_to_fold(area.x, area.width / 2, order), _spread(area.y, area.height, order), False),
            plan(_spread(area.x, area.width, order), _up_to_fold(area.y, area.height / 2, order), True),
        ]
    tumbles = order.backs == "short-edge"
    right, down = order.offset if order.duplex else (0, 0)
    # As the front sees it, the offset is mirrored along the way that the paper turns.
    xs = _spread(area.x, area.width, order, right if tumbles else -right)
    return [plan(xs, _spread(area.y, area.height, order, -down if tumbles else down), tumbles)]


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


def _overrun(box: Box, area: Box) -> Box:
    wide = box.inset(-SLIP)
    x, y = max(wide.x, area.x), max(wide.y, area.y)
    return Box(x, y, min(wide.right, area.right) - x, min(wide.bottom, area.bottom) - y)


def _fold_line(area: Box, tumbles: bool) -> Shape:
    x, y = area.middle
    return line([(area.x, y), (area.right, y)] if tumbles else [(x, area.y), (x, area.bottom)], FOLD)
