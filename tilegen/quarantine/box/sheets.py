"""The box on paper: its tray, its lid, its dividers and the steps to make it."""

from collections.abc import Sequence
from functools import partial

from assets.quarantine.components import COPIES, special_stack
from assets.quarantine.tileset import EXTRA_ROOMS, LOBBY, SPECIAL_ROOMS, STARTING_ROOMS, special_rooms
from assets.words import Phrase, _, n_
from tilegen.drawing.blocks import beside, numeral, paragraph, stack
from tilegen.drawing.palette import GREY, MUTED, ORANGE, PAPER, SPECIAL, TEAL, tint
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.layout.sheets import fits, packed, too_large, work_areas
from tilegen.layout.trays import CARD, divider, tray
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.box.sizes import Sizes, sheet_folds, sizes
from tilegen.quarantine.identity.cast import street_pen
from tilegen.quarantine.identity.cover import FAR, HAZE, PAVEMENT, ROAD, cover, skyline
from tilegen.quarantine.identity.germ import germ
from tilegen.quarantine.identity.signs import facts, parade, plate, snug
from tilegen.quarantine.identity.wordmark import wordmark
from tilegen.quarantine.rulebook.figures import Figures, badge
from tilegen.quarantine.rulebook.preparing import IDEA
from tilegen.quarantine.symbols import CUBES, marker_art

# Between the lid and the tray, on each side: the lid's own wall and tab, and room to slide.
LID_PLAY = 2 * CARD + 0.3
LID_HEIGHT = 22.0
STEPS = (
    _("Cut along the solid lines. Score the dashed ones with a blunt knife."),
    _("Fold with the print outside, and glue each tab inside the wall or floor that it meets."),
    _("Slot the two short dividers into the long one, and stand them in the tray."),
)


def box_sheets(order: Order) -> list[Page]:
    style, size = order.style, sizes(order)
    wall, skirt = partial(_wall, style), partial(_skirt, order)
    top = _label(order, size.width + 2 * LID_PLAY, size.length + 2 * LID_PLAY)
    for area in work_areas(style):
        blocks = [
            *tray(_underside(order, size), size.height, wall, area, style, lid=False),
            *tray(top, min(LID_HEIGHT, size.height - 8), skirt, area, style, lid=True),
            *_dividers(order, size),
            Page(_steps(order, size)),
        ]
        if all(fits(block.art, area) for block in blocks):
            return packed(blocks, style, titles.BOX, 4)
    raise too_large(titles.BOX)


def _ground(style: Style, width: float, height: float, colour: str) -> list[Shape]:
    return [] if style.low_ink else [rect(Box(0, 0, width, height), Paint(colour))]


def _wall(style: Style, width: float, height: float) -> Art:
    """The tray's. The waiting line runs along its foot, where the lid leaves it showing."""
    pen, band = street_pen(style.low_ink), min(16, height - 2)
    pen.shapes.extend(_ground(style, width, height, HAZE))
    skyline(pen.at(0, height - 3), width, min(1, (height - 4) / 29), FAR, HAZE)
    pen.faint.box(0, height - 3, width, 3, PAVEMENT)
    pen.shapes.append(parade(style.low_ink).within(Box(4, height - band - 1, width - 8, band)))
    return Art(width, height, pen.shapes, "wall")


def _skirt(order: Order, width: float, height: float) -> Art:
    """The lid's. A long one has the players and the time too."""
    style, inside = order.style, Box(0, 0, width, height).inset(min(2.5, height / 6))
    shapes, mark = _ground(style, width, height, TEAL), wordmark(style.say(titles.game(order)), style.low_ink)
    if width > 150:
        told = Box(width * 0.5, height / 2 - 2.8, width * 0.46, 5.6)
        shapes.append(facts(style, order.players, style.on(TEAL)).within(told))
        inside = inside._replace(width=width * 0.45)
    return Art(width, height, [*shapes, mark.within(inside)], "skirt")


def _label(order: Order, width: float, length: float) -> Art:
    """It reads along the lid."""
    style, road = order.style, 7.0
    shapes = [
        cover(length, width, style.low_ink, style.say(titles.game(order)), road).at(0, 0),
        facts(style, order.players, style.on(ROAD)).within(Box(5, width - road - 0.6, length - 10, 5.6)),
    ]
    top = Art(length, width, shapes).at((width - length) / 2, (length - width) / 2, turn=90)
    return Art(width, length, [top], "lid")


