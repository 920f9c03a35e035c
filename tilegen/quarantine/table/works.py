"""What stands about on the market's building plots. Each is drawn on the pen's origin, about 30 wide."""

from collections.abc import Callable

from tilegen.drawing.palette import INK, SPECIAL, WHITE
from tilegen.drawing.pen import Pen
from tilegen.quarantine.identity import cast
from tilegen.quarantine.identity.germ import germ
from tilegen.quarantine.rooms.furniture import (
    AMBER,
    AQUA,
    CORAL,
    DARK_STEEL,
    DARK_WOOD,
    GLASS,
    IRON,
    SKY,
    STEEL,
    SUN,
    WOOD,
)

BRICK, SAND = "#d9694a", "#f3cf7a"


def _digger(pen: Pen) -> None:
    pen.shape("M9 0C10 -4 15 -5 18 0Z", DARK_WOOD)
    pen.shape("M-1 -8L5 -19 14 -13 13 -11.4 5.8 -15.6 1.6 -7Z", SUN)
    pen.shape("M12 -12.6L16 -12C17 -8 14 -5.6 10 -6.6L12.6 -8.4Z", DARK_STEEL)
    pen.box(-10, -16, 8.4, 9, SUN, 1.2)
    pen.box(-8.4, -14.4, 5.4, 4.6, GLASS, 0.6)
    pen.box(-15, -9, 17, 4.8, AMBER, 1)
    pen.key.box(-16, -4.6, 19.6, 4.6, IRON, 2.3)
    pen.discs([(x, -2.3) for x in (-13.4, -8.6, -3.8, 1)], 1.3, STEEL)


def _wall(pen: Pen) -> None:
    rows = ((-16, 5), (-13.4, 4), (-16, 4), (-13.4, 2), (-16, 2))
    pen.boxes(
        [(x + 5.2 * n, -3 * up) for up, (x, bricks) in enumerate(rows, 1) for n in range(bricks)],
        5.2,
        3,
        BRICK,
    )
    pen.shape("M11 -5.4L17.4 -5.4 16.6 0 11.8 0Z", STEEL)
    trowel = pen.at(3, -11.4, -20)
    trowel.shape("M-4 0L2 -1.8 2 1.8Z", STEEL)
    trowel.box(2, -0.7, 4.6, 1.4, WOOD, 0.6)


def _mixer(pen: Pen) -> None:
    pen.shape("M4 0C6 -7 13 -7 17 0Z", SAND)
    pen.key.line("M-12 -2.6L-6 -10 0 0M-12 -2.6L-1.6 -2.6", INK, 0.8)
    drum = pen.at(-6, -12, 38)
    drum.shape("M-3 -7L3 -7 5.6 -1 5.6 3C4 6 -4 6 -5.6 3L-5.6 -1Z", AMBER)
    drum.box(-6, -1.4, 12, 1.6, IRON, 0.4)
    drum.box(-3.6, -8, 7.2, 1.4, STEEL, 0.5)
    pen.key.disc(-12, -2.6, 2.6, IRON)
    pen.disc(-12, -2.6, 1, STEEL)


def _pipes(pen: Pen) -> None:
    ends = [(-11, -3.6), (-3.8, -3.6), (3.4, -3.6), (-7.4, -9.8), (-0.2, -9.8), (-3.8, -16)]
    pen.discs(ends, 3.6, AQUA)
    pen.key.discs(ends, 2.3, IRON)
    pen.put(cast.cone(pen.low_ink), 13, -4, 1.5)


def _barrow(pen: Pen) -> None:
    pen.shape("M-8 -10C-5 -17 4 -17 8 -10Z", SAND)
    pen.key.line("M-17 -10.6L-8 -5.4 8 -3M-6 -5L-7.4 0", INK, 0.8)
    pen.shape("M-10 -10.6L11 -10.6 5 -4.4 -6 -4.4Z", SKY)
    pen.key.disc(8, -3, 3, IRON)
    pen.disc(8, -3, 1.1, STEEL)
    spade = pen.at(15.4, 0, 6)
    spade.box(-0.5, -17, 1, 12, WOOD)
    spade.shape("M-2 -6L2 -6 2 -2 0 0 -2 -2Z", STEEL)


def _hole(pen: Pen) -> None:
    pen.key.oval(0, -2.6, 9.6, 3, IRON)
    pen.put(germ("head", pen.low_ink), 0, -9.6, 0.8, -8)
    pen.shape(
        "M-11 0C-10 -4 -6 -4.4 -4 -3C-2 -4.6 2 -4.6 4 -3C7 -4.6 10 -3.4 11 0C4 1.4 -4 1.4 -11 0Z", DARK_WOOD
    )
    for x in (-14.6, 14.6):
        pen.put(cast.cone(pen.low_ink), x, -3.6, 1.35)


def _paint(pen: Pen) -> None:
    pen.boxes([(-13, y) for y in (-4.4, -8.4, -12.4, -16.4)], 7, 1.1, WOOD)
    pen.boxes([(-14, -19.6), (-6.6, -19.6)], 1.3, 19.6, WOOD, 0.5)
    for x, y, colour in ((-1, -7, SPECIAL), (7.6, -7, CORAL), (3.2, -14.4, AQUA)):
        pen.box(x, y, 7.4, 7, STEEL, 0.6)
        pen.box(x, y + 2, 7.4, 3.2, colour)
        pen.box(x - 0.3, y - 0.4, 8, 1, WHITE, 0.4)


def _barrier(pen: Pen) -> None:
    pen.boxes([(-11, -14), (9.4, -14)], 1.6, 14, STEEL)
    pen.discs([(-10.2, -15.4), (10.2, -15.4)], 1.8, AMBER)
    for y in (-12, -6.6):
        pen.box(-15, y, 30, 3.6, WHITE)
        pen.key.polygons(
            [[(x, y + 3.6), (x + 2, y), (x + 5, y), (x + 3, y + 3.6)] for x in range(-14, 12, 6)], CORAL
        )


WORKS: tuple[Callable[[Pen], None], ...] = (_digger, _wall, _barrier, _mixer, _pipes, _barrow, _paint, _hole)
