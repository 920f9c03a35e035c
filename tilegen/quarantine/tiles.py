"""The printed tiles: their faces and backs."""

from functools import lru_cache
from typing import NamedTuple

from assets.quarantine.pictures import is_picture
from assets.quarantine.tileset import EXTRA_ROOMS, LOBBY, SPECIAL_ROOMS, TREATS, Tile, is_special
from assets.words import Phrase, _
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import GREY, INK, MUTED, PAPER, RULE, SPECIAL, TEAL, WHITE, deep, mix, on, tint
from tilegen.drawing.shapes import Art, Box, Paint, Path, Picture, Point, Shape, circle, lines, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.quarantine.rooms import signs
from tilegen.quarantine.shell import MIDDLE, SIDE, doorways, floor, north_mark, shell
from tilegen.quarantine.symbols import cube_sign, point_mark, room_sign, tile_sign, whole_picture

NAME = Box(7.2, 21.6, 35.6, 5.6)
ABILITY = Box(7.2, 27.6, 35.6, 7.6)
# Three places for 8 mm cubes, clear of the doors and the text.
SPOTS = tuple(Box(x, 35.6, 8.2, 8.2) for x in (11.3, 20.9, 30.5))
BADGE_X, BADGE_Y = 11.6, 13.4


class Badge(NamedTuple):
    icon: str
    caption: Phrase


ACTION = Badge("timer", _("1 action"))
FREE = Badge("play_circle", _("no action"))
ALWAYS = Badge("all_inclusive", _("always"))
# How a special room is used, where it isn't always on.
USES = {"gift-shop": ACTION, "pharmacy": ACTION, "pathology": ACTION, "cafeteria": FREE, "maintenance": FREE}


def use_of(kind: str, tile: Tile) -> Badge | None:
    """How a special room is used. Only its text can say that of a user's room which is like no other."""
    ability = tile.like or kind
    return USES.get(ability, ALWAYS) if ability in SPECIAL_ROOMS else None


def floor_colour(kind: str, tile: Tile) -> str:
    return PAPER if is_special(kind) else tint(tile.colour, 0.26 if kind in TREATS else 0.15)


def face(kind: str, tile: Tile, style: Style, bleed: float = 0) -> Art:
    shapes = (_plain_face if style.art == "plain" else _room_face)(kind, tile, style, bleed)
    return Art(SIDE, SIDE, [*shapes, *([north_mark()] if kind == LOBBY else [])], kind)


def _room_face(kind: str, tile: Tile, style: Style, bleed: float) -> list[Shape]:
    # Plain tiles needn't wait for the drawings to load.
    from tilegen.quarantine.rooms.scenes import scene

    ink = MUTED if style.low_ink else deep(tile.colour)
    if is_special(kind):
        use = use_of(kind, tile)
        left = Art(0, 0, point_mark(0, 0, style.low_ink)).at(*signs.LEFT_BADGE, 0.82)
        captions = "", style.say(use.caption) if use and use is not ALWAYS else ""
    else:
        use, left = None, icon(_origin(kind).icon, *signs.LEFT_BADGE, 4.4, ink)
        captions = style.say(_origin(kind).caption), ""
    place = *signs.RIGHT_BADGE, 4.4
    room = scene(kind, tile, style.low_ink, bleed)
    picture = next((shape.box for shape in room.shapes if isinstance(shape, Picture)), None)
    return [
        room.at(0, 0),
        *signs.signboard(style.say(tile.name), style.say(tile.text), tile.colour, style, captions, picture),
        *([doorways(tile.doors).at(0, 0)] if style.low_ink else []),
        shell(tile.doors, style.low_ink, bleed).at(0, 0),
        left,
        icon(use.icon, *place, ink) if use else tile_sign(kind, tile, *place, ink),
    ]


def marks(kind: str, style: Style) -> dict[str, Point]:
    """Where each mark is on the face of a standard tile, for the booklet to point at."""
    from tilegen.quarantine.rooms.scenes import beds

    places = beds(kind, Tile())
    found = {"door": (MIDDLE, 2.0), "station": (3.0, 3.0)}
    if style.art == "plain":
        left, right = (BADGE_X, BADGE_Y), (SIDE - BADGE_X, BADGE_Y)
        found |= {"name": NAME.middle, "ability": ABILITY.middle, "grey": SPOTS[1].middle}
        places = (SPOTS[0].middle, SPOTS[2].middle)[: len(places)]
    else:
        left, right = signs.LEFT_BADGE, signs.RIGHT_BADGE
        found |= {"name": signs.NAME.middle, "ability": signs.ABILITY.middle}
    found |= {"point": left, "use": right} if is_special(kind) else {"origin": left}
    return found | dict(zip(("bed", "spare-bed"), places, strict=False))


def _origin(kind: str) -> Badge:
    return Badge("sell", _("2 cubes")) if kind in EXTRA_ROOMS else Badge("flag", _("at the start"))


def _plain_face(kind: str, tile: Tile, style: Style, bleed: float) -> list[Shape]:
    colour = tile.colour
    shapes: list[Shape] = [] if style.low_ink else floor(floor_colour(kind, tile), bleed)
    shapes += [
        shell(tile.doors, style.low_ink, bleed).at(0, 0),
        *medallion(kind, colour, style, MIDDLE, 13.6, 6.8, tile),
    ]
    if not style.low_ink:
        shapes.append(rect(NAME, Paint(colour), 1.2))
    shapes += fit(
        style.say(tile.name), NAME._replace(x=8, width=34), 11, style.on(colour), bold=True, align=CENTRE
    )
    shapes += fit(style.say(tile.text), ABILITY, 7.5, align=CENTRE)
    return [*shapes, *_badges(kind, tile, style), *_furniture(tile.like or kind, colour, style.low_ink)]


