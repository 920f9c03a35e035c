"""What a cutting machine needs: marks to find the print by, and each edge as one stroke of the blade.

The marks are inkscape-silhouette's standard three or its four, at its default distance from the paper's edge.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from tilegen.drawing.shapes import Art, Box, Paint, Point, line, rect
from tilegen.drawing.style import FOOT, Style

# The name of the marks' drawing, and the ids by which that program finds its shapes.
MARKS, MARK_IDS = "regmark", ("regmark-tl", "regmark-tr", "regmark-bl", "regmark-br")
ORIGIN, SQUARE, ARM = 10.0, 5.0, 20.0
PEN = Paint(stroke="#000000", width=0.3)


def _frame(style: Style) -> Box:
    return style.sheet.inset(max(ORIGIN, style.margin + PEN.width))


@lru_cache(maxsize=8)
def registration_marks(style: Style) -> Art:
    frame = _frame(style)
    left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
    shapes = [
        line([(x + across, y), (x, y), (x, y + down)], PEN)
        for y, down in ((top, ARM), (bottom, -ARM))
        for x, across in ((left, ARM), (right, -ARM))
    ]
    if not style.four_marks:
        shapes = [rect(Box(left, top, SQUARE, SQUARE), Paint(PEN.stroke)), *shapes[1:3]]
    return Art(style.sheet.width, style.sheet.height, shapes, MARKS)


def clear_areas(style: Style) -> list[Box]:
    """The sensor needs an empty square at each mark. That leaves a wide area, or a tall one."""
    x, y, width, height = _frame(style)
    return [
        Box(x, y + ARM, width, height - 2 * ARM),
        Box(x + ARM, y + FOOT, width - 2 * ARM, height - 2 * FOOT),
    ]


def blade_paths(cuts: Iterable[Box]) -> list[list[Point]]:
    """Every edge once. A closed path ends where it began, and comes after the cuts that it would set loose.

    A box with no width, or no height, is one straight cut.
    """
    strokes, paths = _strokes(cuts), []
    while strokes:
        path = list(strokes.pop(0))
        for _end in range(2):
            while len(onward := [stroke for stroke in strokes if path[-1] in stroke]) == 1:
                strokes.remove(onward[0])
                path.append(onward[0][onward[0][0] == path[-1]])
            path.reverse()
        paths.append(path)
    return sorted(paths, key=lambda path: path[0] == path[-1])


def _strokes(cuts: Iterable[Box]) -> list[tuple[Point, Point]]:
    """Edges that lie in line and touch become one."""
    spans: dict[tuple[bool, float], list[tuple[float, float]]] = defaultdict(list)
    for box in cuts:
        left, top, right, bottom = (round(edge, 3) for edge in (box.x, box.y, box.right, box.bottom))
        for x in (left, right) if box.height else ():
            spans[True, x].append((top, bottom))
        for y in (top, bottom) if box.width else ():
            spans[False, y].append((left, right))
    strokes = []
    for (upright, at), along in sorted(spans.items()):
        joined: list[list[float]] = []
        for start, end in sorted(along):
            if joined and start <= joined[-1][1]:
                joined[-1][1] = max(joined[-1][1], end)
            else:
                joined.append([start, end])
        strokes += [((at, a), (at, b)) if upright else ((a, at), (b, at)) for a, b in joined]
    return strokes
