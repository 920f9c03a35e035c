"""The special rooms where medicine is done."""

from tilegen.drawing.icons import icon
from tilegen.drawing.palette import INK, MUTED, WHITE, tint
from tilegen.drawing.pen import Pen, around
from tilegen.drawing.shapes import Point
from tilegen.quarantine.rooms import floors
from tilegen.quarantine.rooms.furniture import (
    AMBER,
    AQUA,
    CORAL,
    CREAM,
    DARK_STEEL,
    DARK_WOOD,
    GLASS,
    IRON,
    LEAF,
    LIME,
    ROSE,
    SKY,
    STEEL,
    SUN,
    WOOD,
    bed,
    chair,
    cross,
    person,
    sheet,
)

EMERGENCY_BED = (36.2, 32.6)
VIOLET, BLUE = "#9b4fc9", "#2374d4"


def containment(pen: Pen) -> None:
    floors.tiled(pen, 6, pen.shade(0.14))
    pen.raised.box(6.6, 19, 36.8, 24.6, SUN)
    corners = [(7.4 + 5.9 * n, y) for n in range(6) for y in (19, 40.6)]
    bars = [[(x + 3, y), (x + 5.8, y), (x + 2.8, y + 3), (x, y + 3)] for x, y in corners]
    for x in (6.6, 40.4):
        bars += [[(x, y + 3), (x + 3, y), (x + 3, y + 2.8), (x, y + 5.8)] for y in (22.4, 28.3, 34.2)]
    pen.flat.key.polygons(bars, INK)
    pen.box(9.6, 22, 30.8, 18.6, IRON)
    pen.faint.line("M9.6 28L40.4 28M9.6 34.6L40.4 34.6", DARK_STEEL, 1.1)
    pen.boxes([(10.8, 24.6), (35.6, 24.6)], 3.6, 13.4, STEEL, 1.7)
    pen.faint.boxes([(10.95, 29.6), (35.75, 29.6)], 3.3, 3.4, LIME)
    pen.polygons([around(25, 31.3, 11.2, 8, 22.5)], STEEL)
    pen.faint.discs(around(25, 31.3, 10, 8, 22.5), 0.42, IRON)
    pen.faint.disc(25, 31.3, 8.4, WHITE)
    pen.shapes.append(icon("coronavirus", 25, 31.3, 12.6, tint(MUTED, 0.5) if pen.low_ink else IRON))
    pen.key.ring(25, 31.3, 8, CORAL, 1.6)
    pen.key.line("M19.4 25.7L30.6 36.9", CORAL, 1.6)


def emergency(pen: Pen) -> None:
    floors.striped(pen, 8, pen.light(0.14))
    van = pen.at(15.6, 31.8, 180)
    van.boxes([(-7.2, -9), (5.6, -9), (-7.2, 5), (5.6, 5)], 1.6, 4.2, IRON, 0.5)
    van.raised.shape("M-6.4 12.4L-6.4 -9C-6.4 -14 6.4 -14 6.4 -9L6.4 12.4Z", WHITE)
    van.faint.boxes([(-6.28, -3), (5.08, -3)], 1.2, 15.28, CORAL)
    van.faint.discs([(-4, -11), (4, -11)], 0.8, SUN)
    van.key.shape("M-5.3 -7.8C-3 -9.8 3 -9.8 5.3 -7.8L4.5 -5 -4.5 -5Z", IRON)
    van.faint.shape("M-2.6 -8.6L-.6 -8.9 -2.2 -5.4 -3.8 -5.4Z", DARK_STEEL)
    van.box(-4.6, -3.8, 9.2, 1.9, SKY, 0.8)
    van.faint.box(-1.3, -3.68, 2.6, 1.66, CORAL)
    arms = [point for turn in range(0, 360, 60) for point in _arm(turn)]
    van.at(0, 5.2).flat.key.polygons([arms], BLUE)
    pen.faint.line("M22.8 32L24.4 32 25.4 27 27.2 37 28.2 32 30 32", WHITE, 0.8)
    x, y = EMERGENCY_BED
    pen.boxes([(x + dx, y + dy) for dx in (-5.9, 4.7) for dy in (-8, 1.6)], 1.2, 2.6, IRON, 0.4)
    bed(pen.at(x, y), STEEL, SUN)
    person(pen.at(26.6, 21.8, 290, 0.9), AQUA, INK, "#b9805a")