def _underside(order: Order, size: Sizes) -> Art:
    """What the game is, what is inside, and whose it is."""
    style, pen = order.style, street_pen(order.style.low_ink)
    inside = Box(0, 0, size.width, size.length).inset(size.width * 0.06)

    def part(top: float, height: float) -> Box:
        return inside._replace(y=inside.y + inside.height * top, height=inside.height * height)

    pen.shapes.extend(_ground(style, size.width, size.length, PAPER))
    pen.shapes.append(wordmark(style.say(titles.game(order)), style.low_ink).within(part(0, 0.13)))
    pen.shapes.extend(fit(style.say(IDEA), part(0.14, 0.17), 10, align=CENTRE))
    words = style.say(_("In this box"))
    plate(pen, words, snug(words, part(0.32, 0.045), 11), TEAL, 11)
    for n, (picture, thing) in enumerate(_contents(order)):
        row = part(0.385 + n * 0.066, 0.06)
        pen.shapes.append(picture.within(row._replace(width=row.height)))
        text = row._replace(x=row.x + row.height + 3, width=row.width * 0.72 - row.height - 3)
        pen.shapes.extend(fit(style.say(thing), text, 10))
    pen.shapes.append(
        germ("waving", style.low_ink).within(
            part(0.44, 0.28)._replace(x=inside.x + inside.width * 0.72, width=inside.width * 0.28)
        )
    )
    owner = part(0.8, 0.07)
    pen.shapes.extend(
        fit(
            style.say(_("This kit belongs to")),
            owner._replace(width=owner.width * 0.4),
            10,
            bold=True,
            down=1,
        )
    )
    pen.line(f"M{owner.x + owner.width * 0.42} {owner.bottom}L{owner.right} {owner.bottom}", MUTED, 0.25)
    pen.shapes.extend(fit(style.say(titles.CREDIT), part(0.89, 0.11), 7.5, MUTED, align=CENTRE, down=1))
    return Art(size.width, size.length, pen.shapes, "floor")


def _contents(order: Order) -> list[tuple[Art, Phrase]]:
    figures, style, players = Figures(order), order.style, order.players
    specials = len(special_rooms(order.changes or {})) * special_stack(players)
    others = (1 + len(STARTING_ROOMS)) * players + COPIES * len(EXTRA_ROOMS)
    return [
        (figures.room("helipad"), _("{n} special rooms", n=specials)),
        (figures.room("red-start"), _("{n} lobbies and treatment rooms", n=others)),
        (figures.patients(), _("96 patients and 32 grey cubes")),
        (marker_art(style.low_ink), _("8 markers and 4 discs")),
        (badge(style, "sell", ORANGE), _("The market, {n} mats and {n} aids", n=players)),
        (badge(style, "local_library", TEAL), _("The rules and a score pad")),
    ]


def _dividers(order: Order, size: Sizes) -> list[Page]:
    figures = Figures(order)

    def strip(length: float, wells: Sequence[tuple[object, str, Art]], from_top: bool) -> Page:
        # Short of the walls and their tabs, so that it drops in.
        box = Box(0, 0, (length - 4 * CARD - 0.4) / len(wells), size.dividers)
        return divider([_face(order.style, *well, box) for well in wells], from_top=from_top)

    def rooms(*kinds: str) -> Art:
        return beside([figures.room(kind) for kind in kinds], 6)

    cubes = beside([figures.cube(cube) for cube in CUBES], 0.5)
    caught, walking = germ("caught", order.style.low_ink), parade(order.style.low_ink)
    starting = _("Starting rooms"), TEAL, rooms(LOBBY, *STARTING_ROOMS[:2])
    extra = _("Extra rooms and markers"), ORANGE, rooms(*EXTRA_ROOMS[1:])
    specials = [(_("Special rooms"), SPECIAL, rooms(*SPECIAL_ROOMS[n : n + 3])) for n in (0, 3)]
    return [
        strip(size.length, [("", GREY, caught), ("", GREY, walking), (_("Cubes"), GREY, cubes)], True),
        strip(size.width, [starting, extra], False),
        strip(size.width, specials, False),
    ]


def _face(style: Style, name: object, colour: str, picture: Art, box: Box) -> Art:
    """Its name is at the top, which shows above the tiles."""
    words = Box(3, 1, box.width - 6, min(8, box.height - 2))
    shapes = [*_ground(style, box.width, box.height, tint(colour, 0.3))]
    shapes += fit(style.say(name), words, 11, bold=True, align=CENTRE)
    if box.height > 18:
        shapes.append(
            picture.within(Box(4, words.bottom + 1, words.width - 2, box.height - words.bottom - 4))
        )
    return Art(box.width, box.height, shapes, "well")


def _steps(order: Order, size: Sizes) -> Art:
    style, width = order.style, 70.0
    measures = _(
        "{length} × {width} × {height} mm, for {size} mm tiles that are {thickness} mm thick.",
        length=round(size.length),
        width=round(size.width),
        height=round(size.height),
        size=format(order.tile_size, "g"),
        thickness=format(order.thickness, "g"),
    )
    rows = [
        paragraph(style.say(titles.BOX), width, 16, TEAL, bold=True),
        paragraph(style.say(measures), width),
    ]
    last = n_(
        "Papers lie on top. Fold mats and aids on their dashed lines, and whole sheets in half {n} time.",
        "Papers lie on top. Fold mats and aids on their dashed lines, and whole sheets in half {n} times.",
        sheet_folds(order),
    )
    for number, step in enumerate((*STEPS, last), 1):
        words = paragraph(style.say(step), width - 8)
        rows.append(
            Art(width, max(6, words.height), [numeral(style, number).at(0, 0, 0.8), words.at(8, 0.6)])
        )
    return stack(rows, 2.5)
