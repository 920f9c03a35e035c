"""Each room's floor, with all that stands on it."""

from collections.abc import Callable
from functools import lru_cache

from assets.quarantine.tileset import EXTRA_ROOMS, LOBBY, OWN_COLOUR, TREATS, Tile
from tilegen.drawing.palette import tint
from tilegen.drawing.pen import Pen
from tilegen.drawing.shapes import Art, Box, Paint, Point, rect
from tilegen.quarantine.rooms import clinics, comforts, services, wards
from tilegen.quarantine.rooms.own import own_room
from tilegen.quarantine.shell import SIDE, WALL
from tilegen.quarantine.symbols import icon_of

# They differ in lightness as well as in hue, and none is as pale as a treatment room of a like hue.
SPECIAL: dict[str, tuple[str, Callable[[Pen], None]]] = {
    "cafeteria": ("#8c2638", comforts.cafeteria),
    "containment": ("#b5c92c", clinics.containment),
    "emergency": ("#ee6c1e", clinics.emergency),
    "gift-shop": ("#d9479a", comforts.gift_shop),
    "helipad": ("#535b66", services.helipad),
    "lab": ("#1fa9bd", clinics.lab),
    "maintenance": ("#9a9c9b", services.maintenance),
    "on-call-room": ("#2e3587", comforts.on_call_room),
    "pathology": ("#ab8ddb", clinics.pathology),
    "pharmacy": ("#0e7257", clinics.pharmacy),
    "purchasing": ("#9c6234", services.purchasing),
    "security": ("#4f7aa6", services.security),
    "supply-room": ("#78843a", services.supply_room),
    "triage": ("#eceef2", clinics.triage),
}


def ground(kind: str, tile: Tile) -> str:
    """A standard room has a floor of its own, unless a set has given the room another colour."""
    if kind in SPECIAL and tile.colour == OWN_COLOUR:
        return SPECIAL[kind][0]
    return tint(tile.colour, 0.27 if kind in TREATS else 0.22 if kind == LOBBY else 0.75)


def scene(kind: str, tile: Tile, low_ink: bool, bleed: float = 0, *, small: bool = False) -> Art:
    """Without walls and doors, and with room for the sign above y = 18."""
    looks = Tile(colour=tile.colour, like=tile.like, icon=tile.icon, image=tile.image)
    # Drawn small, a rug with a cube's sign would pass for a patient.
    return _scene(kind, looks, low_ink, bleed, None if small else TREATS.get(kind))


def beds(kind: str, tile: Tile) -> tuple[Point, ...]:
    """The middles of the places for patients. The second of them needs a Supply Room."""
    if kind in TREATS:
        return wards.EXTRA_BEDS if kind in EXTRA_ROOMS else wards.STARTING_BEDS
    return (clinics.EMERGENCY_BED,) if (tile.like or kind) == "emergency" else ()


@lru_cache(maxsize=128)
def _scene(kind: str, tile: Tile, low_ink: bool, bleed: float, cube: str | None) -> Art:
    pen = Pen([], ground(kind, tile), low_ink)
    pen.faint.box(*Box(0, 0, SIDE, SIDE).inset(-bleed), pen.ground)
    if kind in TREATS:
        (wards.extra_room if kind in EXTRA_ROOMS else wards.starting_room)(pen, cube, tile.colour)
    elif kind == LOBBY:
        wards.lobby(pen)
    elif kind in SPECIAL and not (tile.icon or tile.image):
        SPECIAL[kind][1](pen)
    else:
        own_room(pen, tile.colour, icon_of(kind, tile), tile.image, bool(beds(kind, tile)))
    # A pale skirting board parts the wall from a dark floor.
    pen.faint.stroke(rect(Box(0, 0, SIDE, SIDE).inset(WALL + 0.15), Paint()).steps, pen.light(0.55), 0.5)
    return Art(SIDE, SIDE, pen.shapes)
