"""A short illustrated rulebook."""

from collections.abc import Mapping
from functools import partial

from assets.layouts import Cell, Lay
from assets.tileset import tile_set
from assets.words import Phrase, _
from scoring.quarantine import QUARANTINE
from tilegen.blocks import beside, captioned, numeral
from tilegen.document import Document, in_largest_type
from tilegen.order import Order
from tilegen.palette import INK, MUTED, ORANGE, SPECIAL, WHITE
from tilegen.quarantine import wording
from tilegen.quarantine.aids import LOBBY_LAY, add_draws, add_ending, add_placement, badge
from tilegen.quarantine.plan import hospital
from tilegen.quarantine.shell import MIDDLE, SIDE
from tilegen.quarantine.symbols import cube_art, cube_colour
from tilegen.quarantine.tiles import ACTION, ALWAYS, FREE, face
from tilegen.shapes import Art, Box, Page, Paint, Shape, circle, line, polygon, rect
from tilegen.text import fit

TITLE = _("How to play")
SET_UP = (
    _(
        "Draw 8 of the 14 kinds of special room at random. Put both tiles of each on the market, or just one "
        "with two players. Add the extra treatment rooms, two of each colour."
    ),
    _("Put all 128 cubes in the bag: 24 of each colour, and 32 grey. Put the 8 markers by the market."),
    _(
        "Each player takes a mat, a lobby and a starting room of each colour, and lays those rooms by the "
        "rules below."
    ),
    _(
        "Whoever was last in a hospital starts, and play goes clockwise. Pass the four discs along, and use "
        "them to count your actions."
    ),
)
# What a tile shows, and where on the tile its number goes.
ANATOMY = (
    (_("A door"), 30.5, 0.8),
    (_("A quarter of a nurses' station"), 41, 3.5),
    (_("Whether using it costs an action"), 42.3, 11),
    (_("Its ability"), 5, 29.2),
    (_("The place for a grey cube"), 27, 39.5),
)
USES = (
    (ACTION, _("Using it is one of your actions.")),
    (FREE, _("You may use it once a turn, for no action.")),
    (ALWAYS, _("It changes a rule for you, all the time.")),
)
# Two nurses' stations, which overlap.
SIX_TILES: list[Lay] = [
    ("green-start", (-1, -1), "ESW"),
    ("red-start", (0, -1), "ESW"),
    ("pharmacy", (1, -1), "SW"),
    ("yellow-start", (-1, 0), "NEW"),
    LOBBY_LAY,
    ("blue-start", (1, 0), "NEW"),
]


def booklet(order: Order) -> list[Page]:
    return in_largest_type(partial(_booklet, order, _Figures(order)), 10.5, most_pages=2)


def _booklet(order: Order, figures: "_Figures", points: float) -> Document:
    style = order.style
    document = Document(style, TITLE, QUARANTINE.title, 2, points)

    def show(*pictures: tuple[Art, Phrase], height: float) -> None:
        width = (document.width + 4) / len(pictures) - 4
        document.add(beside([captioned(style, *picture, width, height) for picture in pictures], 4), 4)

    document.heading(_("The idea"))
    document.paragraph(
        _(
            "Two to four players each run a hospital. You admit patients and cure them, and spend the cured "
            "cubes on new rooms, while your rivals fill your waiting line and quarantine your wards. The "
            "hospital with the most points wins."
        )
    )
    document.add(figures.anatomy(document.width), 3)
    document.heading(_("Setting up"))
    for number, step in enumerate(SET_UP, 1):
        document.entry(numeral(style, number), "", step, 6)
    add_placement(document)
    show(
        (figures.doors("NEW"), _("Door meets door: the tiles are connected.")),
        (figures.doors("NES"), _("Door meets wall: no path this way.")),
        height=20,
    )
    document.paragraph(
        _(
            "A special room that you can't or won't lay is set aside, two tiles at most. It does nothing and "
            "scores nothing until you lay it, in your own turn, for no action."
        )
    )
    document.heading(_("Your turn"))
    add_draws(document, order)
    show(
        (figures.spread(), _("The grey cube may spread to one of the three other tiles of its station.")),
        height=34,
    )
    document.paragraph(
        _(
            "A tile holds one grey cube at most, and a patient on it stays. If no hospital has a tile that "
            "can take the cube, it goes to the grey supply.†"
        )
    )
    document.heading(_("The actions"))
    document.paragraph(_("You may repeat an action, unless it says otherwise."))
    for action in wording.ACTIONS:
        document.entry(badge(style, action.icon), action.name, action.in_full)
        if action is wording.ACTIONS[0]:
            blocked = _("Red and blue go in. The second red has no bed, so green must wait behind it.")
            show((figures.admitting(), blocked), height=22)
    document.heading(_("Contracts"))
    document.paragraph(wording.COLLECTING)
    priced = _("You price a stack at red and blue. Anyone else must pay red and blue for a tile from it.")
    show((figures.contract(), priced), height=24)
    document.paragraph(wording.BOUGHT_FROM)
    document.paragraph(
        _(
            "The price of a stack that nobody holds goes to the box with its last tile. Nobody may own two "
            "special rooms of one kind.† Ask too little, and others buy cheaply. Ask too much, and you have "
            "overpaid."
        )
    )
    document.next_column()
    document.heading(_("The rooms"))
    document.paragraph(
        _(
            "A treatment room has one bed, for a patient of its colour. A special room gives you its "
            "ability while it is not quarantined. The guide to the special rooms has "
            "the details."
        )
    )
    for use, words in USES:
        document.entry(badge(style, use.icon, SPECIAL), "", words, 7)
    add_ending(document)
    example = _("A special room and two overlapping stations make 3 points. Five own cubes would add 2.")
    show((figures.plan(SIX_TILES), example), height=34)
    document.paragraph(wording.RULINGS, 8, MUTED)
    return document


