"""The chapters to read before the first turn."""

from collections.abc import Iterator

from assets.quarantine.components import COPIES, FEWEST_PLAYERS
from assets.quarantine.layouts import LAYOUTS
from assets.quarantine.tileset import LOBBY, STARTING_ROOMS, special_rooms, tile_set
from assets.words import Phrase, _
from tilegen.drawing.palette import ORANGE
from tilegen.order import Order
from tilegen.quarantine import wording
from tilegen.quarantine.rulebook.content import Block, Figure, Paragraph, step, tip
from tilegen.quarantine.rulebook.figures import Figures, badge
from tilegen.quarantine.symbols import marker_art
from tilegen.quarantine.tiles import marks

# Each tile that is shown, its caption, and what its marks mean.
SHOWN = {
    "pharmacy": (
        _("A special room"),
        {
            "door": _("A door. Two tiles are connected where a door of each meets."),
            "station": _("A quarter of a nurses' station. Any 2×2 block of tiles makes a whole one."),
            "point": _("The room is worth a point."),
            "use": _("Whether using it costs an action."),
            "ability": _("What it does for you."),
            "grey": _("The place for a grey cube."),
        },
    ),
    "red-start": (
        _("A treatment room"),
        {
            "origin": _("A flag marks a starting room. A price tag marks an extra room, which you buy."),
            "bed": _("The bed, for one patient of the room's colour."),
            "spare-bed": _("The place for a second bed, which only a special room can give you."),
        },
    ),
}


IDEA = _(
    "Two to four players each run a hospital. You admit patients and cure them, and spend the cured "
    "cubes on new rooms, while your rivals fill your waiting line and quarantine your wards. The "
    "hospital with the most points wins."
)


def idea(order: Order) -> Iterator[Block]:
    yield Paragraph(IDEA)
    story = _("Patients wait, go to bed and are cured. Then they pay for new rooms.")
    yield Figure(Figures(order).story(), story)
    yield tip(
        order.style,
        _("I am the grey cube, and I know this hospital well. A † marks a ruling: they are all at the end."),
    )


def components(order: Order) -> Iterator[Block]:
    figures, kinds = Figures(order), len(special_rooms(order.changes or {}))
    starting = _("4 lobbies, and 16 starting treatment rooms: one of each colour for each player.")
    specials = _("{n} special rooms, two each of {kinds} kinds.", n=COPIES * kinds, kinds=kinds)
    sheets = _(
        "A bag, a mat for each player, and the market. The market's yard holds the grey supply, and its "
        "bank is “the box”, where spent cubes go."
    )
    for words, picture in (
        (_("96 patient cubes: 24 each of red, yellow, green and blue."), figures.patients()),
        (_("32 grey cubes, which carry disease."), figures.cube("grey")),
        (starting, figures.room(LOBBY)),
        (_("8 extra treatment rooms, two of each colour."), figures.room("blue-extra")),
        (specials, figures.room("helipad")),
        (_("8 bonus action markers, and 4 discs to count actions with."), marker_art(order.style.low_ink)),
        (sheets, badge(order.style, "shopping_bag")),
    ):
        yield Paragraph(words, picture, size=11)


def reading_tiles(order: Order) -> Iterator[Block]:
    figures, first = Figures(order), 1
    for kind, (caption, meanings) in SHOWN.items():
        found = [mark for mark in meanings if mark in marks(kind, order.style)]
        numbers = {mark: number for number, mark in enumerate(found, first)}
        yield Figure(figures.marked(kind, numbers), caption)
        yield from (step(order.style, n, meanings[mark], ORANGE) for mark, n in numbers.items())
        first += len(found)


def checklist(order: Order, players: int | None = None, *, virtual_bag: bool = False) -> list[Phrase]:
    """The steps of the set-up, for that many players or for any number. A given market is named."""
    if order.market:
        tiles = Figures(order).tiles
        choice = _("Find these special rooms: {rooms}.", rooms=[tiles[kind].name for kind in order.market])
    else:
        choice = _(
            "Draw 8 of the {n} kinds of special room at random.", n=len(special_rooms(order.changes or {}))
        )
    stacks = {
        None: _("Put both tiles of each on the market, or just one with two players."),
        FEWEST_PLAYERS: _("Put one tile of each on the market."),
    }.get(players, _("Put both tiles of each on the market."))
    if virtual_bag:
        cubes = _(
            "The app is the bag. Leave the cubes in heaps by colour, and take each one as it is drawn. Put "
            "the 8 markers by the market."
        )
    else:
        cubes = _(
            "Put all 128 cubes in the bag: 24 of each colour, and 32 grey. Put the 8 markers by the market."
        )
    return [
        wording.joined(choice, stacks, _("Add the extra treatment rooms, two of each colour.")),
        cubes,
        _(
            "Each player takes a lobby and a starting room of each colour, and lays those rooms by the rules "
            "for laying a tile. Leave room beside them for a waiting line and own cubes, or use a mat."
        ),
        _(
            "Whoever was last in a hospital starts, and play goes clockwise. Pass the four discs along, and "
            "use them to count your actions."
        ),
    ]


def setting_up(order: Order) -> Iterator[Block]:
    for number, words in enumerate(checklist(order), 1):
        yield step(order.style, number, words, ORANGE)
    yield Figure(Figures(order).table(), _("The market, and one player's place, ready to begin."))


def laying(order: Order) -> Iterator[Block]:
    figures = Figures(order)
    for number, rule in enumerate(wording.PLACEMENT, 1):
        yield step(order.style, number, rule)
    yield Figure(figures.doors("NSW", meet=True), _("Door meets door: the tiles are connected."))
    yield Figure(figures.doors("NES", meet=False), _("Door meets wall: no path this way."))
    yield Paragraph(
        _(
            "A tile goes on an empty place, side to side with another. Its path may run through quarantined "
            "tiles. Any side of the lobby may be the entrance,† but a closed courtyard is not the street."
        )
    )
    yield Paragraph(
        _(
            "A special room that you can't or won't lay is set aside, two tiles at most. It does nothing and "
            "scores nothing until you lay it, in your own turn, for no action."
        )
    )


def starts(order: Order) -> Iterator[Block]:
    yield Paragraph(
        _(
            "For a quick start, copy one of these, with each tile turned as it is shown. Each has a nurses' "
            "station, an open entrance and doors to grow from. The app offers the same four."
        )
    )
    tiles, printed = tile_set(order.changes), tile_set()
    if any(tiles[kind].doors != printed[kind].doors for kind in STARTING_ROOMS):
        yield Paragraph(_("They are drawn with the standard doors, which your tile set changes."))
    for layout in LAYOUTS:
        yield Figure(Figures(order).start(layout, 0.29), layout.name)