def _arm(turn: float) -> list[Point]:
    """One arm of a six-armed star. The red cross is a protected emblem, so the ambulance doesn't wear it."""
    return [around(0, 0, reach, 1, turn + side)[0] for reach, side in ((2.3, 0), (4.5, 15), (4.5, 45))]


def lab(pen: Pen) -> None:
    floors.tiled(pen, 7, pen.light(0.3))
    pen.raised.discs([(13, 32.2), (37, 32.2)], 1.7, AMBER)
    pen.raised.boxes([(5, 19), (7.6, 34.6)], 36.6, 10.8, WHITE, 0.8)
    _flask(pen.at(11.4, 24.4), LIME)
    _flask(pen.at(37.4, 40), VIOLET)
    for n, colour in enumerate((CORAL, SUN, SKY, VIOLET)):
        tube = pen.at(19.6 + 3.1 * n, 20.4)
        tube.shape("M-1 0L1 0 1 6.8C1 8.2 -1 8.2 -1 6.8Z", GLASS)
        tube.key.shape(f"M-1 {3 + n % 2}L1 {3 + n % 2} 1 6.8C1 8.2 -1 8.2 -1 6.8Z", colour)
    pen.box(17.6, 21.6, 13.3, 1.1, WOOD, 0.3)
    pen.box(33.2, 20.8, 6.8, 7.2, STEEL, 1.2)
    pen.faint.box(34, 22, 5.2, 5.2, SKY, 1.2)
    pen.faint.ring(36.6, 24.4, 1.2, GLASS, 0.3)
    pen.faint.discs([(34.8, 20.4), (38.4, 20.4)], 0.55, DARK_STEEL)
    pen.line("M36.6 19.8L36.6 23.2", IRON, 0.8)
    pen.line("M14 36.6C14 34.4 21.4 34.6 21.4 39", DARK_STEEL, 0.5)
    pen.shape("M13 36L15 36 15 38C19 39.6 17.6 44.4 14 44.4C10.4 44.4 9 39.6 13 38Z", GLASS)
    pen.key.shape("M10.5 40.8L17.5 40.8C17.6 45.6 10.4 45.6 10.5 40.8Z", AMBER)
    pen.box(19.4, 39, 4, 4.8, GLASS, 0.4)
    pen.key.box(19.4, 41.4, 4, 2.4, CORAL, 0.4)
    sheet(pen.at(28, 40.6, 12, 1.1))
    person(pen.at(26.4, 32.6), WHITE, "#c9622d")


def _flask(pen: Pen, liquid: str) -> None:
    pen.shape(
        "M-1.2 -4.2L1.2 -4.2 1.2 -1.6 4.3 3.2C4.7 4 4.3 4.4 3.6 4.4"
        "L-3.6 4.4C-4.3 4.4 -4.7 4 -4.3 3.2L-1.2 -1.6Z",
        GLASS,
    )
    pen.key.shape(
        "M2.35 .2L4.3 3.2C4.7 4 4.3 4.4 3.6 4.4L-3.6 4.4C-4.3 4.4 -4.7 4 -4.3 3.2L-2.35 .2Z", liquid
    )
    pen.faint.discs([(-1, 2.8), (1.2, 1.7)], 0.5, WHITE)


def pathology(pen: Pen) -> None:
    floors.chequered(pen, 8, pen.light(0.18))
    pen.raised.box(4.6, 20.4, 16, 22, STEEL, 1)
    scope = pen.at(12.6, 31.6)
    scope.key.shape("M0 -5C9 -4 8.6 6 3 8L1 5.4C5.2 4 5 -1.6 -1 -2.2Z", WHITE)
    scope.key.box(-6, 6.8, 12, 2.4, IRON, 1)
    scope.box(-6, 2.6, 8.4, 1.3, IRON, 0.4)
    tube = scope.at(-1, -4, 22)
    tube.box(-0.9, 3, 1.8, 2.6, SUN)
    tube.box(-1.2, -6, 2.4, 3, IRON, 0.3)
    tube.key.box(-1.8, -3.6, 3.6, 7.2, WHITE, 0.6)
    scope.disc(4.4, 2.6, 1.5, VIOLET)
    # Four dishes, for the four tiles that it cleans.
    pen.raised.box(22.4, 21.6, 21.4, 21.4, IRON, 1.4)
    dishes = [(28, 27.2), (38.2, 27.2), (28, 37.4), (38.2, 37.4)]
    pen.discs(dishes, 4.5, WHITE)
    for n, ((x, y), jelly) in enumerate(zip(dishes, (ROSE, CREAM, GLASS, ROSE), strict=True)):
        pen.flat.disc(x, y, 3.7, jelly)
        growth = (VIOLET, LEAF, SKY, CORAL)[n]
        pen.flat.key.discs(around(x, y, 1.9, 2 + n % 2, 70 * n), 1.15, growth)
        pen.faint.discs(around(x, y, 2.5, 2 + n % 2, 70 * n + 75), 0.5, growth)


