"""The aids: the turn summary, a card for each player, the room guide, the score pad and ready hospitals."""

from collections.abc import Iterable
from functools import partial
from math import ceil

from assets.quarantine.components import Options
from assets.quarantine.layouts import LAYOUTS
from assets.quarantine.tileset import tile_set
from assets.words import _
from scoring.games.quarantine import QUARANTINE
from tilegen.drawing.blocks import beside, emblem, numeral, paragraph
from tilegen.drawing.palette import MUTED, PAPER, TEAL
from tilegen.drawing.shapes import Art, Box, Page, Paint, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import SMALLEST, fit
from tilegen.layout.document import GAP, Document, in_largest_type
from tilegen.layout.sheets import PIECE_GAP, batches, cut_out, work_areas
from tilegen.layout.trays import fold_lines
from tilegen.order import Order
from tilegen.quarantine import titles, wording
from tilegen.quarantine.box.sizes import with_folds
from tilegen.quarantine.identity.cast import street_pen
from tilegen.quarantine.identity.cover import PAVEMENT
from tilegen.quarantine.identity.signs import banner, panorama, plate, snug
from tilegen.quarantine.identity.wordmark import wordmark
from tilegen.quarantine.rulebook import ROOM_GUIDE as GUIDE
from tilegen.quarantine.rulebook import chapter
from tilegen.quarantine.rulebook.content import Paragraph
from tilegen.quarantine.rulebook.figures import Figures, badge
from tilegen.quarantine.rulebook.preparing import checklist, starts
from tilegen.quarantine.shell import SIDE
from tilegen.score_pad import score_pad

SUMMARY, ROOM_GUIDE, STARTS = titles.SUMMARY, titles.ROOM_GUIDE, titles.STARTS
# A player's card, folded.
CARD, TALL_CARD = Box(0, 0, 99, 136), 156.0
ROOMS_ON_A_PAGE = 16


def _sign_size(document: Document, share: float = 1) -> float:
    return document.points * 0.75 * share


def add_draws(document: Document, order: Order) -> None:
    figures, size = Figures(order), _sign_size(document)
    document.entry(figures.patients(), _("A patient"), wording.PATIENT, size)
    document.entry(figures.cube("grey"), _("A grey cube"), wording.GREY_CUBE, size)
    document.entry(emblem(order.style.low_ink), _("It may spread"), wording.spread(order.house_rules), size)
    document.paragraph(wording.FIRST_TURN)


def _add_steps(document: Document, title: object, steps: Iterable[object]) -> None:
    document.heading(title)
    for number, words in enumerate(steps, 1):
        document.entry(numeral(document.style, number), "", words, _sign_size(document, 0.72))


def add_placement(document: Document) -> None:
    _add_steps(document, _("Laying a tile"), wording.PLACEMENT)


def _add_actions(document: Document) -> None:
    for action in wording.ACTIONS:
        document.entry(badge(document.style, action.icon), action.name, action.brief, _sign_size(document))


def _add_contracts(document: Document) -> None:
    document.heading(_("Contracts"))
    document.paragraph(wording.joined(wording.COLLECTING, wording.BOUGHT_FROM))


def add_ending(document: Document, house: Options | None = None) -> None:
    house = house or Options()
    document.heading(_("The end"))
    document.paragraph(wording.ending(house))
    document.heading(_("One point for"))
    for sign, words in wording.points(house):
        document.entry(badge(document.style, sign, TEAL), "", words, _sign_size(document, 0.72))
    document.paragraph(wording.TIES)


def summary(order: Order) -> list[Page]:
    return in_largest_type(partial(_summary, order), 10.5)


def _summary(order: Order, points: float) -> Document:
    document = Document(order.style, SUMMARY, titles.game(order), 2, points, head=banner)
    _add_steps(document, _("Setting up"), checklist(order))
    add_placement(document)
    document.heading(_("Your turn"))
    document.paragraph(wording.TURN)
    add_draws(document, order)
    document.next_column()
    document.heading(_("The actions"))
    _add_actions(document)
    _add_contracts(document)
    add_ending(document, order.house_rules)
    document.paragraph(wording.RULINGS, min(points, 8), MUTED)
    return document


def player_aids(order: Order) -> list[Page]:
    """Two sides, side by side, to fold and glue: that suits any printer."""
    area = work_areas(order.style)[0]
    width = min(CARD.width, area.width / 2)
    largest = 7.5 if order.style.low_ink else 8.5
    # Two on a sheet, unless the words would then be too small to read.
    for height, smallest in ((min(CARD.height, (area.height - PIECE_GAP) / 2), 7), (TALL_CARD, SMALLEST)):
        card = Box(0, 0, width, height)
        sides = [
            in_largest_type(partial(side, order, card), largest, 1, smallest) for side in (_front, _back)
        ]
        if all(len(pages) == 1 for pages in sides):
            break
    faces = [_framed(order, pages[0].art).at(n * width, 0) for n, pages in enumerate(sides)]
    fold = fold_lines([[(width, 0), (width, card.height)]], 0.22)
    both = Art(2 * width, card.height, [*faces, *fold], "aid")
    return cut_out([both] * order.players * order.copies, order.style, titles.AIDS)