class _Figures:
    def __init__(self, order: Order) -> None:
        self.style, self.tiles = order.style, tile_set(order.changes)

    def plan(self, lays: list[Lay], cubes: Mapping[Cell, str] | None = None) -> Art:
        return hospital(lays, self.tiles, self.style, cubes)

    def cube(self, cube: str) -> Art:
        return cube_art(cube, cube_colour(self.tiles, cube), self.style.low_ink)

    def anatomy(self, width: float) -> Art:
        shapes: list[Shape] = [face("pharmacy", self.tiles["pharmacy"], self.style).at(0, 0)]
        for number, (words, x, y) in enumerate(ANATOMY, 1):
            disc, top = numeral(self.style, number, ORANGE), (number - 1) * SIDE / len(ANATOMY)
            shapes += [disc.at(x, y, 0.65), disc.at(SIDE + 2, top + 2.7, 0.65)]
            shapes += fit(
                self.style.say(words), Box(SIDE + 8, top, width - SIDE - 8, SIDE / len(ANATOMY)), 8.5
            )
        return Art(width, SIDE, shapes)

    def doors(self, doors: str) -> Art:
        return self.plan([LOBBY_LAY, ("yellow-start", (1, 0), doors)])

    def spread(self) -> Art:
        plan = self.plan(SIX_TILES, {(-1, -1): "grey"})
        ring = Paint(stroke=ORANGE, width=1.2 if self.style.low_ink else 2.6, dash=4)
        rings = [circle(x * SIDE + MIDDLE, y * SIDE + MIDDLE, 18, ring) for x, y in ((1, 0), (0, 1), (1, 1))]
        return Art(plan.width, plan.height, [*plan.shapes, *rings])

    def contract(self) -> Art:
        room = self.plan([("cafeteria", (0, 0), "NS")])
        under = rect(Box(0, 0, SIDE, SIDE), self.style.wash(INK, 0.45))
        price = [self.cube(cube).at(66 + 24 * n, 16, 2.7) for n, cube in enumerate(("red", "blue"))]
        return Art(112, SIDE + 4, [under, rect(Box(4, 4, SIDE, SIDE), Paint(WHITE)), room.at(4, 4), *price])

    def admitting(self) -> Art:
        rooms = self.plan([("red-start", (0, 0), "NES"), ("blue-start", (1, 0), "NEW")])
        queue = [
            self.cube(cube).at(128 + 24 * n, 14, 2.7)
            for n, cube in enumerate(("red", "blue", "red", "green"))
        ]
        arrow = polygon([(106, MIDDLE), (121, MIDDLE - 9), (121, MIDDLE + 9)], Paint(ORANGE))
        bar = line([(174.8, 5), (174.8, 45)], Paint(stroke=MUTED, width=1, dash=2.5))
        return Art(224, SIDE, [*rooms.shapes, arrow, *queue, bar])
