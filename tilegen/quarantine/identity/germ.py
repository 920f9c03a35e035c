"""The grey germ, who sneaks into hospitals and gives the booklet's tips."""

from functools import lru_cache
from typing import Literal

from tilegen.drawing.palette import INK, WHITE
from tilegen.drawing.pen import Pen, around
from tilegen.drawing.shapes import Art

SKIN, SHADE, GLEAM = "#a3acb7", "#828c99", "#cdd3da"
PLASTER, TONGUE = "#f5c98b", "#f0788a"
SIZE = 26.0
Pose = Literal["head", "waving", "pointing", "sneaking", "caught"]
# Each knob's direction in degrees, and how far it reaches.
KNOBS = ((196, 9.5), (230, 10.1), (266, 9.6), (301, 10.2), (336, 9.4))
LOW_KNOBS = ((12, 9.9), (49, 9.4), (87, 9.9), (124, 9.4), (160, 10))
# Each pose's arms and legs, its hands, and its feet with their turns.
STANDING = "M-2.4 6L-2.8 11M2.4 6L2.8 11", ((-3.8, 11.3, 0), (3.8, 11.3, 0))
LIMBS = {
    "waving": ("M-6 2.4C-10 3 -10 6 -7.4 7M6 2.4C9 3.4 11 2 11.2 -.6", ((-7.2, 7), (11.2, -1)), *STANDING),
    "pointing": (
        "M-6 2.4C-10 3 -10 6 -7.4 7M6 2.8C8.4 4.4 10.4 3.6 10.8 1",
        ((-7.2, 7), (10.8, 0.8)),
        *STANDING,
    ),
    "sneaking": (
        "M-6 2.6C-8 4.6 -10 4 -10.6 1.6M6 2.6C9 2 10.6 3.4 10.6 5.6",
        ((-10.7, 1.4), (10.6, 5.8)),
        "M-2.4 6C-6 6.6 -6.6 7.6 -6.4 9.8M2.2 6C2 8.4 3.6 9 4.4 10.6",
        ((-7.2, 10.3, -24), (3.7, 11.2, -24)),
    ),
    "caught": (
        "M-6 2.4C-10 3 -11.2 1 -11.2 -.6M6 2.4C10 3 11.2 1 11.2 -.6",
        ((-11.2, -1), (11.2, -1)),
        *STANDING,
    ),
}


@lru_cache
def germ(pose: Pose = "waving", low_ink: bool = False) -> Art:
    pen = Pen([], WHITE, low_ink, edge=0.42).at(SIZE / 2, SIZE / 2 - (pose != "head") * 0.6)
    if pose != "head":
        _limbs(pen, pose)
    _body(pen, KNOBS + LOW_KNOBS * (pose == "head"))
    (_dismay if pose == "caught" else _grin)(pen, 0.55 if pose == "pointing" else -0.55)
    return Art(SIZE, SIZE, pen.shapes, "germ")


def _limbs(pen: Pen, pose: Pose) -> None:
    arms, hands, legs, feet = LIMBS[pose]
    pen.key.line(arms + legs, INK, 0.8)
    if pose == "pointing":
        pen.at(10.8, 0.8, 9)._replace(edge=0.28).box(-0.4, -9, 0.8, 11.4, PLASTER, 0.4)
    pen.discs([(x - 1.1, y - 0.7) for x, y in hands], 0.65, WHITE)
    pen.discs(hands, 1.3, WHITE)
    for x, y, turn in feet:
        pen.at(x, y, turn).oval(0, 0, 2, 1, SHADE)


def _body(pen: Pen, knobs: tuple[tuple[int, float], ...]) -> None:
    stalks = [
        [
            around(0, 0, far, 1, angle + aside)[0]
            for far, aside in ((6, -12), (reach, -2.5), (reach, 2.5), (6, 12))
        ]
        for angle, reach in knobs
    ]
    pen.polygons(stalks, SHADE)
    pen.discs([around(0, 0, reach, 1, angle)[0] for angle, reach in knobs], 1.35, SKIN)
    outline = (
        "M0 -7.2C4.4 -7.4 7.3 -4 7.4 0C7.6 4.6 4.2 7.2 0 7.1C-4.4 7.3 -7.6 4.4 -7.4 0C-7.4 -4 -4.2 -7 0 -7.2Z"
    )
    pen.shape(outline, SKIN)
    pen.faint.shape("M7 -1.6C8 4.4 4 7 0 6.9C-3 7 -5 6 -6.2 4C-1 7.4 6.6 5.4 7 -1.6Z", SHADE)
    pen.faint.discs([(-5.7, 0.9), (5.6, -2.6), (-4.9, 2.3)], 0.5, SHADE)
    pen.faint.shape("M-5.9 -2.8C-5.2 -4.8 -3.8 -5.9 -2 -6.3C-3.6 -5.2 -4.8 -4.2 -5.9 -2.8Z", GLEAM)
    patch = pen.at(3.5, -5.5, 32)._replace(edge=0.28)
    patch.box(-2.3, -0.85, 4.6, 1.7, PLASTER, 0.8)
    patch.box(-0.75, -0.85, 1.5, 1.7, WHITE)


def _grin(pen: Pen, glance: float) -> None:
    fine = pen._replace(edge=0.3)
    fine.oval(-2.4, -1.3, 1.9, 2.1, WHITE)
    fine.oval(2.1, -1.3, 2.2, 2.5, WHITE)
    pen.flat.key.discs([(-2.4 + glance, -0.7), (2.1 + glance, -1)], 0.95, INK)
    pen.faint.discs([(-2.1 + glance, -1), (2.4 + glance, -1.35)], 0.3, WHITE)
    fine.shape("M-4.3 -1.9C-3.9 -3.9 -.7 -4.1 -.5 -1.2Z", SHADE)
    pen.key.line("M-4.7 -2.1L-.3 -1.1", INK, 0.55)
    fine.key.shape("M-3.7 2C-1 3 2 2.8 4.3 1.5C3.8 6.4 -2.6 6.6 -3.7 2Z", INK)
    pen.faint.shape("M-.8 5C0 3.8 2 3.8 2.6 4.4C1.6 5.3 .2 5.4 -.8 5Z", TONGUE)
    pen.flat.shape("M-2.3 2.55L-.6 2.8 -.8 4 -2.1 3.8Z", WHITE)


def _dismay(pen: Pen, glance: float) -> None:
    fine = pen._replace(edge=0.3)
    fine.oval(-2.3, -1.3, 2, 2.4, WHITE)
    fine.oval(2.2, -1.3, 2.2, 2.6, WHITE)
    pen.flat.key.discs([(-2 + glance / 2, -1.2), (2.2 + glance / 2, -1.2)], 0.6, INK)
    fine.key.shape("M-2.4 4.8C-2.4 1.6 2.6 1.6 2.6 4.8C1 4.2 -1 4.2 -2.4 4.8Z", INK)
    pen.flat.shape("M-1.1 2.7L.2 2.5 .2 3.5 -1 3.6Z", WHITE)