def _framed(order: Order, side: Art) -> Art:
    box = Box(0, 0, side.width, side.height)
    ground = [] if order.style.low_ink else [rect(box, Paint(TEAL)), rect(box.inset(2), Paint(PAPER), 2.4)]
    return with_folds(order, Art(side.width, side.height, [*ground, side.at(0, 0)], "card"))


def _front(order: Order, card: Box, points: float) -> Document:
    document = Document(
        order.style, _("Your turn"), titles.game(order), points=points, card=card, head=banner
    )
    document.paragraph(wording.TURN, bold=True)
    _add_actions(document)
    _add_contracts(document)
    return document


def _back(order: Order, card: Box, points: float) -> Document:
    def head(style: Style, _title: object, game: object, width: float, _height: float) -> Art:
        if style.low_ink:
            # The wordmark alone, since a cover on every card takes too much ink.
            return Art(width, 16, [wordmark(style.say(game), True).within(Box(0, 0, width, 16))])
        return panorama(style, game, width, min(28, card.height * 0.2))

    document = Document(order.style, titles.AIDS, titles.game(order), points=points, card=card, head=head)
    add_draws(document, order)
    add_ending(document, order.house_rules)
    document.paragraph(wording.RULINGS, SMALLEST, MUTED)
    return document


def room_guide(order: Order) -> list[Page]:
    style, guide = order.style, chapter(GUIDE, order)
    opening, *rooms = (block for block in guide.blocks if isinstance(block, Paragraph))
    pages = []
    # As many on each page, however many pages it takes.
    each = ceil(len(rooms) / ceil(len(rooms) / ROOMS_ON_A_PAGE))
    for batch in batches(rooms, each):
        document = Document(style, guide.title, titles.game(order), head=banner)
        document.paragraph(opening.words, 10)
        foot = paragraph(style.say(wording.RULINGS), document.width, 8, MUTED)
        rows = ceil(each / 2)
        box = Box(0, 0, (document.width - 8) / 2, min(56, (document.room - foot.height) / rows - GAP))
        entries = [_entry(style, room, box) for room in batch]
        for row in range(min(rows, len(entries))):
            document.add(Art(document.width, box.height, beside(entries[row::rows], 8).shapes))
        document.add(foot)
        pages += document.pages()
    return pages


def _entry(style: Style, room: Paragraph, box: Box) -> Art:
    """The fewer the rooms, the larger each is."""
    size = min(box.height * 0.72, box.width * 0.36)
    words = Box(size + 3, 1.3, box.width - size - 3, 0)
    name = paragraph(style.say(room.title), words.width, 12, bold=True)
    below = words._replace(y=words.y + name.height + 0.3, height=box.height - name.height - 1.6)
    picture = [room.sign.within(Box(0, 2, size, size))] if room.sign else []
    rule = fit(style.say(room.words), below, 10 if box.height < 40 else 11.5, down=0)
    return Art(box.width, box.height, [*picture, name.at(words.x, words.y), *rule])


def score_sheets(order: Order) -> list[Page]:
    scores = order.house_rules.quarantined_rooms_score
    rows = (
        (_("Special rooms"), _("1 point each") if scores else _("1 each, unless quarantined")),
        (_("Nurses' stations"), _("1 for each 2×2 block")),
        (_("Own cubes"), _("1 for every two")),
        (_("Empty line"), _("1 if nobody is waiting")),
    )
    labs = [tile.name for kind, tile in tile_set(order.changes).items() if "lab" in (kind, tile.like)]
    names = " / ".join(map(order.style.say, labs[:3]))
    notes = [_("With a working “{room}”, two grey cubes count as one cube.", room=names)]
    return score_pad(order.style, QUARANTINE, rows, notes, title=titles.game(order), head=banner)


def starting_hospitals(order: Order) -> list[Page]:
    style, pen = order.style, street_pen(order.style.low_ink)
    document = Document(style, STARTS, titles.game(order), head=banner)
    for block in starts(order):
        if isinstance(block, Paragraph):
            document.paragraph(block.words, 10.5)
    width, height = document.width / 2 - 3, document.room / 2 - 4
    scale = min((width - 4) / (3 * SIDE), (height - 12) / (3 * SIDE + 14))
    for n, layout in enumerate(LAYOUTS):
        box = Box(n % 2 * (width + 6), 4 + n // 2 * (height + 4), width, height - 4)
        plan, name = Figures(order).start(layout, scale), style.say(layout.name)
        pen.box(*box.inset(0.2), PAVEMENT, 2.5)
        x, y = box.middle
        pen.shapes.append(plan.at(x - plan.width / 2, y + 2 - plan.height / 2))
        plate(pen, name, snug(name, Box(box.x, box.y - 3.5, width, 7), 13), TEAL, 13)
    document.add(Art(document.width, 2 * height + 4, pen.shapes))
    return document.pages()
