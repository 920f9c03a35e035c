"""The lobby, and the treatment rooms, whose rugs show a cube's sign or, with no cube, are plain."""

from tilegen.drawing.palette import TEAL, WHITE, deep, mix, on, tint
from tilegen.drawing.pen import Pen, around
from tilegen.drawing.shapes import Box, Paint, Point, polygon, rect
from tilegen.quarantine.rooms import floors
from tilegen.quarantine.rooms.furniture import (
    AMBER,
    DARK_WOOD,
    GLASS,
    IRON,
    LIME,
    ROSE,
    STEEL,
    SUN,
    WOOD,
    bed,
    cross,
    cube_place,
    person,
    plant,
    sheet,
    sofa,
)
from tilegen.quarantine.symbols import cube_sign, room_sign

# The middles of the places for cubes: the bed, then the Supply Room's second bed.
STARTING_BEDS = (11.8, 32.6), (38.2, 32.6)
EXTRA_BEDS = (33.4, 24.8), (33.4, 37.0)


def starting_room(pen: Pen, cube: str | None, colour: str) -> None:
    """Square tiles, a round rug, and a bed that lies along the wall."""
    floors.tiled(pen, 9, pen.light(0.6))
    pen.faint.disc(25, 31.6, 7, _rug(cube, colour))
    pen.key.ring(25, 31.6, 7, WHITE, 0.6)
    _sign(pen, cube, colour, (25, 31.6), 10.2)
    bed(pen.at(*STARTING_BEDS[0]), colour, WOOD)
    _spare_bed(pen, STARTING_BEDS[1], 0, colour)
    _monitor(pen.at(12.4, 45))
    _flowers(pen.at(30, 21))
    plant(pen.at(38, 44.6, scale=0.8))


def extra_room(pen: Pen, cube: str | None, colour: str) -> None:
    """A striped floor, a diamond of a rug, and a bed that lies across the room."""
    floors.striped(pen, 10, tint(colour, 0.46))
    rug = around(14.4, 32, 9.8, 4)
    pen.faint.polygons([rug], _rug(cube, colour))
    pen.key.stroke(polygon(rug, Paint()).steps, WHITE, 0.6)
    _sign(pen, cube, colour, (14.4, 32), 9.4)
    bed(pen.at(*EXTRA_BEDS[0], turn=90), colour)
    _spare_bed(pen, EXTRA_BEDS[1], 90, colour)
    _monitor(pen.at(39, 45.2, scale=0.9))
    plant(pen.at(10.4, 44.2, scale=0.85))


def _rug(cube: str | None, colour: str) -> str:
    return colour if cube else tint(colour, 0.55)


def _sign(pen: Pen, cube: str | None, colour: str, middle: Point, size: float) -> None:
    if cube:
        ink = tint(deep(colour), 0.8) if pen.low_ink else on(colour)
        pen.shapes.append(cube_sign(cube, *middle, size, ink))


def _spare_bed(pen: Pen, middle: Point, turn: float, colour: str) -> None:
    """Only a bay marked on the floor, until a Supply Room fills it."""
    bay, edge = pen.at(*middle, turn), mix(deep(colour), WHITE, 0.7)
    bay.faint.box(-5.2, -9.8, 10.4, 18.8, pen.light(0.55), 1.1)
    bay.stroke(rect(Box(-5.2, -9.8, 10.4, 18.8), Paint(), 1.1).steps, edge, 0.25, 1.2)
    bay.faint.stroke(rect(Box(-3.2, -8.4, 6.4, 3), Paint(), 1.3).steps, edge, 0.2)
    cube_place(bay.faint, edge)
    pen.shapes.append(room_sign("supply-room", *middle, 4.6, edge))


def _monitor(pen: Pen) -> None:
    pen.raised.box(-2.5, -1.8, 5, 3.6, STEEL, 0.6)
    pen.faint.box(-2, -1.3, 4, 2.6, IRON, 0.3)
    pen.line("M-1.8 .2L-.8 .2 -.3 -.9 .3 .9 .7 .2 1.8 .2", LIME, 0.28)


def _flowers(pen: Pen) -> None:
    if pen.low_ink:
        return
    pen.raised.box(-3, -1.9, 6, 3.8, WOOD, 0.5)
    pen.discs(around(-1, 0, 0.85, 5), 0.6, ROSE)
    pen.faint.disc(-1, 0, 0.5, SUN)
    pen.disc(1.7, 0.2, 0.7, GLASS)


def lobby(pen: Pen) -> None:
    floors.diamonds(pen, 6, pen.light(0.75))
    pen.faint.box(19.4, 34, 11.2, 14, TEAL)
    pen.faint.line("M20.4 34L20.4 48M29.6 34L29.6 48", SUN, 0.3)
    desk = pen.at(0, 1.1)
    desk.faint.shape("M14 20L36 20 36 22C36 36 14 36 14 22Z", tint(TEAL, 0.55))
    person(desk.at(25, 24.2, scale=1.15), WHITE, DARK_WOOD)
    desk.raised.key.shape(
        "M10.6 20L16.4 20 16.4 21.6C16.4 32.4 33.6 32.4 33.6 21.6L33.6 20 39.4 20 39.4 21.6"
        "C39.4 40.4 10.6 40.4 10.6 21.6Z",
        DARK_WOOD,
    )
    desk.shape(
        "M12 20L16.4 20 16.4 21.6C16.4 32.4 33.6 32.4 33.6 21.6"
        "L33.6 20 38 20 38 21.6C38 38.4 12 38.4 12 21.6Z",
        WOOD,
    )
    sheet(desk.at(16.2, 27.4, 48, 0.8))
    desk.at(33.8, 27.4, -50).box(-2.2, -1, 4.4, 2, IRON, 0.3)
    desk.disc(25, 32, 1.6, SUN)
    desk.faint.disc(25, 32, 0.5, AMBER)
    cross(pen.at(25, 40.4).flat, 2.7, WHITE)
    sofa(pen.at(11.6, 40.4, 225), 10, AMBER)
    sofa(pen.at(38.4, 40.4, 135), 10, AMBER)
    plant(pen.at(5.8, 35.4, scale=0.8))
    plant(pen.at(44.2, 35.4, 30, 0.8))
