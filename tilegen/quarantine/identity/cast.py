"""Who and what is seen in the street: the patients, who are cubes, the doctor and the ambulance."""

from functools import lru_cache

from assets.quarantine.tileset import COLOURS as PATIENTS
from assets.quarantine.tileset import tile_set
from tilegen.drawing.palette import INK, TEAL, WHITE, mix, on, tint
from tilegen.drawing.pen import Pen
from tilegen.drawing.shapes import Art
from tilegen.quarantine.rooms.furniture import (
    AMBER,
    CORAL,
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
    cross,
)
from tilegen.quarantine.symbols import cube_colour, cube_sign

# The standard tiles' colours. The cover is the same for every tile set.
COLOURS: dict[str, str] = {cube: cube_colour(tile_set(), cube) for cube in PATIENTS}
LINE = 0.34


def street_pen(low_ink: bool) -> Pen:
    return Pen([], WHITE, low_ink, edge=LINE)


def sign(pen: Pen, cube: str, x: float, y: float, size: float, colour: str) -> None:
    placed = cube_sign(cube, 0, 0, size, tint(INK, 0.4) if pen.low_ink else colour)
    pen.put(placed.art, x, y, placed.scale)


@lru_cache
def patient_cube(cube: str, low_ink: bool) -> Art:
    pen = street_pen(low_ink)._replace(edge=1)
    pen.box(0.5, 0.5, 7, 7, COLOURS[cube], 1.4)
    sign(pen, cube, 4, 4, 4.8, on(COLOURS[cube]))
    return Art(8, 8, pen.shapes)


@lru_cache
def patient(cube: str, low_ink: bool) -> Art:
    """A cube on legs, looking left. Each colour has its own complaint."""
    pen, colour = street_pen(low_ink).at(8, 9), COLOURS[cube]
    pen.key.line("M-2 4L-2 7.2M2.4 4L2.4 7.2", INK, 0.6)
    pen.flat.key.boxes([(-4, 6.8), (0.4, 6.8)], 2.5, 1.1, INK, 0.5)
    pen.box(-3.6, -5, 9.6, 10, mix(colour, INK, 0.7), 1.6)
    pen.box(-5.4, -5, 9.6, 10, colour, 1.6)
    sign(pen, cube, 2, 2.9, 3, on(colour))
    fine = pen._replace(edge=0.22)
    fine.discs([(-3, -1.4), (0.4, -1.4)], 1.3, WHITE)
    pen.flat.key.discs([(-3.4, -1.1), (0, -1.1)], 0.55, INK)
    if cube == "red":
        pen.key.line("M-4.4 -3L-2.2 -3.7M-.4 -3.7L1.8 -3", INK, 0.4)
        fine.flat.key.oval(-1.8, 2, 1, 0.7, INK)
        glass = fine.at(-1.8, 2, -16)
        glass.box(-5.4, -0.5, 5.4, 1, WHITE, 0.5)
        glass.disc(-5.3, 0, 0.8, CORAL)
        glass.faint.line("M-5 0L-2 0", CORAL, 0.35)
    elif cube == "yellow":
        fine.shape("M-5.7 -4.4L-4.6 -5.4 5 -5.4 6.3 -4 6.3 -1.8 -5.7 -3Z", WHITE)
        fine.shape("M5.6 -4.4L6 -7 7.4 -6ZM5.6 -4.2L7.8 -4.8 7.6 -3.2Z", WHITE)
        pen.faint.line("M-5.4 -4.2L6 -3.2M-1 -5.2L4 -3.4", DARK_STEEL, 0.18)
        pen.key.line("M-3.2 2.4C-2.6 1.1 -.8 1.1 -.2 2.4", INK, 0.45)
    elif cube == "green":
        fine.shape("M-4.3 -1.4C-4.3 -3.1 -1.7 -3.1 -1.7 -1.4ZM-.9 -1.4C-.9 -3.1 1.7 -3.1 1.7 -1.4Z", LIME)
        pen.key.line("M-4 2L-3.1 1.3 -2.2 2.1 -1.3 1.3 -.4 2", INK, 0.42)
        fine.shape("M-7.6 3L-3.6 3 -4.1 6.4 -7.1 6.4Z", STEEL)
        fine.box(-7.85, 2.6, 4.5, 0.8, WHITE, 0.4)
    else:
        fine.shape("M-3.6 -4.8C-5 -8.2 4.6 -8.4 3.6 -4.8C1 -4 -1 -4 -3.6 -4.8Z", GLASS)
        fine.box(-1, -8.4, 2, 1.3, WHITE, 0.4)
        fine.disc(-1.6, 0.5, 0.95, "#f48fb8")
        pen.key.line("M-3 2.9C-2.4 2.1 -1 2.1 -.4 2.9", INK, 0.45)
    return Art(16, 17, pen.shapes)


