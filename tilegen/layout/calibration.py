"""A page that shows whether the printer keeps true size, and how far off it puts the back."""

from assets.words import _
from tilegen.drawing.palette import INK, MUTED, ORANGE, RULE
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, circle, lines, rect
from tilegen.drawing.text import CENTRE, LEFT, fit, label
from tilegen.layout.document import PAGE_MARGIN, Document
from tilegen.layout.sheets import sheet
from tilegen.order import OFFSETS, Order

TITLE = _("Printer check")
FINE = Paint(stroke="#000000", width=0.2)
REACH = int(OFFSETS[1])
INCH = 25.4


def calibration(order: Order) -> list[Page]:
    style = order.style
    document = Document(
        style, TITLE, "Bedside", points=11 if style.margin <= PAGE_MARGIN else 9, true_size=True
    )
    document.heading(_("Is it true to size?"))
    document.paragraph(
        _(
            "Hold a ruler to these. If they are short, choose “Actual size” or 100% in the print dialog, "
            "and turn off “Fit to page”."
        )
    )
    document.add(Art(0, 2, []))
    document.add(_rule(100, 1, 10, 10, "100 mm"), 5)
    document.add(_rule(32, INCH / 8, 8, 1, "4 in"), 5)
    document.add(_square(order), 5)
    document.heading(_("Do the backs line up?"))
    if not order.duplex:
        document.paragraph(
            _(
                "This matters only if you print tile backs on the other side of the paper. Choose long-edge "
                "or short-edge backs, and this page gets a second side that measures your printer."
            )
        )
        return document.pages()
    document.paragraph(
        _(
            "Print this sheet on both sides, as you will the tiles. Hold it up to a light with the grid "
            "towards you and its numbers upright. The cross below shows through: read off x and y where it "
            "falls, and give them as the offset of the backs. When the offset is right, the cross falls in "
            "the ring."
        )
    )
    x, y = style.sheet.width / 2, style.sheet.height / 2
    # Away from the middle of the paper, so that the wrong flip edge shows too.
    drop = 85
    arms = [[(x - 20, y + drop), (x + 20, y + drop)], [(x, y + drop - 20), (x, y + drop + 20)]]
    front = sheet(style, TITLE, [document.pages()[0].art.at(0, 0), lines(arms, FINE._replace(width=0.35))])
    other_edge = style.say(_("If the cross is nowhere near the grid, the printer flips on the other edge."))
    note = fit(other_edge, Box(x - 60, y - 10, 120, 20), 11, align=CENTRE)
    target = _target(x, y + (-drop if order.backs == "short-edge" else drop), order.offset)
    return [front, sheet(style, TITLE, [*note, *target])]


def rules(width: float) -> Art:
    """A 100 mm and a 4 in rule, for a first page."""
    metric, imperial = _rule(100, 1, 10, 10, "100 mm"), _rule(32, INCH / 8, 8, 1, "4 in")
    left = (width - metric.width) / 2
    return Art(width, 21.5, [metric.at(left, 0), imperial.at(left, 11.5)])


def _square(order: Order) -> Art:
    box = Box(0, 0, order.tile_size, order.tile_size)
    words = order.style.say(_("One tile: {size} mm each way", size=format(order.tile_size, "g")))
    return Art(box.width, box.height, [rect(box, FINE), *fit(words, box.inset(4), 11, align=CENTRE)])


def _rule(ticks: int, step: float, unit: int, counts_as: int, name: str) -> Art:
    def length(n: int) -> float:
        return 6 if n % unit == 0 else 4.2 if n % (unit // 2) == 0 else 2.6

    strokes = [[(n * step, 0.0), (n * step, length(n))] for n in range(ticks + 1)]
    numbers = [label(str(n // unit * counts_as), n * step, 8.5, 8) for n in range(0, ticks + 1, unit)]
    shapes: list[Shape] = [lines([[(0, 0), (ticks * step, 0)]], FINE), lines(strokes, FINE), *numbers]
    return Art(125, 11, [*shapes, label(name, 108, 3, 12, bold=True, align=LEFT)])


def _target(x: float, y: float, offset: tuple[float, float]) -> list[Shape]:
    """A millimetre grid, with a scale along the top and the left."""
    steps = range(-REACH, REACH + 1)

    def mesh(every: int, reach: float, paint: Paint) -> Shape:
        runs = [[(x + n, y - reach), (x + n, y + reach)] for n in steps if n % every == 0]
        return lines(
            runs + [[(x - reach, y + n), (x + reach, y + n)] for n in steps if n % every == 0], paint
        )

    shapes = [
        mesh(1, REACH + 2, Paint(stroke=RULE, width=0.12)),
        mesh(5, REACH + 4, Paint(stroke=MUTED, width=0.15)),
    ]
    for n in steps[::5]:
        number = f"{n:+}".replace("-", "−") if n else "0"
        shapes += [label(number, x + n, y - REACH - 6.5, 7), label(number, x - REACH - 7.5, y + n, 7)]
    shapes += [label("x", x, y - REACH - 12, 12, INK, True), label("y", x - REACH - 14, y, 12, INK, True)]
    return [*shapes, circle(x + offset[0], y + offset[1], 1.5, Paint(stroke=ORANGE, width=0.35))]
