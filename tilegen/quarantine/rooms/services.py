"""The special rooms that keep a hospital going."""

from tilegen.drawing.palette import INK, WHITE, mix, tint
from tilegen.drawing.pen import Pen, around
from tilegen.drawing.shapes import Paint, star
from tilegen.quarantine.rooms import floors
from tilegen.quarantine.rooms.furniture import (
    AMBER,
    AQUA,
    CARD,
    CORAL,
    CREAM,
    DARK_STEEL,
    DARK_WOOD,
    GLASS,
    IRON,
    LEAF,
    LIME,
    SKY,
    STEEL,
    SUN,
    WOOD,
    chair,
    cross,
    person,
    plant,
    sheet,
)


def helipad(pen: Pen) -> None:
    floors.tiled(pen, 4, pen.shade(0.35))
    pen.faint.disc(19.4, 32, 13.4, pen.shade(0.6))
    pen.key.ring(19.4, 32, 11.2, SUN, 1.5)
    pen.at(19.4, 32).flat.key.shape(
        "M-5.6 -6.6L-2.4 -6.6 -2.4 -1.5 2.4 -1.5 2.4 -6.6 5.6 -6.6 5.6"
        " 6.6 2.4 6.6 2.4 1.5 -2.4 1.5 -2.4 6.6 -5.6 6.6Z",
        WHITE,
    )
    pen.faint.discs(around(19.4, 32, 13.2, 8, 22.5), 0.6, LIME)
    craft = pen.at(38.8, 28.6, 8)
    craft.line("M-4 -4.4L-4 4M4 -4.4L4 4M-4 -2L4 -2M-4 2L4 2", STEEL, 0.55)
    craft.box(-2.9, 11.4, 5.8, 1.5, WHITE, 0.6)
    craft.raised.shape(
        "M0 -7.4C4.4 -7.4 4.4 2.6 1.1 5.2L.5 14.6 -.5 14.6 -1.1 5.2C-4.4 2.6 -4.4 -7.4 0 -7.4Z", CORAL
    )
    craft.shape("M-2.5 -3.2C-2.2 -7.6 2.2 -7.6 2.5 -3.2C1 -3.9 -1 -3.9 -2.5 -3.2Z", GLASS)
    craft.at(0, 0, 38).shape("M-9 -.6L9 -.6 9 .6 -9 .6ZM-.6 -9L.6 -9 .6 9 -.6 9Z", WHITE)
    craft.disc(0, 0, 1.2, IRON)


def maintenance(pen: Pen) -> None:
    treads = "".join(f"M{x - 0.9} {y - 0.9}L{x + 0.9} {y + 0.9}" for x, y in floors.scattered(12))
    pen.faint.line(treads, pen.light(0.28), 0.5)
    pipes = "M2 20.6L14 20.6 14 26M14 38L14 48M14 45.4L2 45.4"
    pen.faint.line(pipes, INK, 2.2)
    pen.faint.line(pipes, "#d98a55", 1.7)
    rims = (around(14, 32.4, radius, 8, turn) for radius, turn in ((7.6, -15), (10, -9), (10, 9), (7.6, 15)))
    pen.raised.key.polygons([[point for tooth in zip(*rims, strict=True) for point in tooth]], SUN)
    pen.disc(14, 32.4, 5.2, mix(SUN, AMBER, 0.45))
    pen.disc(14, 32.4, 2.4, IRON)
    pen.raised.box(26.4, 21.4, 16.8, 22, DARK_WOOD, 0.6)
    pen.faint.line("M32 21.6L32 43.2M37.6 21.6L37.6 43.2", mix(DARK_WOOD, INK, 0.7))
    hammer = pen.at(35, 33, -32)
    hammer.box(-0.9, -7, 1.8, 16, CORAL, 0.8)
    hammer.shape("M-4 -9L1.4 -9C3 -9 4.2 -7.8 4.6 -6.2C3 -7 2 -6.8 1.2 -6.2L-4 -6.2Z", DARK_STEEL)
    spanner = pen.at(34.6, 33, 32)
    spanner.key.shape(
        "M-1.2 -4C-4.4 -5.4 -3.8 -9.4 -1.3 -10.2L-1.3 -7.2 1.3 -7.2 1.3 -10.2C3.8 -9.4 4.4 -5.4 1.2 -4"
        "L1.2 5.6C3.8 7.4 2.4 10.2 0 10.2C-2.4 10.2 -3.8 7.4 -1.2 5.6Z",
        WHITE,
    )
    spanner.disc(0, 7.8, 1.05, DARK_WOOD)


