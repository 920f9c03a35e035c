"""The cover: a hospital that is still being built, its waiting line, and who has joined the end of it."""

from functools import lru_cache

from tilegen.drawing.palette import GOLD, INK, SPECIAL, TEAL, WHITE, mix, tint
from tilegen.drawing.pen import Pen
from tilegen.drawing.shapes import Art, Box, Paint, star
from tilegen.quarantine.identity import cast
from tilegen.quarantine.identity.germ import germ
from tilegen.quarantine.identity.wordmark import wordmark
from tilegen.quarantine.rooms.furniture import AMBER, CORAL, CREAM, DARK_STEEL, GLASS, STEEL, SUN, cross

SKY, HAZE, FAR = "#7fd0d6", "#a9e2e0", "#5cb6c0"
PAVEMENT, KERB, ROAD = "#f1e3c6", "#c9b993", "#3d4c5e"
# The scene's size, and the heights at which the buildings stand and the road begins.
WIDTH, HEIGHT, GROUND, STREET = 150.0, 72.0, 56.0, 65.0
WINDOW = 12.0, 10.0


@lru_cache(maxsize=8)
def cover(
    width: float, height: float, low_ink: bool, name: str = "", road: float = 0, lean: float = 0.5
) -> Art:
    """The scene, as large as fits, with `name` in the sky and `road` more of the road below, to write on.

    `lean` is where it stands in a wide picture: 0 at the left, 1 at the right.
    """
    scale = min(width / WIDTH, (height - road) / (HEIGHT + (24 if name else 4)))
    across, down = width / scale, (height - road) / scale
    left, top = (across - WIDTH) * lean, down - HEIGHT
    pen = cast.street_pen(low_ink)
    _backdrop(pen.at(0, top), across, top, road / scale)
    trees = [left - 8 - 17 * n for n in range(int(left / 17))]
    trees += [left + WIDTH + 8 + 17 * n for n in range(int((across - left - WIDTH) / 17))]
    for n, x in enumerate(trees):
        size = (1.1, 0.85)[n % 2]
        pen.put(cast.tree(low_ink), x, top + GROUND + 1 - 10 * size, size)
    pen.shapes.append(_scene(low_ink).at(left, top))
    if name:
        tall = min(top - 2, 33)
        pen.shapes.append(
            wordmark(name, low_ink).within(Box(left + 7, (top + 3 - tall) / 2, WIDTH - 14, tall))
        )
    return Art(width, height, [Art(across, height / scale, pen.shapes).at(0, 0, scale)], "cover")


def _backdrop(pen: Pen, width: float, sky: float, road: float) -> None:
    faint, middle = pen.faint, width / 2
    faint.box(0, -sky, width, sky + GROUND, SKY)
    faint.shape(f"M0 {GROUND}L0 30C{middle - 50} -8 {middle + 50} -8 {width} 30L{width} {GROUND}Z", HAZE)
    if sky > 52:
        for x, y, size in (
            (22, 16 - sky, 1.3),
            (width - 26, 11 - sky, 0.9),
            (width - 20, -9, 0.9),
            (20, -6, 0.8),
        ):
            _cloud(pen.at(x, y, scale=size))
    skyline(pen.at(0, GROUND), width, 1, FAR, HAZE)
    faint.box(0, GROUND, width, STREET - GROUND, PAVEMENT)
    faint.box(0, STREET, width, HEIGHT - STREET + road, ROAD)
    faint.box(0, STREET - 1.4, width, 1.4, KERB)
    faint.line("".join(f"M{x} {GROUND}L{x - 3} {STREET - 1.4}" for x in range(6, int(width), 9)), KERB, 0.25)
    pen.line(f"M0 {GROUND}L{width} {GROUND}M0 {STREET}L{width} {STREET}", INK, cast.LINE)


