"""Sharing a run of pieces among columns, so that all of them are about as full."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from tilegen.drawing.shapes import Art

# To bring a column down to the foot of the page, a gap grows by at most this many times its size.
MOST_STRETCH = 1.8
# A break costs this many times more between two pages than between two columns.
PAGE_TURN = 4
# Wider gaps can hide an empty share of a column up to this. Beyond it, the cost rises steeply.
HOLE = 0.28


class Item(NamedTuple):
    """It is measured in several sizes of type, and drawn only in the last."""

    height: float
    # It is given the height that it may add, which is at most `give`.
    draw: Callable[[float], Art]
    # The space above it, unless it begins a column.
    gap: float
    # What it costs to begin a column with it, as the square of so many empty millimetres would.
    cost: float = 0
    give: float = 0


def columns_needed(items: Sequence[Item], height: float) -> int:
    count, used = 0, inf
    for item in items:
        used += item.gap + item.height
        if used > height:
            count, used = count + 1, item.height
    return count


def balanced(
    items: Sequence[Item], height: float, pages: int, across: int
) -> tuple[float, list[Sequence[Item]]]:
    """The least sum of costs and squared empty space, and the columns that have it. They must be enough."""
    # For each first item, where its column may end and at what cost.
    ways: list[list[tuple[int, float]]] = []
    for start, first in enumerate(items):
        used, give = -first.gap, 0.0
        ways.append([])
        for end in range(start, len(items)):
            used += items[end].gap + items[end].height
            if used > height and end > start:
                break
            give += items[end].give
            empty = height - used - _grown(height - used, give)
            ways[-1].append((end + 1, empty**2 * (1 + (empty / height / HOLE) ** 4)))
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, (0,))}
    for number in range(pages * across):
        earlier, best = best, {}
        earlier.pop(len(items), None)
        for start, (before, breaks) in earlier.items():
            so_far = before + items[start].cost * (1 if number % across else PAGE_TURN)
            for end, cost in ways[start]:
                if end not in best or so_far + cost < best[end][0]:
                    best[end] = so_far + cost, (*breaks, end)
    least, breaks = best[len(items)]
    return least, [items[start:end] for start, end in pairwise(breaks)]


def _grown(spare: float, give: float) -> float:
    return min(give, max(0, spare) * 0.6)


def column(items: Sequence[Item], width: float, height: float) -> Art:
    """Spare height goes to the items that can grow, and then to the gaps, by their size."""
    gaps, give = [0, *(item.gap for item in items[1:])], sum(item.give for item in items)
    spare = height - sum(gaps) - sum(item.height for item in items)
    grown = _grown(spare, give)
    stretch = 1 + min(MOST_STRETCH, max(0, spare - grown) / (sum(gaps) or 1))
    y, shapes = 0.0, []
    for item, gap in zip(items, gaps, strict=True):
        art = item.draw(item.give and item.give * grown / give)
        shapes.append(art.at((width - art.width) / 2, y + gap * stretch))
        y += gap * stretch + art.height
    return Art(width, y, shapes)