def pharmacy(pen: Pen) -> None:
    floors.diamonds(pen, 7, pen.light(0.09))
    pen.raised.shape("M2.9 19L9.9 19 9.9 40.2 41.4 40.2 41.4 47.2 2.9 47.2Z", WOOD)
    pen.line("".join(f"M2.9 {y}L9.9 {y}" for y in (26, 33, 40.2)))
    pen.line("".join(f"M{x} 40.2L{x} 47.2" for x in (17.6, 25.5, 33.4)))
    jars = [(x, y) for x in (4.9, 7.9) for y in (21, 24)] + [
        (x, y) for x in (27.6, 31.2) for y in (42.2, 45.2)
    ]
    pen.discs(jars, 1.3, AMBER)
    pen.faint.discs(jars, 0.75, WHITE)
    flasks = [(x, y) for x in (4.9, 7.9) for y in (35, 38.2)] + [
        (x, y) for x in (12, 15.4) for y in (42.2, 45.2)
    ]
    pen.discs(flasks, 1.3, SKY)
    pen.faint.discs(flasks, 0.6, GLASS)
    packs = [(3.8, 26.8), (18.9, 41), (34.8, 41)]
    pen.boxes(packs, 5.3, 5.3, WHITE, 0.4)
    for x, y in packs:
        cross(pen.at(x + 2.65, y + 2.65).flat, 1.8, LEAF)
    # The counter is a capsule.
    counter = pen.at(26.4, 29.6, -28)
    counter.raised.box(-13, -5.2, 26, 10.4, WHITE, 5.2)
    counter.key.shape("M0 -5.2L7.8 -5.2C14.73 -5.2 14.73 5.2 7.8 5.2L0 5.2Z", CORAL)
    counter.faint.box(1.6, -3.8, 7.4, 1.3, tint(CORAL, 0.45), 0.65)
    counter.faint.box(-9.4, 2.6, 8.2, 1.3, STEEL, 0.65)
    person(pen.at(15.4, 22.6, 330), WHITE, INK, "#8d5a3b")
    pen.raised.discs([(35.6, 36.4), (40.6, 35)], 2.1, SUN)
    pen.line("M34.2 37.4L37 35.4M39.6 33.6L41.6 36.4")


def triage(pen: Pen) -> None:
    """Three lanes on the floor, which change places on their way from the chairs."""
    floors.tiled(pen, 9, pen.shade(0.1))
    rows = (22.8, 31.2, 39.6)
    for start, end, colour in ((0, 1, SUN), (1, 2, LEAF), (2, 0, CORAL)):
        a, b = rows[start], rows[end]
        # The two edges bend at different places, which keeps the lane's width.
        upper, lower = 25 + 1.6 * (end - start), 25 - 1.6 * (end - start)
        lane = (
            f"M13 {a - 2}L16 {a - 2}C{upper} {a - 2} {upper} {b - 2} 34 {b - 2}"
            f"L36.6 {b - 2} 36.6 {b - 4} 43.4 {b} 36.6 {b + 4} 36.6 {b + 2} 34 {b + 2}"
            f"C{lower} {b + 2} {lower} {a + 2} 16 {a + 2}L13 {a + 2}Z"
        )
        (pen.key if end == 0 else pen).shape(lane, colour)
        chair(pen.at(9.6, a, 270, 1.35), colour)
    person(pen.at(9.8, rows[0], 270, 0.9), SKY, DARK_WOOD)
    person(pen.at(9.8, rows[2], 270, 0.9), WHITE, DARK_STEEL)