def skyline(pen: Pen, width: float, tall: float, walls: str, windows: str) -> None:
    """A town in the distance, to the right of the pen's origin. With `tall` at 1 it is up to 29 high."""
    count = round(width / 11)
    step, heights = width / count, (17, 25, 13, 21, 29, 15, 23)
    roofs = [(step * (n + end), -tall * heights[n % 7]) for n in range(count) for end in (0, 1)]
    pen.faint.polygons([[(0, 0), *roofs, (width, 0)]], walls)
    lit = [(x + dx, y + dy) for x, y in roofs[::2] for dx in (2.4, 6.4) for dy in (3, 8) if y + dy < -3]
    pen.faint.boxes(lit, 2, 2.6, windows)


def _cloud(pen: Pen) -> None:
    pen.flat.shape(
        "M-9 3C-13 3 -13 -2 -8.6 -1.8C-8 -6.6 -1.6 -7.4 .4 -3.6C3 -5.6 7 -4 6.8 -1C11 -1.6 11.6 3 8 3Z", WHITE
    )


@lru_cache
def _scene(low_ink: bool) -> Art:
    pen = cast.street_pen(low_ink)
    _cloud(pen.at(139, 21, scale=0.75))
    _crane(pen.at(116, GROUND))
    pen.put(cast.tree(low_ink), 104, GROUND - 9)
    _hospital(pen.at(50, GROUND))
    cast.helicopter(pen.at(19, 16, 7))
    cast.doctor(pen.at(50, GROUND + 3))
    for n, cube in enumerate(cast.COLOURS):
        pen.faint.oval(66.4 + 14.3 * n, 62, 5.6, 0.9, KERB)
        pen.put(cast.patient(cube, low_ink), 66.4 + 14.3 * n, 53.6, turn=(-3, 2, -2, 3)[n])
    pen.faint.oval(132, 69.6, 11, 1.2, mix(ROAD, INK, 0.3))
    pen.put(germ("sneaking", low_ink), 131.6, 55, 1.22, -6)
    cast.ambulance(pen.at(19, 70.4))
    return Art(WIDTH, HEIGHT, pen.shapes)


def _hospital(pen: Pen) -> None:
    """Its front door is at the pen's origin."""
    wall = mix(CREAM, AMBER, 0.8)
    pen.boxes([(-46, -29), (15, -29)], 31, 29, wall)
    pen.boxes([(-47, -31), (15, -31)], 32, 2.4, TEAL, 0.6)
    pen.box(-41, -32.6, 20, 1.6, SUN, 0.4)
    pen.faint.boxes([(-18.5, -28.4), (16, -28.4)], 2.5, 28.2, mix(wall, INK, 0.85))
    pen.box(-16, -43, 32, 43, CREAM)
    pen.box(-17.4, -45, 34.8, 2.6, TEAL, 0.6)
    pen.disc(0, -47, 7.4, WHITE)
    pen.key.disc(0, -47, 6, TEAL)
    cross(pen.at(0, -47).flat, 4.2, WHITE)
    for cube, x, y in (("red", -13.4, -37), ("yellow", 1.4, -37), ("green", -44, -26), ("blue", 19, -26)):
        _ward(pen.at(x, y), cube)
    _quarantined(pen.at(32.6, -26))
    _lab(pen.at(-30.6, -26))
    panes = [(x + 6.8 * n, -12) for x in (-43.6, 19.4) for n in range(4)]
    pen.boxes(panes, 4.6, 7, GLASS, 0.5)
    pen.faint.line("".join(f"M{x + 1} {y + 3}L{x + 3} {y + 1}" for x, y in panes), WHITE, 0.5)
    pen.box(-9.5, -17, 19, 17, TEAL)
    pen.box(-8, -17, 16, 17, "#ffe9a8")
    pen.shape("M-8 -17L-4.6 -15.6 -4.6 -.8 -8 0ZM8 -17L4.6 -15.6 4.6 -.8 8 0Z", GLASS)
    for n in range(7):
        top, low = -10.5 + 3 * n, -13.3 + 3.8 * n
        course = f"M{top} -23.6L{top + 3} -23.6 {low + 3.8} -18.6C{low + 3.8} -16 {low} -16 {low} -18.6Z"
        pen.shape(course, WHITE if n % 2 else CORAL)
    pen.shape("M-8 0L8 0 11 5 -11 5Z", TEAL)