def purchasing(pen: Pen) -> None:
    floors.planked(pen, 11, pen.light(0.08), pen.shade(0.35))
    chair(pen.at(17, 37, 180, 1.35), IRON)
    person(pen.at(17, 36.2, 180), SKY, SUN)
    pen.raised.box(4.6, 19.4, 26, 13.6, CREAM, 0.8)
    for turn in (-24, -6, 12):
        note = pen.at(13, 26.2, turn)
        note.box(-6, -3, 12, 6, tint(LEAF, 0.75), 0.3)
    note.flat.key.disc(0, 0, 1.9, tint(LIME, 0.4))
    note.faint.discs([(-4.2, 0), (4.2, 0)], 0.6, tint(LIME, 0.4))
    sums = pen.at(25.2, 26.2, 6)
    sums.box(-3, -4.4, 6, 8.8, IRON, 0.7)
    sums.flat.box(-2.2, -3.6, 4.4, 2, GLASS)
    sums.faint.boxes([(x, y) for x in (-2.2, -0.55, 1.1) for y in (-0.7, 0.95, 2.6)], 1.1, 1.1, WHITE)
    pen.raised.key.box(33, 19.4, 12, 12, DARK_STEEL, 1)
    pen.box(34.3, 20.7, 9.4, 9.4, STEEL, 0.6)
    pen.line("M35.6 25.4L42.4 25.4M39 22L39 28.8", IRON, 0.7)
    pen.disc(39, 25.4, 2, IRON)
    for x, y in ((40.4, 36.2), (28.6, 38.6), (35, 39.6)):
        pen.raised.key.disc(x, y, 3.9, SUN)
        pen.faint.ring(x, y, 3, AMBER, 0.35)
        pen.flat.box(x - 0.55, y - 1.8, 1.1, 3.6, AMBER, 0.4)
    plant(pen.at(7, 37.6, scale=0.9))


def security(pen: Pen) -> None:
    floors.chequered(pen, 6, pen.shade(0.1))
    pen.faint.shape("M10 39.4L22 33 22 45.8ZM40 39.4L28 33 28 45.8Z", pen.light(0.3))
    pen.raised.shape("M5 25.6C15 16.4 35 16.4 45 25.6L40.6 32.4C32 25 18 25 9.4 32.4Z", IRON)
    for turn in (-27, -9, 9, 27):
        screen = pen.at(25, 54, turn).at(0, -31.2)
        screen.key.box(-4.2, -2.6, 8.4, 5.2, GLASS if abs(turn) == 9 else tint(AQUA, 0.6), 0.4)
        screen.faint.shape(
            "M-2 2.5C-2 -.3 2 -.3 2 2.5ZM-1 -.9C-1 -2.3 1 -2.3 1 -.9C1 .5 -1 .5 -1 -.9Z", DARK_STEEL
        )
    badge = pen.at(25, 35.6)
    badge.raised.key.shape(
        "M0 -8C2 -6.4 4.6 -6 7 -6C7.6 1.6 5 6 0 8.4C-5 6 -7.6 1.6 -7 -6C-4.6 -6 -2 -6.4 0 -8Z", SUN
    )
    badge.flat.fill(star(0, -0.2, 4.6, Paint(), 5, 0.45).steps, IRON)
    for camera in (pen.at(7.4, 39.4, 0), pen.at(42.6, 39.4, 180)):
        camera.box(1.6, -1, 1.8, 2, IRON)
        camera.raised.box(-3, -1.5, 5, 3, WHITE, 0.5)


def supply_room(pen: Pen) -> None:
    floors.tiled(pen, 5, pen.shade(0.18))
    pen.raised.box(4, 19.2, 23.6, 23, DARK_WOOD)
    pen.faint.boxes([(4.1, 19.3 + 4 * n) for n in range(6)], 23.4, 2.8, mix(DARK_WOOD, WOOD, 0.6))
    for x, y, turn, scale in ((10, 25, 0, 1), (21.4, 25, 90, 1), (10, 36.4, 90, 1), (21.6, 36.8, 14, 0.95)):
        carton = pen.at(x, y, turn, scale)
        carton.box(-5.1, -5.1, 10.2, 10.2, CARD, 0.3)
        carton.flat.key.box(-1, -5, 2, 10, CREAM)
        cross(carton.at(3, 3).flat, 1.3, LEAF)
    # Two spare mattresses, rolled up.
    for y in (20, 28):
        pen.raised.box(30.6, y, 15, 6.6, WHITE, 2.2)
        pen.key.boxes([(33.6, y), (41, y)], 1.6, 6.6, SKY)
        pen.faint.line(f"M30.8 {y + 4.6}L45.4 {y + 4.6}", DARK_STEEL, 0.18)
    tanks = [(32.6, 39.4), (38.2, 39.4), (29.6, 44.4)]
    pen.raised.discs(tanks, 2.5, AQUA)
    pen.discs(tanks, 0.9, STEEL)
    sheet(pen.at(14, 45, 80, 0.9))