def medallion(
    kind: str, colour: str, style: Style, x: float, y: float, radius: float, tile: Tile | None = None
) -> list[Shape]:
    tile = tile or Tile()
    if is_picture(tile.image):
        return [whole_picture(tile.image, Box(x - radius, y - radius, 2 * radius, 2 * radius))]
    if style.low_ink:
        return [tile_sign(kind, tile, x, y, radius * 1.2, tint(deep(colour), 0.8))]
    disc = circle(x, y, radius * 0.97, Paint(colour, WHITE, radius * 0.07))
    return [disc, tile_sign(kind, tile, x, y, radius * 1.3, on(colour))]


def _badges(kind: str, tile: Tile, style: Style) -> list[Shape]:
    def caption(words: Phrase, x: float) -> list[Shape]:
        return [*fit(style.say(words), Box(x - 6.3, BADGE_Y + 3.1, 12.6, 2.6), 6, align=CENTRE)]

    def badge(shown: Badge, x: float) -> list[Shape]:
        return [
            icon(shown.icon, x, BADGE_Y, 5.4, MUTED if style.low_ink else deep(tile.colour)),
            *caption(shown.caption, x),
        ]

    right = SIDE - BADGE_X
    if is_special(kind):
        point = [*point_mark(BADGE_X, BADGE_Y, style.low_ink), *caption(_("point"), BADGE_X)]
        use = use_of(kind, tile)
        return [*point, *(badge(use, right) if use else [])]
    return [
        *badge(_origin(kind), BADGE_X),
        *([] if kind == LOBBY else badge(Badge("bed", _("1 bed")), right)),
    ]


def _furniture(kind: str, colour: str, low_ink: bool) -> list[Shape]:
    """A bed, the Supply Room's second bed, and the place for a grey cube. Plants fill the rest."""
    plant = _plant(low_ink)
    spots = [plant, _grey_spot(low_ink), plant]
    if kind in TREATS:
        spots[0], spots[2] = _bed(colour, low_ink), _spare_bed(colour)
    elif kind == "emergency":
        spots[0] = _bed(colour, low_ink)
    elif kind == "containment":
        spots[1] = Art(
            10, 10, [spots[1].at(0, 0), lines([[(1, 9), (9, 1)]], Paint(stroke=deep(colour), width=0.8))]
        )
    return [art.within(box) for art, box in zip(spots, SPOTS, strict=True)]


@lru_cache(maxsize=32)
def _bed(colour: str, low_ink: bool) -> Art:
    edge = MUTED if low_ink else INK
    blanket = Paint(stroke=edge, width=0.2) if low_ink else Paint(colour, edge, 0.25)
    frame = rect(Box(0.9, 0.2, 8.2, 9.6), Paint(WHITE, edge, 0.25), 1)
    pillow = rect(Box(2.7, 1.1, 4.6, 2), Paint(stroke=edge, width=0.2), 0.8)
    return Art(10, 10, [frame, rect(Box(0.9, 4.2, 8.2, 5.6), blanket, 1), pillow])


@lru_cache(maxsize=32)
def _spare_bed(colour: str) -> Art:
    edge = mix(deep(colour), WHITE, 0.75)
    frame = rect(Box(0.9, 0.2, 8.2, 9.6), Paint(stroke=edge, dash=0.8), 1)
    return Art(10, 10, [frame, room_sign("supply-room", 5, 5, 4.6, mix(edge, WHITE, 0.7))])


@lru_cache
def _grey_spot(low_ink: bool) -> Art:
    frame = rect(Box(0.2, 0.2, 9.6, 9.6), Paint(None if low_ink else WHITE, GREY, dash=0.8), 1.2)
    return Art(10, 10, [frame, cube_sign("grey", 5, 5, 6.2, RULE)])


@lru_cache
def _plant(low_ink: bool) -> Art:
    steps = ("M", (5, 5)), ("C", (3.2, 3.4, 4, 1.6, 5, 1)), ("C", (6, 1.6, 6.8, 3.4, 5, 5))
    leaves = [Art(10, 10, [Path(steps, Paint(green, WHITE, 0.12))]) for green in ("#a5c7a8", "#76a887")]
    crown = [leaves[n // 4].at(0, 0, turn=20 + 90 * n + 45 * (n // 4)) for n in range(8)]
    return Art(10, 10, [] if low_ink else [circle(5, 5, 2.9, Paint("#d9b98c")), *crown])


BACK_GROUND = tint(TEAL, 0.2)
BACKS = {
    "start": ("flag", _("Starting room")),
    "extra": ("bed", _("Extra room")),
    "special": ("star", _("Special room")),
}


def back_of(kind: str) -> str:
    return "special" if is_special(kind) else "extra" if kind in EXTRA_ROOMS else "start"


def back(family: str, style: Style, bleed: float = 0) -> Art:
    """All backs share one ground and have no border, so a printer's slip of a millimetre doesn't show."""
    sign, words = BACKS[family]
    colour = {"start": TEAL, "extra": INK, "special": SPECIAL}[family]
    shapes: list[Shape] = []
    if not style.low_ink:
        shapes += [*floor(BACK_GROUND, bleed), circle(MIDDLE, MIDDLE, 18.4, Paint(WHITE))]
    shapes += [
        circle(MIDDLE, MIDDLE, 17.2, style.solid(colour)),
        icon(sign, MIDDLE, 19.6, 13, style.on(colour)),
    ]
    shapes += fit(
        style.say(words), Box(13, 27.4, 24, 8.4), 10, style.on(colour), bold=True, align=CENTRE, down=0.2
    )
    return Art(SIDE, SIDE, shapes, f"back-{family}")
