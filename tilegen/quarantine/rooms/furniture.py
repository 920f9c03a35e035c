"""What several rooms have. Each piece is drawn about the pen's origin, facing down."""

from tilegen.drawing.palette import GREY, INK, WHITE, mix
from tilegen.drawing.pen import Pen, around
from tilegen.drawing.shapes import Box, Paint, rect

WOOD, DARK_WOOD, CARD = "#e0b074", "#7a4a2a", "#dcab6b"
STEEL, DARK_STEEL, IRON = "#d5dde4", "#8b99a7", "#2f3a48"
GLASS, SKY, AQUA = "#cdeef7", "#4aa8e8", "#22b5b0"
CORAL, AMBER, SUN, CREAM = "#e5453a", "#f58f29", "#fbd24b", "#fff4da"
LEAF, LIME, ROSE = "#3f9b57", "#8fd14f", "#f48fb8"
SKIN = "#f0c29c"
# The side of the place for an 8 mm cube.
PLACE = 8.2


def bed(pen: Pen, trim: str, frame: str = STEEL) -> None:
    """Made up in white, with the cube's place at the origin. Nothing on it is like a cube."""
    pen.raised.box(-5, -9.6, 10, 18.6, WHITE, 0.5)
    pen.faint.boxes([(-4.88, -9), (4.3, -9)], 0.58, 17.4, STEEL)
    pen.shape(
        "M-3.6 -8.3C-1 -7.9 1 -7.9 3.6 -8.3C3.2 -7 3.2 -6.2 3.6 -4.9"
        "C1 -5.3 -1 -5.3 -3.6 -4.9C-3.2 -6.2 -3.2 -7 -3.6 -8.3Z",
        GLASS,
    )
    pen.box(-5.3, 4.9, 10.6, 3.4, trim, 0.5)
    pen.faint.line("M-5.2 5.8L5.2 5.8", WHITE, 0.4)
    pen.boxes([(-5.7, -10.3), (-5.7, 8.2)], 11.4, 1.4, frame, 0.6)
    cube_place(pen, GREY)


def cube_place(pen: Pen, colour: str) -> None:
    pen.stroke(rect(Box(-PLACE / 2, -PLACE / 2, PLACE, PLACE), Paint(), 0.9).steps, colour, 0.2, 0.7)


def chair(pen: Pen, colour: str) -> None:
    pen.raised.box(-2, -1.8, 4, 3.9, colour, 1.2)
    pen.box(-2.2, -2.3, 4.4, 1.3, mix(colour, INK, 0.72), 0.6)


def sofa(pen: Pen, length: float, colour: str) -> None:
    half = length / 2
    pen.raised.box(-half, -2.8, length, 5.6, mix(colour, INK, 0.75), 1.3)
    pen.boxes([(1.3 - half, -1.2), (0, -1.2)], half - 1.3, 4.2, colour, 0.8)


def plant(pen: Pen) -> None:
    if pen.low_ink:
        return
    pen.raised.disc(0, 0, 2, "#c9744a")
    for reach, start, colour in ((3.4, 10, LEAF), (2.4, 46, LIME)):
        tips, left, right = (
            around(0, 0, r, 5, start + turn) for r, turn in ((reach, 0), (reach, -34), (reach, 34))
        )
        leaves = [
            step
            for tip, (ax, ay), (bx, by) in zip(tips, left, right, strict=True)
            for step in (
                ("M", (0.0, 0.0)),
                ("C", (ax * 0.5, ay * 0.5, ax * 0.8, ay * 0.8, *tip)),
                ("C", (bx * 0.8, by * 0.8, bx * 0.5, by * 0.5, 0.0, 0.0)),
            )
        ]
        pen.fill(leaves, colour)


def person(pen: Pen, clothes: str, hair: str, skin: str = SKIN) -> None:
    pen.discs([(-2.1, 2.3), (2.1, 2.3)], 0.7, skin)
    pen.raised.shape("M-3 .2C-3 -2.2 3 -2.2 3 .2L2.9 2 1.4 2 1.2 1.2 -1.2 1.2 -1.4 2 -2.9 2Z", clothes)
    pen.disc(0, 0.4, 1.55, skin)
    pen.shape("M-1.6 .7C-2.2 -2 2.2 -2 1.6 .7C.8 1.2 -.6 .3 -1.6 .7Z", hair)


def cross(pen: Pen, reach: float, colour: str) -> None:
    arm = reach * 0.36
    quarter = [(-arm, -reach), (arm, -reach), (arm, -arm)]
    turned = [
        (x * a - y * b, x * b + y * a) for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1)) for x, y in quarter
    ]
    pen.polygons([turned], colour)


def sheet(pen: Pen) -> None:
    """A page of notes."""
    pen.box(-1.7, -2.2, 3.4, 4.4, WHITE)
    pen.faint.line("M-1 -1.1L1 -1.1M-1 0L1 0M-1 1.1L.3 1.1", DARK_STEEL)


def mug(pen: Pen, colour: str = WHITE) -> None:
    pen.box(0.8, -0.4, 1.2, 0.8, colour, 0.35)
    pen.disc(0, 0, 1.25, colour)
    pen.faint.disc(0, 0, 0.8, DARK_WOOD)
