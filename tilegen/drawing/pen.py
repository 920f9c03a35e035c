"""What the illustrations are drawn with. One drawing gives both the full colours and the low-ink outlines."""

import re
from collections.abc import Iterable
from math import cos, radians, sin
from typing import Literal, NamedTuple

from tilegen.drawing.palette import INK, MUTED, WHITE, mix, tint
from tilegen.drawing.shapes import Art, Box, Paint, Path, Point, Shape, Step, circle, polygon, rect

EDGE = 0.24
LOW_INK_EDGE = 0.13
LOW_INK_KEY = tint(INK, 0.5)
SHADOW = (0.55, 0.7)


class Pen(NamedTuple):
    """Adds to `shapes`. Its variants, such as `pen.at(9, 30).raised`, add to the same list."""

    shapes: list[Shape]
    ground: str
    low_ink: bool
    # x and y, then the cosine and sine of the turn, times the scale.
    place: tuple[float, float, float, float] = (0, 0, 1, 0)
    finish: Literal["edged", "raised", "flat", "faint"] = "edged"
    is_key: bool = False
    edge: float = EDGE

    @property
    def raised(self) -> "Pen":
        """For what stands on the floor, and casts a shadow."""
        return self._replace(finish="raised")

    @property
    def flat(self) -> "Pen":
        """For paint and print, which have no edge."""
        return self._replace(finish="flat")

    @property
    def faint(self) -> "Pen":
        """For patterns, gleams and small things, which low ink leaves out."""
        return self._replace(finish="faint")

    @property
    def key(self) -> "Pen":
        """For the shape that a room is known by, which stays solid in low ink."""
        return self._replace(is_key=True)

    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> "Pen":
        """With its origin at x, y, turned clockwise by `turn` degrees."""
        (left, top), (_x, _y, a, b) = self._moved((x, y)), self.place
        c, d = scale * cos(radians(turn)), scale * sin(radians(turn))
        return self._replace(place=(left, top, a * c - b * d, a * d + b * c))

    def shade(self, share: float) -> str:
        return mix(INK, self.ground, share)

    def light(self, share: float) -> str:
        return mix(WHITE, self.ground, share)

    def box(self, x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> None:
        self.boxes([(x, y)], width, height, fill, radius)

    def boxes(self, at: Iterable[Point], width: float, height: float, fill: str, radius: float = 0) -> None:
        self.fill((s for x, y in at for s in rect(Box(x, y, width, height), Paint(), radius).steps), fill)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self.discs([(x, y)], radius, fill)

    def discs(self, at: Iterable[Point], radius: float, fill: str) -> None:
        self.fill((step for x, y in at for step in circle(x, y, radius, Paint()).steps), fill)

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        """`across` and `down` are its radii."""
        steps = [
            (verb, tuple(y + n * down if i % 2 else x + n * across for i, n in enumerate(points)))
            for verb, points in circle(0, 0, 1, Paint()).steps
        ]
        self.fill(steps, fill)

    def polygons(self, outlines: Iterable[Iterable[Point]], fill: str) -> None:
        self.fill((step for points in outlines for step in polygon(points, Paint()).steps), fill)

    def shape(self, outline: str, fill: str) -> None:
        """`outline` is an SVG path of absolute M, L, C and Z. An L may have many points."""
        self.fill(parse_path(outline), fill)

    def line(self, course: str, colour: str = INK, width: float = EDGE, dash: float = 0) -> None:
        self.stroke(parse_path(course), colour, width, dash)

    def ring(self, x: float, y: float, radius: float, colour: str, width: float) -> None:
        self.stroke(circle(x, y, radius, Paint()).steps, colour, width)

    def fill(self, steps: Iterable[Step], fill: str) -> None:
        if self.low_ink and self.finish == "faint":
            return
        placed = tuple((verb, self._moved(points)) for verb, points in steps)
        if self.low_ink:
            self.shapes.append(
                Path(placed, Paint(LOW_INK_KEY if self.is_key else WHITE, MUTED, LOW_INK_EDGE))
            )
            return
        if self.finish == "raised":
            cast = self._replace(place=(*SHADOW, 1, 0))
            self.shapes.append(Path(tuple((v, cast._moved(p)) for v, p in placed), Paint(self.shade(0.38))))
        self.shapes.append(
            Path(placed, Paint(fill, INK if self.finish in ("edged", "raised") else None, self.edge))
        )

    def stroke(self, steps: Iterable[Step], colour: str, width: float, dash: float = 0) -> None:
        if self.low_ink and self.finish == "faint":
            return
        width *= abs(complex(*self.place[2:]))
        if self.low_ink:
            colour, width = (LOW_INK_KEY, min(width, 1.1)) if self.is_key else (MUTED, LOW_INK_EDGE)
        placed = tuple((verb, self._moved(points)) for verb, points in steps)
        self.shapes.append(Path(placed, Paint(None, colour, width, dash)))

    def put(self, art: Art, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
        """Another drawing, with its middle at x, y. It moves with the pen, but doesn't turn with it."""
        (x, y), scale = self._moved((x, y)), scale * abs(complex(*self.place[2:]))
        self.shapes.append(art.at(x - art.width * scale / 2, y - art.height * scale / 2, scale, turn))

    def _moved(self, points: tuple[float, ...]) -> tuple[float, ...]:
        if self.place == (0, 0, 1, 0):
            return points
        left, top, a, b = self.place
        # Unrolled for a corner and for a curve, since a kit moves some 20,000 of them. A "Z" has no points.
        match points:
            case x, y:
                return left + a * x - b * y, top + b * x + a * y
            case x, y, x1, y1, x2, y2:
                return (
                    left + a * x - b * y,
                    top + b * x + a * y,
                    left + a * x1 - b * y1,
                    top + b * x1 + a * y1,
                    left + a * x2 - b * y2,
                    top + b * x2 + a * y2,
                )
        return points


def around(x: float, y: float, radius: float, count: int, start: float = 0) -> list[Point]:
    """Points spaced evenly on a circle, clockwise from `start` degrees past east."""
    angles = (radians(start + 360 * n / count) for n in range(count))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def parse_path(path: str) -> list[Step]:
    steps: list[Step] = []
    for verb, numbers in re.findall("([MLCZ])([^MLCZ]*)", path):
        points, each = tuple(map(float, numbers.split())), 6 if verb == "C" else 2
        steps += [(verb, points[start : start + each]) for start in range(0, len(points) or 1, each)]
    return steps
