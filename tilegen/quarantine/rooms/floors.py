"""Floor coverings. Each ends under the walls."""

from tilegen.drawing.pen import Pen
from tilegen.quarantine.shell import SIDE

NEAR, FAR = 2.0, SIDE - 2.0


def _marks(count: int) -> list[float]:
    return [NEAR + (FAR - NEAR) * n / count for n in range(count + 1)]


def tiled(pen: Pen, count: int, joint: str) -> None:
    course = "".join(f"M{at} {NEAR}L{at} {FAR}M{NEAR} {at}L{FAR} {at}" for at in _marks(count)[1:-1])
    pen.faint.line(course, joint, 0.22)


def chequered(pen: Pen, count: int, colour: str) -> None:
    marks, side = list(enumerate(_marks(count)[:-1])), (FAR - NEAR) / count
    pen.faint.boxes([(x, y) for i, x in marks for j, y in marks if (i + j) % 2], side, side, colour)


def diamonds(pen: Pen, count: int, colour: str) -> None:
    marks, side = _marks(count)[:-1], (FAR - NEAR) / count
    half = side / 2
    corners = [(x, y) for x in marks for y in marks]
    pen.faint.polygons(
        ([(x + half, y), (x + side, y + half), (x + half, y + side), (x, y + half)] for x, y in corners),
        colour,
    )


def striped(pen: Pen, count: int, colour: str) -> None:
    """Diagonal bands, from the top right down to the left."""
    marks = _marks(count)
    upper = [
        [(a, NEAR), (b, NEAR), (NEAR, b), (NEAR, a)] for a, b in zip(marks[::2], marks[1::2], strict=False)
    ]
    lower = [[(FAR, a), (FAR, b), (b, FAR), (a, FAR)] for a, b in zip(marks[::2], marks[1::2], strict=False)]
    pen.faint.polygons(upper + lower, colour)


def planked(pen: Pen, count: int, colour: str, joint: str) -> None:
    marks, width = _marks(count)[:-1], (FAR - NEAR) / count
    pen.faint.boxes([(NEAR, y) for y in marks[::2]], FAR - NEAR, width, colour)
    ends = [(x + n * 7 % 16, y) for n, y in enumerate(marks) for x in (6, 29)]
    course = "".join(f"M{NEAR} {y}L{FAR} {y}" for y in marks)
    pen.faint.line(course + "".join(f"M{x} {y}L{x} {y + width}" for x, y in ends), joint, 0.18)


def scattered(count: int) -> list[tuple[float, float]]:
    """Every other point of a grid, for dots and studs."""
    marks = list(enumerate(_marks(count)[1:-1]))
    return [(x, y) for i, x in marks for j, y in marks if (i + j) % 2 == 0]
