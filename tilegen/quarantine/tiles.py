"""The printed tiles: their faces and backs."""

from functools import lru_cache
from typing import NamedTuple

from assets.tileset import EXTRA_ROOMS, LOBBY, SPECIAL_ROOMS, TREATS, Tile
from assets.words import Phrase, _
from tilegen.icons import icon
from tilegen.palette import GREY, INK, MUTED, PAPER, RULE, SPECIAL, TEAL, WHITE, deep, mix, on, tint
from tilegen.quarantine.shell import MIDDLE, SIDE, floor, north_mark, shell
from tilegen.quarantine.symbols import cube_sign, point_mark, room_sign
from tilegen.shapes import Art, Box, Paint, Path, Shape, circle, lines, rect
from tilegen.style import Style
from tilegen.text import CENTRE, fit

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


def floor_colour(kind: str, tile: Tile) -> str:
    return PAPER if kind in SPECIAL_ROOMS else tint(tile.colour, 0.26 if kind in TREATS else 0.15)


def face(kind: str, tile: Tile, style: Style, bleed: float = 0) -> Art:
    colour = tile.colour
    shapes: list[Shape] = [] if style.low_ink else floor(floor_colour(kind, tile), bleed)
    shapes += [
        shell(tile.doors, style.low_ink, bleed).at(0, 0),
        *medallion(kind, colour, style, MIDDLE, 13.6, 6.8),
    ]
    if not style.low_ink:
        shapes.append(rect(NAME, Paint(colour), 1.2))
    shapes += fit(
        style.say(tile.name), NAME._replace(x=8, width=34), 11, style.on(colour), bold=True, align=CENTRE
    )
    shapes += fit(style.say(tile.text), ABILITY, 7.5, align=CENTRE)
    shapes += [*_badges(kind, colour, style), *_furniture(kind, colour, style.low_ink)]
    if kind == LOBBY:
        shapes.append(north_mark())
    return Art(SIDE, SIDE, shapes, kind)


def medallion(kind: str, colour: str, style: Style, x: float, y: float, radius: float) -> list[Shape]:
    if style.low_ink:
        return [room_sign(kind, x, y, radius * 1.2, tint(deep(colour), 0.8))]
    disc = circle(x, y, radius * 0.97, Paint(colour, WHITE, radius * 0.07))
    return [disc, room_sign(kind, x, y, radius * 1.3, on(colour))]


def _badges(kind: str, colour: str, style: Style) -> list[Shape]:
    def caption(words: Phrase, x: float) -> list[Shape]:
        return [*fit(style.say(words), Box(x - 6.3, BADGE_Y + 3.1, 12.6, 2.6), 6, align=CENTRE)]

    def badge(shown: Badge, x: float) -> list[Shape]:
        return [
            icon(shown.icon, x, BADGE_Y, 5.4, MUTED if style.low_ink else deep(colour)),
            *caption(shown.caption, x),
        ]

    right = SIDE - BADGE_X
    if kind in SPECIAL_ROOMS:
        point = [*point_mark(BADGE_X, BADGE_Y, style.low_ink), *caption(_("point"), BADGE_X)]
        return [*point, *badge(USES.get(kind, ALWAYS), right)]
    origin = Badge("sell", _("2 cubes")) if kind in EXTRA_ROOMS else Badge("flag", _("at the start"))
    return [*badge(origin, BADGE_X), *([] if kind == LOBBY else badge(Badge("bed", _("1 bed")), right))]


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
    return "special" if kind in SPECIAL_ROOMS else "extra" if kind in EXTRA_ROOMS else "start"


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
