"""The kit's first page: the shortest way to a first game, the printer check, and what is on which page."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from assets.words import Phrase, _
from tilegen.drawing.blocks import Strong, numeral, paragraph, stack, table_rows
from tilegen.drawing.palette import GOLD, MUTED, ORANGE, TEAL
from tilegen.drawing.shapes import Art, Box, Page
from tilegen.drawing.style import PAPER_NAMES, Style
from tilegen.kit import TILES, Section, page_ranges
from tilegen.layout.calibration import rules
from tilegen.layout.document import ENLARGED, PAGE_MARGIN
from tilegen.layout.sheets import sheet
from tilegen.order import Order
from tilegen.quarantine import titles, wording
from tilegen.quarantine.identity.cast import street_pen
from tilegen.quarantine.identity.cover import cover
from tilegen.quarantine.identity.signs import panorama, plate, snug
from tilegen.quarantine.identity.wordmark import wordmark

TITLE = _("Start here")
SIDES = {
    "none": _("Print on one side."),
    "long-edge": _("Print on both sides, flipping on the long edge. The blank pages are meant."),
    "short-edge": _("Print on both sides, flipping on the short edge. The blank pages are meant."),
    "fold": _("Print on one side. Fold each tile sheet on its dashed line and glue it before you cut."),
}
BY_HAND = _("Print the fronts, turn the stack over, and print the backs on it. The blank pages are meant.")
# The least height for the whole cover, and the least and the most for a low strip of it.
COVER, PANORAMA = 72.0, (34.0, 62.0)
GAP = 2.6
TIME_WIDTH = 17.0


def first_page(order: Order, sections: Sequence[Section]) -> Page:
    style, pages = order.style, page_ranges(order, sections)
    area = style.text_area(PAGE_MARGIN - 2)
    for points in (11 * ENLARGED,) * (style.paper == "a3") + (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5):
        text = _text(order, sections, pages, area.width, points)
        height = area.height - text.height - GAP
        if height >= (COVER if points > 10 else PANORAMA[0]):
            break
    game = style.say(titles.game(order))
    if style.low_ink:
        # The booklet has the cover, so its ink is saved here.
        place = Box(20, 0, area.width - 40, min(height, PANORAMA[1]))
        picture = Art(area.width, place.height, [wordmark(game, True).within(place)])
    elif height >= COVER:
        picture = cover(area.width, min(height, area.width * 0.7), style.low_ink, game)
    else:
        picture = panorama(style, game, area.width, min(height, PANORAMA[1]), _("Print-and-play kit"))
    return sheet(style, TITLE, [stack([picture, text], GAP).at(area.x, area.y)])


def _text(
    order: Order, sections: Sequence[Section], pages: Mapping[str, str], width: float, points: float
) -> Art:
    style = order.style
    heading = partial(_heading, style, width, points)
    steps = list(_steps(order, pages))
    minutes = sum(minutes for _title, _words, minutes in steps)
    parts = [heading(_("Ready to play in about {minutes} minutes", minutes=minutes), ORANGE)]
    for number, step in enumerate(steps, 1):
        parts.append(_step(style, width, points, number, *step))
        parts += [rules(width)] if number == 1 else []
    parts += [heading(_("What to print"), TEAL), _contents(order, sections, pages, width, points - 1)]
    more = _("Bedside's Print page also has a box, a folded booklet, tile backs, low ink and other sizes.")
    return stack(
        [
            *parts,
            paragraph(style.say(wording.joined(more, titles.CREDIT)), width, points * 0.75 + 1.2, MUTED),
        ],
        GAP,
    )


def _heading(style: Style, width: float, points: float, words: Phrase, colour: str) -> Art:
    pen, text, height = street_pen(style.low_ink), style.say(words), points * 0.72
    pen.line(f"M1 {height / 2}L{width} {height / 2}", colour, 0.7)
    plate(pen, text, snug(text, Box(0.2, 0, width - 1, height), points + 3, 0), colour, points + 3)
    return Art(width, height + 0.5, pen.shapes)


def _step(
    style: Style, width: float, points: float, number: int, title: Phrase, words: Phrase, minutes: int
) -> Art:
    pen, side = street_pen(style.low_ink), points * 0.75
    wide = width - side - 3 - TIME_WIDTH - 3
    text = stack(
        [paragraph(style.say(title), wide, points + 1, bold=True), paragraph(style.say(words), wide, points)],
        0,
    )
    pen.shapes.extend([numeral(style, number, ORANGE).within(Box(0, 0.4, side, side)), text.at(side + 3, 0)])
    plate(
        pen,
        style.say(_("{minutes} min", minutes=minutes)),
        Box(width - TIME_WIDTH - 0.6, 0.8, TIME_WIDTH, 5.6),
        GOLD,
        9,
    )
    return Art(width, max(text.height, 7), pen.shapes)


def _steps(order: Order, pages: Mapping[str, str]) -> Iterator[tuple[Phrase, Phrase, int]]:
    """Each with its title, and a guess at its minutes. A part that isn't in this file is left out."""
    size = _(
        "Choose {paper} paper and “Actual size” or 100%, never “Fit to page”.",
        paper=PAPER_NAMES[order.style.paper],
    )
    check = _("Print this page first, and hold a ruler to these lines.")
    yield _("Printer check"), wording.joined(size, check), 2
    if TILES in pages:
        sides = SIDES[order.backs] if order.sides == "both" else BY_HAND
        title = _("Make the tiles: pages {pages}", pages=pages[TILES])
        yield title, wording.joined(sides, *_cutting(order)), 30
    cubes = _(
        "Wooden cubes of {size} mm are best: 24 each of red, yellow, green and blue, and 32 grey, in a bag. "
        "Or let Bedside's app be the bag, and then any beads or bricks will do. Use 8 coins as markers.",
        size=format(order.cube, "g"),
    )
    if "tokens" in pages:
        last = _(
            "Cutting out the cubes of page {pages} takes an hour more, and all must feel alike.",
            pages=pages["tokens"],
        )
        cubes = wording.joined(cubes, last)
    yield _("Find cubes, or use the app"), cubes, 3
    if "rules" in pages:
        title = _("Read the rules: pages {pages}", pages=pages["rules"])
        yield (
            title,
            _("Read them on a screen, if you like. The other pages help, but can wait for your second game."),
            15,
        )


def _cutting(order: Order) -> list[Phrase]:
    if order.style.registration:
        return [_("Each sheet to cut has marks for your machine. Its cut lines are in the kit's SVG files.")]
    knife = _("Cut from cross to cross with a knife and a steel rule.")
    return [knife] if order.duplex else [_("Glue the sheets to card first."), knife]


def _contents(
    order: Order, sections: Sequence[Section], pages: Mapping[str, str], width: float, points: float
) -> Art:
    rows = [
        (Strong(part.title), pages[key], (order.duplex and part.duplex_advice) or part.advice or "")
        for key, part, _pages in sections
    ]
    widths = [width * share for share in (0.39, 0.16, 0.45)]
    return stack(
        table_rows(order.style, [(_("Part"), _("Pages"), _("Print on")), *rows], widths, points, 0), 0
    )
