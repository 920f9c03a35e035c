"""A player's mat: the waiting line, own cubes, set-aside tiles and held contracts."""

from assets.words import _
from tilegen.blocks import STRIP, panel
from tilegen.icons import icon
from tilegen.order import Order
from tilegen.palette import GREY, INK, MUTED, ORANGE, RULE, SPECIAL, TEAL, WHITE, tint
from tilegen.quarantine.market import GAP, PLAY, ghost, hint, tile_place
from tilegen.quarantine.tokens import CUBE
from tilegen.shapes import Art, Box, Page, Paint, Shape, lines, polygon, rect
from tilegen.sheets import packed, printable_area
from tilegen.style import Style
from tilegen.text import CENTRE, fit, label

TITLE = _("Player mats")
COLUMNS, ROWS = 8, 4
ACROSS, DOWN = CUBE + 2.4, CUBE + 1.4
LINE = Box(0, 0, COLUMNS * ACROSS + 1.2, STRIP + ROWS * DOWN + 0.6)


def mat_sheets(order: Order) -> list[Page]:
    mat = _mat(order, printable_area(order.style).width)
    return packed(
        [Page(mat, (Box(0, 0, mat.width, mat.height),))] * order.players * order.copies, order.style, TITLE, 5
    )


def _mat(order: Order, width: float) -> Art:
    style, place = order.style, order.tile_size + PLAY
    own = Box(LINE.right + GAP, 0, width - LINE.right - GAP, LINE.height)
    aside = Box(0, LINE.bottom + GAP, 2 * place + 3, STRIP + place + 1.8)
    held = aside._replace(x=aside.right + GAP, width=width - aside.right - GAP)
    if held.width < place + 2:
        held = aside._replace(y=aside.bottom + GAP, width=width)
    shapes = [*_waiting_line(style), *panel(style, aside, _("Set aside"), GREY)]
    for n in (0, 1):
        box, outline = tile_place(style, 1 + n * (place + 1), aside.y + STRIP + 0.8, order.tile_size, GREY)
        shapes += [outline, label(str(n + 1), *box.middle, 40, ghost(style, GREY), True)]
    for box, title, colour, sign, words in (
        (own, _("Own cubes"), INK, "healing", _("Cured patients are your money. Two are worth a point.")),
        (
            held,
            _("Contracts held"),
            SPECIAL,
            "contract",
            _("Keep each stack here with its price, until you collect."),
        ),
    ):
        x, y = box.middle
        shapes += [*panel(style, box, title, colour), icon(sign, x, y - 3, 16, ghost(style, colour))]
        shapes += hint(style, words, Box(x - 22, y + 7, 44, 12))
    return Art(width, held.bottom, shapes, "mat")


def _waiting_line(style: Style) -> list[Shape]:
    """A corridor that winds back from the front, at the top left."""
    shapes = panel(style, LINE, _("Waiting line"), TEAL)
    for number in range(COLUMNS * ROWS):
        row, step = divmod(number, COLUMNS)
        column = COLUMNS - 1 - step if row % 2 else step
        box = Box(1.8 + column * ACROSS, STRIP + 0.8 + row * DOWN, CUBE, CUBE)
        x, y = box.middle
        if number == 0:
            shapes += [rect(box, style.solid(ORANGE), 1.6), label("1", x, y - 2, 16, style.on(ORANGE), True)]
            front = Box(box.x + 0.5, y + 2, CUBE - 1, 4)
            shapes += fit(style.say(_("Front")), front, 9, style.on(ORANGE), bold=True, align=CENTRE)
            continue
        shapes.append(rect(box, Paint(stroke=RULE, width=0.15) if style.low_ink else Paint(WHITE), 1.6))
        shapes.append(label(str(number + 1), x, y, 12, MUTED if style.low_ink else tint(TEAL, 0.7)))
        # An arrow towards the place ahead.
        way = 1 if row % 2 else -1
        tip = x + way * (CUBE / 2 + 0.3)
        ahead = [(tip, y - 1.6), (tip + way * 1.8, y), (tip, y + 1.6)]
        up = [(x - 1.8, box.y + 0.5), (x, box.y - 1.3), (x + 1.8, box.y + 0.5)]
        shapes.append(polygon(ahead if step else up, Paint(TEAL)))
    spans = [
        (ACROSS + 0.6, LINE.width - 0.2) if row % 2 == 0 else (0.2, LINE.width - ACROSS - 0.6)
        for row in range(1, ROWS)
    ]
    walls = [[(x, STRIP + 0.1 + row * DOWN) for x in span] for row, span in enumerate(spans, 1)]
    return [*shapes, lines(walls, Paint(stroke=INK, width=0.3 if style.low_ink else 0.8))]
