"""Rooms drawn small: for the tablet, the rules' examples and a game's result."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from assets.quarantine.layouts import Cell, Lay
from assets.quarantine.tileset import SIDES, TREATS, Tile, TileSet
from tilegen.drawing.palette import deep, tint
from tilegen.drawing.shapes import POINT, Art, Box, Paint, Path, Placed, Shape, Text, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit, width_of
from tilegen.quarantine.rooms import signs
from tilegen.quarantine.shell import MIDDLE, SIDE, WALL, floor, shell, stations
from tilegen.quarantine.symbols import cube_art, cube_colour, tile_sign
from tilegen.quarantine.tiles import face, floor_colour, marks, medallion

BOLD_WALL = 3.2
HAIRLINE = 0.3
# A tile is seen from afar when even type of this size would be too small to read.
FAR_POINTS = 18
# An illustrated room's name plate, with the largest and smallest type: first for one line, then for two.
PLATES = ((Box(5.6, 7.4, 38.8, 9.2), 19, 14), (Box(5.6, 6.8, 38.8, 11.4), 13.5, 12))
SIGN_PLATE = Box(6.6, 7, 36.8, 11.2)


def bold_walls(doors: str) -> Art:
    return shell(doors, wall=BOLD_WALL)


def small_face(kind: str, tile: Tile, style: Style) -> Art:
    """Without walls, and with a sign in place of its name."""
    if style.art == "plain":
        return _plain_face(kind, tile, style)
    room = _scene(kind, tile, style)
    shapes: list[Shape] = [room.at(0, 0)] if style.low_ink else [from_afar(room).at(0, 0), *stations()]
    return Art(SIDE, SIDE, [*shapes, *_sign(kind, tile, style)])


def screen_face(kind: str, tile: Tile, style: Style) -> Art:
    """All that turns with a tile, but for its walls. A room that has a `name_plate` has no sign here."""
    sign = _sign(kind, tile, style) if kind in TREATS else []
    return Art(SIDE, SIDE, [_scene(kind, tile, style).at(0, 0), *stations(), *sign])


def name_plate(kind: str, tile: Tile, style: Style) -> Art:
    """With the room's sign instead, if its name would be too small to read."""
    for box, largest, smallest in PLATES:
        words = box._replace(x=box.x + 0.8, width=box.width - 1.6)
        name, ink = style.say(tile.name), style.on(tile.colour)
        rows = fit(name, words, largest, ink, bold=True, align=CENTRE, smallest=smallest)
        if not any(row.shortened for row in rows):
            return Art(SIDE, SIDE, [rect(box, signs.plate(tile.colour, style), 2), *rows])
    return Art(SIDE, SIDE, _sign(kind, tile, style))


def _scene(kind: str, tile: Tile, style: Style) -> Art:
    # Plain tiles needn't wait for the drawings to load.
    from tilegen.quarantine.rooms.scenes import scene

    return scene(kind, tile, style.low_ink, small=True)


def _sign(kind: str, tile: Tile, style: Style) -> list[Shape]:
    ink = deep(tile.colour) if style.low_ink else style.on(tile.colour)
    plate = rect(SIGN_PLATE, signs.plate(tile.colour, style), 2)
    return [plate, tile_sign(kind, tile, *SIGN_PLATE.middle, 10, ink)]


def from_afar(room: Art) -> Art:
    """Without its hairlines, which PDF viewers and printers thicken until they hide a small room's doors."""
    kept: list[Shape] = []
    for shape in room.shapes:
        if not isinstance(shape, Path) or shape.paint.width > HAIRLINE:
            kept.append(shape)
        elif shape.paint.fill:
            kept.append(Path(shape.steps, Paint(shape.paint.fill)))
    return Art(room.width, room.height, kept)


def _likeness(kind: str, tile: Tile, style: Style, least_points: float) -> Art:
    art, is_far = face(kind, tile, style), least_points > FAR_POINTS and not style.low_ink
    shapes: list[Shape] = []
    for shape in art.shapes:
        if isinstance(shape, Text) and shape.points < least_points:
            width, height = width_of(shape.text, shape.points, shape.bold), shape.points * POINT * 0.4
            bar = Box(shape.x - width * shape.align, shape.baseline - height * 1.3, width, height)
            shapes.append(rect(bar, Paint(tint(shape.colour, 0.45)), min(width, height) / 2))
        elif isinstance(shape, Placed) and is_far:
            shapes.append(shape._replace(art=from_afar(shape.art)))
        else:
            shapes.append(shape)
    return Art(art.width, art.height, shapes)


def _plain_face(kind: str, tile: Tile, style: Style) -> Art:
    shapes: list[Shape] = [] if style.low_ink else [*floor(floor_colour(kind, tile)), *stations()]
    if kind in TREATS or style.low_ink:
        return Art(SIDE, SIDE, [*shapes, *medallion(kind, tile.colour, style, MIDDLE, MIDDLE, 14, tile)])
    return Art(SIDE, SIDE, [*shapes, tile_sign(kind, tile, MIDDLE, MIDDLE, 26, deep(tile.colour))])


def turn_of(printed: str, lying: str) -> int:
    """The degrees clockwise that bring the printed doors to where they lie, or 0 if no turn does."""
    for turns in range(len(SIDES)):
        if {SIDES[(SIDES.index(side) + turns) % len(SIDES)] for side in printed} == set(lying):
            return 90 * turns
    return 0


def hospital(
    lays: Iterable[Lay],
    tiles: TileSet,
    style: Style,
    cubes: Mapping[Cell, str] | None = None,
    *,
    least_points: float | None = None,
) -> Art:
    """A hospital, `SIDE` to a tile, with a cube of the given colour on some cells. Scale it with `within`.

    Each tile is turned as it lies. With `least_points` it has its printed face, with bars for smaller words.
    """
    lays = list(lays)
    xs, ys = zip(*(cell for _kind, cell, _doors in lays), strict=True)
    wall = BOLD_WALL if style.low_ink else WALL
    shapes: list[Shape] = []
    for kind, (x, y), doors in lays:
        left, top, tile = (x - min(xs)) * SIDE, (y - min(ys)) * SIDE, tiles[kind]
        turn = turn_of(tile.doors, doors)
        if least_points is not None:
            placed = _likeness(kind, tile, style, least_points).at(left, top, turn=turn)
            shapes.append(placed)
        else:
            placed = _room(kind, replace(tile, name="", text="", title=""), style).at(left, top, turn=turn)
            shapes += [placed, shell(doors, style.low_ink, wall=wall).at(left, top)]
        if cube := (cubes or {}).get((x, y)):
            in_bed = cube == TREATS.get(kind) and style.art != "plain"
            across, down = marks(kind, style)["bed"] if in_bed else (34.2, 34.2)
            a, b, c, d, e, f = placed.matrix()
            place = Box(a * across + c * down + e, b * across + d * down + f, 0, 0).inset(-9.2)
            shapes.append(cube_art(cube, cube_colour(tiles, cube), style.low_ink).within(place))
    return Art((max(xs) - min(xs) + 1) * SIDE, (max(ys) - min(ys) + 1) * SIDE, shapes)


@lru_cache(maxsize=128)
def _room(kind: str, tile: Tile, style: Style) -> Art:
    return small_face(kind, tile, style)
