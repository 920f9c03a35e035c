"""What a game's kit consists of, and putting the chosen parts in page order."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from assets.errors import Problem
from assets.printable import quoted
from assets.words import Phrase, _
from tilegen.drawing.shapes import Art, Page
from tilegen.order import MOST_PICKS, Order

# The parts that a kit's `first_page` and its single tiles belong to.
START, TILES = "start", "tiles"
# The part that `Order.booklet` folds.
RULES = "rules"


class Part(NamedTuple):
    title: Phrase
    draw: Callable[[Order], list[Page]]
    # It sees to `order.copies` itself, as by filling up its sheets. Otherwise its pages are repeated.
    counts_copies: bool = False
    # On a duplex printer its pages go on both sides of the paper. Otherwise each gets a blank back.
    two_sided: bool = False
    # What to print it on, for the first page.
    advice: Phrase | None = None
    # The same, where it differs for a sheet that is printed on both sides.
    duplex_advice: Phrase | None = None
    # It is printed only when it is asked for by name.
    extra: bool = False
    # It is no extra on a duplex printer.
    for_duplex: bool = False
    # Its pages bear numbers of their own, and get no others.
    is_numbered: bool = False


class Section(NamedTuple):
    key: str
    part: Part
    pages: list[Page]


class Piece(NamedTuple):
    """A square tile, whose art is scaled to `order.tile_size`."""

    face: Art
    back: Art


class Loose(NamedTuple):
    """Like cubes or markers, for a virtual table."""

    name: Phrase
    colour: str
    copies: int


class Tiles(NamedTuple):
    # What `--only` takes besides parts, with their names. It may be given a user's changes to the tile set.
    names: Callable[..., Mapping[str, object]]
    pieces: Callable[[Order], list[Piece]]
    # What goes with the tiles, by the name of its bag.
    bags: Callable[[Order], Mapping[str, Sequence[Loose]]] = lambda _order: {}


class Preset(NamedTuple):
    title: Phrase
    parts: Sequence[str]


class Kit(NamedTuple):
    title: Phrase
    parts: Mapping[str, Part]
    # One page that introduces the sections after it.
    first_page: Callable[[Order, Sequence[Section]], Page] | None = None
    presets: Mapping[str, Preset] = {}
    tiles: Tiles | None = None
    # Raises a `Problem` if an order names something else that this game lacks.
    check: Callable[[Order], None] = lambda _order: None

    @property
    def titles(self) -> dict[str, Phrase]:
        """Every part, in page order."""
        start = {START: _("Start here")} if self.first_page else {}
        return start | {key: part.title for key, part in self.parts.items()}

    def usual(self, order: Order) -> tuple[str, ...]:
        """The parts that are printed when none is asked for."""
        left_out = [
            key for key, part in self.parts.items() if part.extra and not (part.for_duplex and order.duplex)
        ]
        return tuple(key for key in self.titles if key not in left_out)


def spelled_out(kit: Kit, order: Order) -> Order:
    """The order with its presets replaced by parts. Refuses a name that the kit doesn't have."""
    if len(order.only) > MOST_PICKS:
        raise Problem(_("Pick at most {most} parts and tiles.", most=MOST_PICKS))
    kit.check(order)
    parts, kinds = [*kit.titles, *kit.presets], kit.tiles.names(order.changes) if kit.tiles else ()
    for name in order.only:
        if name not in (*parts, *kinds):
            raise Problem(
                _("This kit has no “{name}”. It has {known}.", name=quoted(name), known=[*parts, *kinds])
            )
    presets = {key: preset.parts for key, preset in kit.presets.items()}
    names = [name for pick in order.only or kit.usual(order) for name in presets.get(pick, [pick])]
    return order._replace(only=tuple(names))


def sections(kit: Kit, order: Order) -> list[Section]:
    order = spelled_out(kit, order)
    # Whatever isn't a part is a single tile.
    wanted = {name if name in kit.titles else TILES for name in order.only}
    found = [_section(key, part, order) for key, part in kit.parts.items() if key in wanted]
    if kit.first_page and START in wanted:
        # On its own, the first page describes the whole kit.
        first = kit.first_page(order, found or sections(kit, order._replace(only=kit.usual(order)[1:])))
        start = Part(kit.titles[START], lambda _order: [first], counts_copies=True)
        found.insert(0, _section(START, start, order))
    return found


def page_number(order: Order, place: int) -> int:
    """Of the page at this place, from 1, among all sides. A file of only fronts or backs counts sheets."""
    return place if order.sides == "both" else (place + 1) // 2


def page_ranges(order: Order, after_first: Sequence[Section]) -> dict[str, str]:
    """Where each section after the first page is in the file, such as "2–4"."""
    ranges, place = {}, 3 if order.duplex else 2
    for section in after_first:
        first, last = (page_number(order, n) for n in (place, place + len(section.pages) - 1))
        ranges[section.key] = str(first) if first == last else f"{first}–{last}"
        place += len(section.pages)
    return ranges


def _section(key: str, part: Part, order: Order) -> Section:
    pages = part.draw(order)
    if order.duplex:
        blank = Page(Art(order.style.sheet.width, order.style.sheet.height, []))
        if part.two_sided:
            pages = pages + [blank] * (len(pages) % 2)
        else:
            pages = [side for page in pages for side in (page, blank)]
    return Section(key, part, pages if part.counts_copies else pages * order.copies)
