"""The turn and the lab, each on one page."""

from assets.pandemic import summary
from assets.words import _
from tilegen.drawing.blocks import numeral, paragraph, stack
from tilegen.drawing.palette import INK, TEAL
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, line, polygon, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.layout.document import Document, in_largest_type


def turn_summary(style: Style) -> list[Page]:
    def write(points: float) -> Document:
        document = Document(style, _("Turn summary"), _("Pandemic"), columns=2, points=points)
        for steps in (summary.TURN, summary.EPIDEMIC):
            document.heading(steps.title)
            for number, (name, text) in enumerate(steps.entries, 1):
                document.entry(numeral(style, number), name, text, 6.5)
        _topic(document, summary.ALWAYS)
        document.next_column()
        for topic in (summary.PURPLE, summary.SOLO, summary.TEAM):
            _topic(document, topic)
        return document

    return in_largest_type(write, 11.5)


def lab_summary(style: Style) -> list[Page]:
    def write(points: float) -> Document:
        document = Document(style, _("Lab summary"), _("Pandemic"), points=points)
        document.heading(_("Where the cubes go"))
        document.add(_flow(style, document.width), 4)
        _topic(document, summary.LAB)
        return document

    return in_largest_type(write, 11.5)


def _topic(document: Document, topic: summary.Topic) -> None:
    document.heading(topic.title)
    say, width, points = document.style.say, document.width, document.points
    for name, text in topic.entries:
        title = paragraph(say(name), width, points + 0.5, bold=True)
        document.add(stack([title, paragraph(say(text), width, points)], 0))


def _flow(style: Style, width: float) -> Art:
    """The dishes from left to right, with an arrow for each way that Process can go."""
    gap, height = 10.0, 56.0
    wide = (width - 3 * gap) / 4
    x = [column * (wide + gap) for column in range(4)]
    sample, growth, card = Box(x[0], 9, wide, 38), Box(x[2], 15, wide, 26), Box(x[3], 0, wide, height)
    centrifuge, separator = Box(x[1], 0, wide, 26), Box(x[1], 30, wide, 26)
    shapes: list[Shape] = []
    for box, name, text in (
        (sample, _("Two sample dishes"), summary.DISH_JOBS["sample"]),
        (centrifuge, _("Centrifuge"), summary.DISH_JOBS["centrifuge"]),
        (separator, _("Separator"), summary.DISH_JOBS["separator"]),
        (growth, _("Growth dish"), summary.DISH_JOBS["growth"]),
        (card, _("Sequence card"), _("Once it is characterized, cubes fill its spots")),
    ):
        middle, inner = box.y + box.height / 2, box.inset(2)
        shapes += [rect(box, style.wash(TEAL), 3), rect(box, Paint(stroke=TEAL, width=0.3), 3)]
        title, below = inner._replace(y=middle - 11, height=9), inner._replace(y=middle - 2, height=13)
        shapes += fit(style.say(name), title, 11.5, bold=True, align=CENTRE)
        shapes += fit(style.say(text), below, 9.5, align=CENTRE)
    for source, target, y in (
        *((sample, dish, y) for dish, y in ((centrifuge, 17), (separator, 39))),
        *((dish, growth, y) for dish, y in ((centrifuge, 20), (separator, 36))),
        *((dish, card, y) for dish, y in ((centrifuge, 7), (growth, 28), (separator, 49))),
    ):
        shapes += _arrow(source.right + 1, target.x - 1, y)
    return Art(width, height, shapes)


def _arrow(start: float, end: float, y: float) -> list[Shape]:
    head = polygon([(end, y), (end - 3, y - 1.5), (end - 3, y + 1.5)], Paint(INK))
    return [line([(start, y), (end - 2, y)], Paint(stroke=INK, width=0.5)), head]