def doctor(pen: Pen) -> None:
    """She stands on the pen's origin, and waves the next patient in from the right."""
    skin, hair, fine = "#c68a5e", "#3a2a26", pen._replace(edge=0.24)
    fine.boxes([(-1.7, -4.4), (0.3, -4.4)], 1.4, 4, TEAL)
    pen.flat.key.boxes([(-2.3, -0.9), (0.3, -0.9)], 2.2, 1, INK, 0.45)
    fine.shape("M2 -11.2L4.4 -10.2 5.6 -12.6 6.8 -12 5.2 -8.4 2.2 -9Z", WHITE)
    fine.disc(6.4, -12.9, 0.9, skin)
    pen.shape("M-2.4 -11C-1 -11.9 1 -11.9 2.4 -11L3 -3.4 -3 -3.4Z", WHITE)
    fine.shape("M-1.1 -11.6L1.1 -11.6 0 -8Z", TEAL)
    pen.line("M0 -8L0 -3.4M1.2 -11.4C2 -10 2 -9 1.6 -8", INK, 0.22)
    fine.disc(1.6, -7.7, 0.45, STEEL)
    board = fine.at(-2.5, -7.6, -12)
    board.box(-1.5, -2, 3, 4, WOOD, 0.3)
    board.box(-1, -1.4, 2, 2.9, WHITE)
    fine.disc(-3.4, -6, 0.75, skin)
    fine.discs([(-1.5, -16.6), (0, -14.2)], 1.4, hair)
    fine.disc(0, -13.9, 2.4, skin)
    fine.shape(
        "M-2.5 -13.2C-3.4 -17.8 3 -17.8 2.5 -14.2C1.4 -14.4 .6 -15 0 -15.5C-.6 -14.6 -2 -14 -2.5 -13.2Z",
        hair,
    )
    pen.flat.key.discs([(-0.3, -13.7), (1.4, -13.7)], 0.28, INK)
    pen.line("M-.3 -12.7C.2 -12.1 1 -12.1 1.4 -12.7", INK, 0.24)


def ambulance(pen: Pen) -> None:
    """Facing right, with its wheels on the pen's origin."""
    pen.box(3.4, -14, 3, 2, SKY, 0.8)
    pen.faint.line("M4.9 -14.8L4.9 -16.2M2.7 -14.2L1.7 -15.2M7.1 -14.2L8.1 -15.2", SUN, 0.55)
    pen.shape("M-13 -11C-13 -12 -12.4 -12.6 -11.4 -12.6L7 -12.6 10.2 -7.6 13 -6.6 13.4 -2 -13 -2Z", WHITE)
    pen.shape("M-13 -5.8L13.1 -5.8 13.25 -4.2 -13 -4.2Z", CORAL)
    pen.shape("M3.4 -11.2L6.3 -11.2 8.6 -7.4 3.4 -7.4Z", GLASS)
    pen.line("M2 -12.6L2 -2", INK, 0.22)
    pen.key.disc(-5.4, -9.1, 2.6, TEAL)
    cross(pen.at(-5.4, -9.1).flat, 1.8, WHITE)
    pen.boxes([(-13.8, -3), (11.4, -3)], 2.8, 1.3, DARK_STEEL, 0.5)
    pen.disc(12.4, -6, 0.7, SUN)
    pen.key.discs([(-7.4, -2.2), (7.4, -2.2)], 2.4, IRON)
    pen.discs([(-7.4, -2.2), (7.4, -2.2)], 1.1, STEEL)


def helicopter(pen: Pen) -> None:
    """Facing right, with its skids on the pen's origin."""
    pen.key.line("M-3.4 0L4 0 5 -.7M-1.6 0L-1.2 -2M2.4 0L2 -2M0 -7L0 -8.4M-8 -8.4L8 -8.4", INK, 0.5)
    pen.shape("M-3 -5.8L-10 -5.6 -11 -8 -12.2 -8 -11.6 -4.4 -3 -3.2Z", CORAL)
    pen.shape("M-4 -4.6C-4 -8.2 5 -8.4 5.6 -3.6C5.6 -1 -4 -.4 -4 -4.6Z", CORAL)
    pen.shape("M1.4 -6.9C3.6 -6.6 5.2 -5.4 5.5 -3.8L1.4 -3.8Z", GLASS)
    cross(pen.at(-1.3, -4.4).flat, 1.4, WHITE)


@lru_cache
def tree(low_ink: bool) -> Art:
    pen = street_pen(low_ink).at(7, 20)
    pen.shape("M-.9 0L-.6 -9 .6 -9 .9 0Z", DARK_WOOD)
    pen.shape(
        "M-3.6 -7.4C-7.4 -7.4 -7.4 -12.6 -4.8 -13.4C-5.4 -17 -2.6 -18 -1.4 -17.6C1 -20.6 5 -18.4 4.4 -15"
        "C7.8 -13.6 7 -7.6 3.4 -7.6C1.6 -5.8 -1.8 -5.8 -3.6 -7.4Z",
        LEAF,
    )
    pen.faint.line("M-3.4 -13.4C-3.4 -15.4 -2 -16 -1 -15.8M1 -10C2.6 -9.4 4 -10.4 4.2 -11.8", LIME, 0.6)
    return Art(14, 20, pen.shapes)


@lru_cache
def cone(low_ink: bool) -> Art:
    pen = street_pen(low_ink)._replace(edge=0.24).at(2.5, 5.2)
    pen.shape("M-1.6 -.6L-.4 -5 .4 -5 1.6 -.6Z", AMBER)
    pen.shape("M-1.1 -2.3L-.8 -3.4 .8 -3.4 1.1 -2.3Z", WHITE)
    pen.box(-2.2, -0.8, 4.4, 0.8, AMBER, 0.2)
    return Art(5, 5.4, pen.shapes)
