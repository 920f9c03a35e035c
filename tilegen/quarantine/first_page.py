"""The kit's first page: what to print, on what, how to cut it and what to bring."""

from collections.abc import Sequence
from functools import partial

from assets.quarantine.tileset import tile_set
from assets.words import Phrase, _
from tilegen.drawing.blocks import Strong
from tilegen.drawing.palette import MUTED, TEAL
from tilegen.drawing.shapes import Art, Page
from tilegen.drawing.style import PAPER_NAMES
from tilegen.kit import Section
from tilegen.layout.document import Document, in_largest_type
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.plan import hospital
from tilegen.quarantine.rulebook.figures import badge

SIDES = {
    "none": _("Print on one side."),
    "long-edge": _("Print on both sides, flipping on the long edge. The blank pages are meant."),
    "short-edge": _("Print on both sides, flipping on the short edge. The blank pages are meant."),
    "fold": _("Print on one side. Fold each tile sheet on its dashed line and glue it before you cut."),
}
BY_HAND = _("Print the fronts, turn the stack over, and print the backs on it. The blank pages are meant.")
CREDIT = _(
    "Quarantine was designed by Mark Klassen and published by Mercury Games. This is an unofficial kit, "
    "with Bedside's own artwork, wording and door layouts."
)
# Rows of a hospital, as tile:doors.
FRIEZE = (
    "- red-start:ESW pathology:SW helipad:S pharmacy:ES blue-start:ESW -",
    "green-start:NES triage:NESW emergency:NEW lobby:NESW yellow-start:NEW containment:NESW gift-shop:NSW",
    "lab:NE security:NEW blue-extra:SW - on-call-room:E maintenance:NEW red-extra:NW",
)


def first_page(order: Order, sections: Sequence[Section]) -> Page:
    return in_largest_type(partial(_first_page, order, sections, frieze(order)), 11.5)[0]


def _first_page(order: Order, sections: Sequence[Section], picture: Art, points: float) -> Document:
    style = order.style
    document = Document(style, titles.game(order), _("Print-and-play kit"), points=points)
    scale = document.width / picture.width
    document.add(Art(document.width, picture.height * scale, [picture.at(0, 0, scale)]), 3)
    document.heading(_("What to print"))
    document.table(
        [(_("Part"), _("Pages"), _("Print on")), *_contents(order, sections)],
        (9, 3, 9),
        row_height=points * 0.5,
    )
    size = _(
        "Choose {paper} paper and “Actual size” or 100%, never “Fit to page”.", paper=PAPER_NAMES[style.paper]
    )
    sides = SIDES[order.backs] if order.sides == "both" else BY_HAND
    document.entry(badge(style, "print", TEAL), _("Printing"), f"{style.say(size)} {style.say(sides)}")
    cutting = " ".join(map(style.say, _cutting(order)))
    document.entry(badge(style, "content_cut", TEAL), _("Cutting"), cutting)
    bringing = _(
        "A bag that you can't see into, and a pencil. If you have 8 mm cubes, use them instead of the "
        "cut-outs: 24 each of red, yellow, green and blue, and 32 grey. Any 8 coins will do as markers."
    )
    document.entry(badge(style, "shopping_bag", TEAL), _("What to bring"), bringing)
    document.paragraph(CREDIT, 8, MUTED)
    return document


def _cutting(order: Order) -> list[Phrase]:
    if order.style.registration:
        return [
            _("Each sheet to cut has three marks for your machine. Its cut lines are in the kit's SVG files.")
        ]
    knife = _(
        "Cut from cross to cross with a knife and a steel rule. Every corner has a cross, so each strip "
        "keeps its marks. Cut the cubes alike, so that nobody can tell them by touch."
    )
    return [knife] if order.duplex else [_("Glue first."), knife]


def _contents(order: Order, sections: Sequence[Section]) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    first = 3 if order.duplex else 2
    for section in sections:
        last = first + len(section.pages) - 1
        rows.append(
            (
                Strong(section.part.title),
                first if last == first else f"{first}–{last}",
                (order.duplex and section.part.duplex_advice) or section.part.advice or "",
            )
        )
        first = last + 1
    return rows


def frieze(order: Order) -> Art:
    rooms = {
        (x, y): room.partition(":") for y, row in enumerate(FRIEZE) for x, room in enumerate(row.split())
    }
    lays = [(kind, cell, doors) for cell, (kind, _colon, doors) in rooms.items() if doors]
    return hospital(lays, tile_set(order.changes), order.style)