def _ward(pen: Pen, cube: str) -> None:
    colour, fine = cast.COLOURS[cube], pen._replace(edge=0.22)
    pen.box(0, 0, *WINDOW, tint(colour, 0.35), 0.8)
    cast.sign(pen, cube, 8.8, 2.9, 3.8, mix(colour, INK, 0.9))
    fine.box(1.9, 3.6, 3.8, 3.8, colour, 0.8)
    pen.line("M2.5 5C2.8 5.5 3.2 5.5 3.5 5M4.1 5C4.4 5.5 4.8 5.5 5.1 5", INK, 0.24)
    fine.shape("M1.4 6.4L6 6.4C7 5.4 10 5.4 10.6 6.8L10.6 8.6 1.4 8.6Z", WHITE)
    fine.box(0.9, 4.4, 0.8, 5.4, DARK_STEEL, 0.3)
    fine.box(10.3, 6, 0.8, 3.8, DARK_STEEL, 0.3)


def _lab(pen: Pen) -> None:
    fine = pen._replace(edge=0.22)
    pen.box(0, 0, *WINDOW, tint(SPECIAL, 0.45), 0.8)
    fine.shape("M3.2 2.4L4.8 2.4 4.8 4.6 6.6 8.6 1.4 8.6 3.2 4.6Z", WHITE)
    fine.shape("M2.5 6.2L5.5 6.2 6.6 8.6 1.4 8.6Z", "#8fd14f")
    fine.box(8.2, 3.4, 1.4, 3, WHITE)
    fine.disc(8.9, 6.8, 1.8, AMBER)
    pen.faint.discs([(4.6, 1.4), (9.3, 2.2), (8.4, 1.3)], 0.4, WHITE)


def _quarantined(pen: Pen) -> None:
    pen.box(0, 0, *WINDOW, INK, 0.8)
    pen.put(germ("head", pen.low_ink), 6, 4.6, 0.38, 10)
    tape = pen.at(6, 8.4, -7)._replace(edge=0.22)
    tape.box(-7, -1, 14, 2, SUN)
    tape.flat.key.polygons(
        [[(x, 1), (x + 1, -1), (x + 2.2, -1), (x + 1.2, 1)] for x in (-6.4, -3.8, -1.2, 1.4, 4)], INK
    )


def _crane(pen: Pen) -> None:
    """It lowers a special room on to the hospital's roof."""
    pen.box(-1.8, -50, 3.6, 50, SUN)
    pen.line("M-1.8 0L" + " ".join(f"{1.8 if n % 2 else -1.8} {-3.5 * n}" for n in range(1, 15)), INK, 0.24)
    pen.line(
        "M-30 -51L0 -55.6 13 -51M0 -55.6L0 -51M-33 -49L-33 -46.4M-38 -43.6L-33 -46.4 -28 -44.6", INK, 0.3
    )
    pen.box(-37, -51.4, 52, 2.6, SUN, 0.3)
    pen.line(
        "M-37 -48.8L" + " ".join(f"{-37 + 2.6 * n} {-51.4 if n % 2 else -48.8}" for n in range(1, 21)),
        INK,
        0.24,
    )
    pen.box(9, -49.6, 5.4, 4.4, STEEL, 0.4)
    pen.box(-4.6, -48.8, 6.6, 5.4, AMBER, 0.8)
    pen.box(-3.7, -47.8, 2.8, 2.6, GLASS, 0.3)
    room = pen.at(-32.6, -39, -6)
    room.box(-7, -5.2, 14, 10.4, SPECIAL, 0.9)
    room.fill(star(0, 0.3, 4, Paint()).steps, GOLD)
