"""What every room has: a floor, walls, doors, and a quarter of a nurses' station in each corner.

Rooms are drawn `SIDE` wide and scaled when placed. `bleed` carries the edges on outwards.
"""

from collections.abc import Sequence
from functools import lru_cache

from assets.quarantine.tileset import SIDES
from tilegen.drawing.palette import INK, MUTED, ORANGE, TEAL, WHITE, mix
from tilegen.drawing.shapes import Art, Box, Paint, Path, Shape, Step, arc, line, lines, polygon, rect

SIDE = 50.0
MIDDLE = SIDE / 2
WALL = 2.3
# Where a wall begins in low ink.
LOW_INK_WALL = 1.65
DOOR = 15.0
# How far a door swings into the room, from the edge of the tile.
SWING = 5.6
STATION = 8.0
THRESHOLD = "#f5c98b"


def floor(colour: str, bleed: float = 0) -> list[Shape]:
    joints = [5.0 * n for n in range(1, 10)]
    grid = [run for at in joints for run in ([(at, 0.1), (at, SIDE - 0.1)], [(0.1, at), (SIDE - 0.1, at)])]
    ground = rect(Box(0, 0, SIDE, SIDE).inset(-bleed), Paint(colour))
    return [ground, lines(grid, Paint(stroke=mix(colour, WHITE, 0.55), width=0.18))]


@lru_cache(maxsize=128)
def shell(doors: str, low_ink: bool = False, bleed: float = 0, wall: float = WALL) -> Art:
    walled = [_wall(side in doors, low_ink, bleed, wall) for side in SIDES]
    opened = [_door(low_ink, bleed, wall) if side in doors else [] for side in SIDES]
    return Art(SIDE, SIDE, [*_all_round(opened), *_all_round(walled), *stations(low_ink, bleed)])


@lru_cache(maxsize=32)
def doorways(doors: str) -> Art:
    """The doors' floors, pale. They go under a low-ink shell where furniture would hide its outlines."""
    opening = _door(False, 0, WALL)[0]._replace(paint=Paint(mix(THRESHOLD, WHITE, 0.75)))
    return Art(SIDE, SIDE, _all_round([[opening] if side in doors else [] for side in SIDES]))


def _all_round(sides: Sequence[Sequence[Path]]) -> list[Path]:
    """Turn four north sides into place, with one path for each paint: a tablet draws many rooms."""
    joined: dict[Paint, list[Step]] = {}
    for turns, paths in enumerate(sides):
        for path in paths:
            joined.setdefault(path.paint, []).extend((verb, _turned(at, turns)) for verb, at in path.steps)
    return [Path(tuple(steps), paint) for paint, steps in joined.items()]


def _turned(points: tuple[float, ...], turns: int) -> tuple[float, ...]:
    for _turn in range(turns):
        points = tuple(n for x, y in zip(points[::2], points[1::2], strict=True) for n in (SIDE - y, x))
    return points


def _wall(door: bool, low_ink: bool, bleed: float, wall: float) -> list[Path]:
    start, jamb = STATION - 1.5, MIDDLE - DOOR / 2
    spans = [(start, jamb), (SIDE - jamb, SIDE - start)] if door else [(start, SIDE - start)]
    # In low ink only the wall's inner face is drawn.
    top = LOW_INK_WALL if low_ink else -bleed
    return [rect(Box(a, top, b - a, wall - top), Paint(INK)) for a, b in spans]


def _door(low_ink: bool, bleed: float, wall: float) -> list[Path]:
    """A pair of swing doors standing open, as on an architect's plan."""
    left, right, depth = MIDDLE - DOOR / 2, MIDDLE + DOOR / 2, SWING + wall - WALL
    bend, rise = DOOR * 0.28, depth * 0.62
    swing = (
        ("M", (left, depth)),
        ("C", (left + bend, depth, MIDDLE, rise, MIDDLE, 0.9)),
        ("C", (MIDDLE, rise, right - bend, depth, right, depth)),
    )
    leaf = 0.4 if low_ink else wall * 0.36
    leaves = [rect(Box(x - leaf / 2, -bleed, leaf, depth + bleed + 0.1), Paint(INK)) for x in (left, right)]
    opening = Path((*swing, ("L", (right, -bleed)), ("L", (left, -bleed)), ("Z", ())), Paint(THRESHOLD))
    return [*([] if low_ink else [opening]), Path(swing, Paint(stroke=INK, width=0.2)), *leaves]


@lru_cache(maxsize=32)
def stations(low_ink: bool = False, bleed: float = 0) -> list[Path]:
    """Four tiles close their quarters into a disc with a cross."""
    out, arm, reach = -bleed, 1.35, 4.3
    cross = [(out, reach), (arm, reach), (arm, arm), (reach, arm), (reach, out)]

    def rim(radius: float) -> tuple[Step, ...]:
        return ("M", (radius, out)), ("L", (radius, 0.0)), arc((0, 0), radius, 0), ("L", (out, radius))

    ground = Path((*rim(STATION - 0.2), ("L", (out, out)), ("Z", ())), Paint(WHITE))
    edge = Path(rim(STATION - 0.2), Paint(stroke=INK, width=0.25 if low_ink else 0.45))
    desk = Path((*rim(STATION - 1.2), *(("L", point) for point in cross), ("Z", ())), Paint(TEAL))
    return _all_round(4 * [[ground, edge, line(cross, Paint(stroke=MUTED, width=0.2)) if low_ink else desk]])


def north_mark() -> Path:
    """In the lobby's north door, to line the screen up with the table."""
    tip = [(MIDDLE, 0.7), (MIDDLE + 2.9, 6.2), (MIDDLE, 5), (MIDDLE - 2.9, 6.2)]
    return polygon(tip, Paint(ORANGE, INK, 0.3))
