"""How large the box is, and how flat things fold to lie in it."""

from collections.abc import Iterator
from itertools import count, product
from math import ceil
from typing import NamedTuple

from assets.quarantine.components import special_stack
from assets.quarantine.tileset import STARTING_ROOMS, special_rooms
from tilegen.drawing.shapes import Art, Point
from tilegen.drawing.text import text_boxes
from tilegen.layout.trays import CARD, fold_lines
from tilegen.order import Order
from tilegen.quarantine.tokens import CUBE_COUNTS

ACROSS, ALONG = 2, 3
# A well is this much wider than a tile. With 50 mm tiles, A4 and Letter sheets then fit when folded twice.
PLAY = 4.0
# The market, the rules, the score pad, the mats and the aids are together about this thick, lying flat.
PAPERS = 2.0
# Loose cubes fill this share of their heap.
PACKING = 0.55
WOODEN_CUBE = 8.0


class Sizes(NamedTuple):
    """The tray's, from fold to fold, and how high its dividers stand. The papers lie above those."""

    width: float
    length: float
    height: float
    dividers: float


def sizes(order: Order) -> Sizes:
    """A well holds the starting tiles, the extra rooms, or half of the special rooms or of the cubes."""
    well = order.tile_size + PLAY
    specials = len(special_rooms(order.changes or {})) * special_stack(order.players)
    # The extra rooms share their well with the markers and discs, which lie four to a layer.
    tallest = max((1 + len(STARTING_ROOMS)) * order.players, ceil(specials / 2), 8 + 3)
    cube = max(min(order.cube, WOODEN_CUBE) ** 3, order.cube**2 * order.thickness)
    heap = sum(CUBE_COUNTS.values()) * cube / PACKING / (2 * well**2)
    deep = ceil(max(tallest * order.thickness, heap) + 2)
    # A3 needs one more fold, but half as many sheets.
    layers = 2 ** (sheet_folds(order) - (order.style.paper == "a3"))
    return Sizes(*_floor(order), deep + PAPERS * max(4, layers), deep)


def _floor(order: Order) -> tuple[float, float]:
    well = order.tile_size + PLAY
    return ACROSS * well + 1, ALONG * well + 1


def _lies_flat(order: Order, width: float, height: float) -> bool:
    short, long = _floor(order)
    return min(width, height) <= short - 2 * CARD and max(width, height) <= long - 2 * CARD


def sheet_folds(order: Order) -> int:
    """How often a whole sheet must be folded in half, across its longer side."""
    _x, _y, width, height = order.style.sheet
    return next(n for n in count() if _lies_flat(order, width / 2 ** (n // 2), height / 2 ** ceil(n / 2)))


def with_folds(order: Order, art: Art) -> Art:
    """A piece with the fewest lines on which it folds to fit. They leave gaps for its words."""
    width, height = art.width, art.height
    ways = sorted(product(range(1, 6), repeat=2), key=lambda way: (way[0] * way[1], way[1]))
    across, down = next(way for way in ways if _lies_flat(order, width / way[0], height / way[1]))
    if across == down == 1:
        return art
    words, runs = [box.inset(-0.6) for box in text_boxes(art)], list[list[Point]]()
    for x in (width * n / across for n in range(1, across)):
        spans = _clear(height, [(box.y, box.bottom) for box in words if box.x < x < box.right])
        runs += [[(x, start), (x, end)] for start, end in spans]
    for y in (height * n / down for n in range(1, down)):
        spans = _clear(width, [(box.x, box.right) for box in words if box.y < y < box.bottom])
        runs += [[(start, y), (end, y)] for start, end in spans]
    folds = Art(width, height, fold_lines(runs, 0.22), "folds")
    return Art(width, height, [*art.shapes, folds.at(0, 0)], art.name)


def _clear(length: float, taken: list[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    at = 0.0
    for start, end in sorted([*taken, (length, length)]):
        if start > at:
            yield at, start
        at = max(at, end)
