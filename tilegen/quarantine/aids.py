"""One-page aids: the turn summary, the guide to the special rooms, and ready starting hospitals."""

from functools import partial

from assets.layouts import LAYOUTS, Lay
from assets.tileset import LOBBY, SIDES, SPECIAL_ROOMS, STARTING_ROOMS, tile_set
from assets.words import _, alphabetical
from scoring.quarantine import QUARANTINE
from tilegen.blocks import STRIP, beside, emblem, numeral, panel, paragraph, stack
from tilegen.document import GAP, Document, in_largest_type
from tilegen.icons import icon
from tilegen.order import Order
from tilegen.palette import INK, MUTED, TEAL, tint
from tilegen.quarantine import titles, wording
from tilegen.quarantine.plan import hospital
from tilegen.quarantine.shell import MIDDLE, SIDE, north_mark
from tilegen.quarantine.symbols import CUBES, cube_art, cube_colour
from tilegen.score_pad import score_pad
from tilegen.shapes import Art, Box, Page, Paint, circle, polygon
from tilegen.style import Style
from tilegen.text import fit

SUMMARY, ROOM_GUIDE, STARTS = titles.SUMMARY, titles.ROOM_GUIDE, titles.STARTS
SCORE_ROWS = (
    (_("Special rooms"), _("1 point each")),
    (_("Nurses' stations"), _("1 for each 2×2 block")),
    (_("Own cubes"), _("1 for every two")),
    (_("Empty line"), _("1 if nobody is waiting")),
)
LOBBY_LAY: Lay = (LOBBY, (0, 0), SIDES)


def badge(style: Style, name: str, colour: str = INK) -> Art:
    if name == "station":
        return emblem(style.low_ink)
    if style.low_ink:
        return Art(10, 10, [icon(name, 5, 5, 6, tint(MUTED, 0.8))])
    return Art(10, 10, [circle(5, 5, 4.8, Paint(colour)), icon(name, 5, 5, 6.2, style.on(colour))])


def add_draws(document: Document, order: Order) -> None:
    tiles = tile_set(order.changes)
    *patients, grey = (cube_art(cube, cube_colour(tiles, cube), order.style.low_ink) for cube in CUBES)
    document.paragraph(wording.TURN)
    four = stack([beside(patients[:2], 0), beside(patients[2:], 0)], 0)
    document.entry(four, _("A patient"), wording.PATIENT)
    document.entry(grey, _("A grey cube"), wording.GREY_CUBE)
    document.entry(emblem(order.style.low_ink), _("It may spread"), wording.SPREAD)
    document.paragraph(wording.FIRST_TURN)


def add_placement(document: Document) -> None:
    document.heading(_("Laying a tile"))
    for number, rule in enumerate(wording.PLACEMENT, 1):
        document.entry(numeral(document.style, number), "", rule, 6)


def add_ending(document: Document) -> None:
    document.heading(_("The end"))
    document.paragraph(wording.ENDING)
    document.heading(_("One point for"))
    for sign, words in wording.POINTS:
        document.entry(badge(document.style, sign, TEAL), "", words, 7)
    document.paragraph(wording.TIES)


def summary(order: Order) -> list[Page]:
    return in_largest_type(partial(_summary, order), 12)


def _summary(order: Order, points: float) -> Document:
    style = order.style
    document = Document(style, SUMMARY, QUARANTINE.title, 2, points)
    document.heading(_("Your turn"))
    add_draws(document, order)
    document.heading(_("The actions"))
    for action in wording.ACTIONS:
        document.entry(badge(style, action.icon), action.name, action.brief)
    document.next_column()
    add_placement(document)
    document.heading(_("Contracts"))
    document.paragraph(wording.COLLECTING)
    document.paragraph(wording.BOUGHT_FROM)
    add_ending(document)
    return document


def room_guide(order: Order) -> list[Page]:
    style, tiles = order.style, tile_set(order.changes)
    document = Document(style, ROOM_GUIDE, QUARANTINE.title)
    document.paragraph(
        _(
            "Each is worth a point, even in quarantine.† Its ability works while it is in your hospital and "
            "not quarantined. Two tiles are connected where a door of each meets."
        ),
        10,
    )
    width, foot = (document.width - 8) / 2, paragraph(style.say(wording.RULINGS), document.width, 8, MUTED)
    half = len(SPECIAL_ROOMS) // 2
    height = (document.room - foot.height) / half - GAP

    def entry(kind: str) -> Art:
        picture = hospital([(kind, (0, 0), tiles[kind].doors)], tiles, style).within(Box(0, 2, 23, 23))
        name = paragraph(style.say(tiles[kind].name), width - 26, 12, bold=True)
        box = Box(0, 0, width - 26, height - name.height - 1.6)
        rule = Art(box.width, box.height, fit(style.say(wording.ROOMS[kind]), box, 10, down=0))
        words = stack([name, rule], 0.3)
        return Art(width, height, [picture, words.at(26, 1.3)])

    kinds = sorted(SPECIAL_ROOMS, key=lambda kind: alphabetical(style.say(tiles[kind].name)))
    for pair in zip(kinds[:half], kinds[half:], strict=True):
        document.add(beside([entry(kind) for kind in pair], 8))
    document.add(foot)
    return document.pages()


def score_sheets(order: Order) -> list[Page]:
    return score_pad(
        order.style, QUARANTINE, SCORE_ROWS, [_("With a working Lab, two grey cubes count as one cube.")]
    )


def with_entrance(plan: Art, lays: list[Lay], style: Style) -> Art:
    """A hospital with its lobby's north mark, and an arrow into the south door."""
    x, y = (-min(cell[axis] for _kind, cell, _doors in lays) * SIDE for axis in (0, 1))
    tip, foot = x + MIDDLE, y + SIDE + 3
    arrow = polygon([(tip, foot), (tip + 7, foot + 10), (tip - 7, foot + 10)], style.solid(TEAL))
    return Art(plan.width, plan.height + 14, [*plan.shapes, Art(SIDE, SIDE, [north_mark()]).at(x, y), arrow])


def starting_hospitals(order: Order) -> list[Page]:
    style, tiles, printed = order.style, tile_set(order.changes), tile_set()
    document = Document(style, STARTS, QUARANTINE.title)
    document.paragraph(
        _(
            "For a quick start, copy one of these. Each has a nurses' station, an open entrance and doors "
            "to grow from. Turn each tile until its doors match. The app offers the same four."
        ),
        10.5,
    )
    if any(tiles[kind].doors != printed[kind].doors for kind in STARTING_ROOMS):
        document.paragraph(
            _("They are drawn with the standard doors, which your tile set changes."), bold=True
        )
    width, height = document.width / 2 - 3, document.room / 2 - 6
    scale = min((width - 6) / (3 * SIDE), (height - 14) / (3 * SIDE + 14))
    cards = []
    for layout in LAYOUTS:
        lays = [LOBBY_LAY, *layout.lays]
        plan, box = with_entrance(hospital(lays, tiles, style), lays, style), Box(0, 0, width, height)
        x, y = (width - plan.width * scale) / 2, (height + STRIP - plan.height * scale) / 2
        cards.append(Art(width, height, [*panel(style, box, layout.name), plan.at(x, y, scale)]))
    document.add(stack([beside(cards[:2], 6), beside(cards[2:], 6)], 6))
    return document.pages()
