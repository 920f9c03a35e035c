"""The one description of artwork that PDF, SVG and the tablet all show. Millimetres; y grows down."""

from collections.abc import Iterable, Iterator
from math import cos, pi, radians, sin, tan
from typing import NamedTuple

# SVG's absolute M, L, C or Z, and its coordinates.
Step = tuple[str, tuple[float, ...]]
Point = tuple[float, float]
# Millimetres in a typographic point.
POINT = 25.4 / 72


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Paint(NamedTuple):
    """Colours are `#rrggbb`. There is no transparency, which printers and PDF forms get wrong: use a tint."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0.25
    dash: float = 0


class Path(NamedTuple):
    steps: tuple[Step, ...]
    paint: Paint


class Text(NamedTuple):
    """One line. `tilegen.drawing.text` makes these."""

    text: str
    x: float
    baseline: float
    points: float
    colour: str
    bold: bool = False
    # Which part of the line lies at x: 0 its start, 0.5 its middle, 1 its end.
    align: float = 0
    shortened: bool = False
    # Its sign has grown over a user's picture.
    covers_picture: bool = False


class Art:
    """A drawing with a size. Like drawings are equal, and a file holds them once."""

    def __init__(self, width: float, height: float, shapes: Iterable["Shape"], name: str = "") -> None:
        self.width, self.height, self.shapes, self.name = width, height, tuple(shapes), name
        self._value = width, height, name, self.shapes
        self._hash = hash(self._value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Art) and self._hash == other._hash and self._value == other._value

    def __hash__(self) -> int:
        return self._hash

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Placed":
        return Placed(self, x, y, scale, turn)

    def within(self, box: Box) -> "Placed":
        """As large as fits, in the middle of the box."""
        scale = min(box.width / self.width, box.height / self.height)
        spare_x, spare_y = box.width - self.width * scale, box.height - self.height * scale
        return self.at(box.x + spare_x / 2, box.y + spare_y / 2, scale)


class Placed(NamedTuple):
    """Art with its corner at x, y, then turned clockwise about its middle by `turn` degrees."""

    art: Art
    x: float
    y: float
    scale: float
    turn: float

    def matrix(self) -> tuple[float, float, float, float, float, float]:
        a, b = self.scale * cos(radians(self.turn)), self.scale * sin(radians(self.turn))
        x, y = self.art.width / 2, self.art.height / 2
        return a, b, -b, a, self.x + x * (self.scale - a) + y * b, self.y + y * (self.scale - a) - x * b


class Picture(NamedTuple):
    """A user's picture, stretched over a box."""

    # As `assets.quarantine.pictures.read_picture` gives it.
    image: str
    box: Box


Shape = Path | Text | Placed | Picture


class Page(NamedTuple):
    art: Art
    # What a cutting machine should cut out.
    cuts: tuple[Box, ...] = ()
    # The chapters that begin on it. A PDF lists them under the name of its art.
    bookmarks: tuple[str, ...] = ()


def every_art(arts: Iterable[Art], seen: set[Art] | None = None) -> Iterator[Art]:
    """Each drawing once, after those that it places."""
    seen = set() if seen is None else seen
    for art in arts:
        if art not in seen:
            seen.add(art)
            yield from every_art((shape.art for shape in art.shapes if isinstance(shape, Placed)), seen)
            yield art


def line(points: Iterable[Point], paint: Paint) -> Path:
    return lines([points], paint)


def lines(runs: Iterable[Iterable[Point]], paint: Paint) -> Path:
    return Path(tuple(("L" if i else "M", point) for run in runs for i, point in enumerate(run)), paint)


def polygon(points: Iterable[Point], paint: Paint) -> Path:
    return Path((*line(points, paint).steps, ("Z", ())), paint)


def rect(box: Box, paint: Paint, radius: float = 0) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], paint)
    x0, y0, x1, y1 = left + radius, top + radius, right - radius, bottom - radius
    steps: list[Step] = [("M", (x0, top))]
    for start, centre, quarter in (
        ((x1, top), (x1, y0), 3),
        ((right, y1), (x1, y1), 0),
        ((x0, bottom), (x0, y1), 1),
        ((left, y0), (x0, y0), 2),
    ):
        steps += [("L", start), arc(centre, radius, quarter)]
    return Path((*steps, ("Z", ())), paint)


def circle(x: float, y: float, radius: float, paint: Paint) -> Path:
    return Path((("M", (x + radius, y)), *(arc((x, y), radius, n) for n in range(4)), ("Z", ())), paint)


def arc(centre: Point, radius: float, quarter: int) -> Step:
    """A clockwise quarter of a circle. Quarter 0 runs from east to south."""
    (x, y), pull = centre, 4 / 3 * tan(pi / 8)
    a, b = ((radius, 0), (0, radius), (-radius, 0), (0, -radius))[quarter]
    return "C", (x + a - b * pull, y + b + a * pull, x - b + a * pull, y + a + b * pull, x - b, y + a)


def star(x: float, y: float, radius: float, paint: Paint, tips: int = 5, waist: float = 0.56) -> Path:
    corners = ((pi * n / tips, radius * (waist if n % 2 else 1)) for n in range(2 * tips))
    return polygon([(x + reach * sin(angle), y - reach * cos(angle)) for angle, reach in corners], paint)
