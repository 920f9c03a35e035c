"""The signs that tiles, tokens and play aids share."""

from functools import lru_cache

from assets.quarantine.pictures import picture_size
from assets.quarantine.tileset import COLOURS, LOBBY, TREATS, Tile, TileSet
from tilegen.drawing.icons import icon, icon_art
from tilegen.drawing.palette import GOLD, GREY, INK, ORANGE, WHITE, deep, mix, on, tint
from tilegen.drawing.shapes import Art, Box, Paint, Picture, Placed, Shape, circle, polygon, rect, star
from tilegen.drawing.text import label

CUBES = (*COLOURS, "grey")
ROOM_ICONS = {
    LOBBY: "concierge",
    "cafeteria": "restaurant",
    "containment": "masks",
    "emergency": "siren",
    "gift-shop": "redeem",
    "helipad": "helicopter",
    "lab": "science",
    "maintenance": "handyman",
    "on-call-room": "ring_volume",
    "pathology": "biotech",
    "pharmacy": "pill",
    "purchasing": "shopping_cart",
    "security": "local_police",
    "supply-room": "shelves",
    "triage": "low_priority",
}
CUBE_ICONS = {"red": "favorite", "yellow": "bolt", "blue": "water_drop", "grey": "coronavirus"}


def cube_colour(tiles: TileSet, cube: str) -> str:
    """Patients are the colour of their starting room."""
    return tiles[f"{cube}-start"].colour if cube in COLOURS else GREY


def cube_sign(cube: str, x: float, y: float, size: float, colour: str) -> Placed:
    """The symbol that tells a colour apart in black and white, with its middle at x, y."""
    art = icon_art(CUBE_ICONS[cube], Paint(colour)) if cube in CUBE_ICONS else _clover(colour)
    return art.within(Box(x - size / 2, y - size / 2, size, size))


@lru_cache(maxsize=64)
def _clover(colour: str) -> Art:
    leaves = [circle(x, y, 21, Paint(colour)) for x, y in ((50, 28), (27, 58), (73, 58))]
    stalk = polygon([(50, 30), (62, 50), (54, 64), (63, 92), (37, 92), (46, 64), (38, 50)], Paint(colour))
    return Art(100, 100, [*leaves, stalk])


@lru_cache(maxsize=64)
def cube_art(cube: str, colour: str, low_ink: bool = False) -> Art:
    box = Box(0, 0, 8, 8)
    if low_ink:
        edge = rect(box.inset(0.2), Paint(WHITE, colour, 0.1), 1.3)
        return Art(8, 8, [edge, cube_sign(cube, 4, 4, 4.8, tint(deep(colour), 0.8))])
    # The pale rim keeps it apart from a dark page, or from a floor of its own colour.
    rim = rect(box, Paint(WHITE), 1.7)
    body = rect(box.inset(0.55), Paint(colour, mix(colour, INK, 0.55), 0.4), 1.2)
    return Art(8, 8, [rim, body, cube_sign(cube, 4, 4, 5.8, on(colour))])


@lru_cache
def marker_art(low_ink: bool = False) -> Art:
    """A bonus action marker: a plus on a rosette."""
    paint = Paint(WHITE, ORANGE, 0.3) if low_ink else Paint(ORANGE, mix(ORANGE, INK, 0.6), 0.5)
    sign = Paint(ORANGE if low_ink else WHITE)
    bars = [rect(box, sign, 0.7) for box in (Box(5, 8.5, 10, 3), Box(8.5, 5, 3, 10))]
    return Art(20, 20, [star(10, 10, 9.6, paint, 12, 0.85), *bars])


def point_mark(x: float, y: float, low_ink: bool) -> list[Shape]:
    paint = Paint(WHITE, INK, 0.2) if low_ink else Paint(GOLD, deep(GOLD), 0.2)
    return [star(x, y + 0.2, 3.3, paint), label("1", x, y + 0.2, 8, bold=True)]


def icon_of(kind: str, tile: Tile) -> str:
    """The icon of the lobby or of a special room. A user's room that names none borrows one."""
    return tile.icon or ROOM_ICONS.get(tile.like or kind, "star")


def tile_sign(kind: str, tile: Tile, x: float, y: float, size: float, colour: str) -> Placed:
    """Like `room_sign`, in any set."""
    return (
        room_sign(kind, x, y, size, colour)
        if kind in TREATS
        else icon(icon_of(kind, tile), x, y, size, colour)
    )


def whole_picture(image: str, place: Box) -> Picture:
    """As large as fits in the place, and never cropped."""
    across, down = picture_size(image) or (1, 1)
    scale, (x, y) = min(place.width / across, place.height / down), place.middle
    return Picture(image, Box(x - across * scale / 2, y - down * scale / 2, across * scale, down * scale))


def room_sign(kind: str, x: float, y: float, size: float, colour: str) -> Placed:
    cube = TREATS.get(kind)
    return cube_sign(cube, x, y, size, colour) if cube else icon(ROOM_ICONS[kind], x, y, size, colour)
