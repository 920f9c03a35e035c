"""The booklet's first page: the cover, and the contents on the road below it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from assets.words import Phrase, _
from tilegen.drawing.palette import GOLD, INK, TEAL, WHITE, tint
from tilegen.drawing.shapes import Art, Box, Paint, circle, rect
from tilegen.drawing.text import CENTRE, RIGHT, fit, label
from tilegen.layout.sheets import batches
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.identity.cast import street_pen
from tilegen.quarantine.identity.cover import ROAD, cover
from tilegen.quarantine.identity.signs import facts, plate, snug


class Entry(NamedTuple):
    title: Phrase
    colour: str
    page: int


def front(order: Order, area: Box, entries: Sequence[Entry]) -> Art:
    style, pen, width = order.style, street_pen(order.style.low_ink), area.width
    columns, points = (3, 10.5) if width > 150 else (2, 8.5)
    rows, pitch = ceil(len(entries) / columns), points * 0.55
    card = Box(5, 0, width - 10, rows * pitch + 9)
    road = card.height + 22
    card = card._replace(y=area.height - road + 5)
    pen.shapes.append(cover(width, area.height, style.low_ink, style.say(titles.game(order)), road).at(0, 0))
    sky = area.height - road - width * 0.48
    heading = _("Contents")
    if sky <= width * 0.36:
        heading = titles.BOOKLET
    else:
        words, size = style.say(titles.BOOKLET), width * 0.11
        y = sky / 2 + width * 0.1
        plate(pen, words, snug(words, Box(10, y, width - 20, size * 0.56), size), TEAL, size)
    plate(pen, "", card, WHITE)
    words = style.say(heading)
    plate(pen, words, snug(words, Box(card.x, card.y - 3.4, card.width, 7), 12), GOLD, 12)
    wide = (card.width - 4) / columns
    for across, batch in enumerate(batches(entries, rows)):
        for down, (title, colour, page) in enumerate(batch):
            box = Box(card.x + 4 + across * wide, card.y + 6 + down * pitch, wide - 5, pitch)
            y = box.middle[1]
            if down % 2 == 0 and not style.low_ink:
                pen.shapes.append(
                    rect(box._replace(x=box.x - 1, width=box.width + 2), Paint(tint(TEAL, 0.08)), 1)
                )
            pen.shapes.append(circle(box.x + 1.2, y, 1.1, style.solid(colour)))
            pen.shapes.extend(fit(style.say(title), Box(box.x + 3.6, box.y, box.width - 8, pitch), points))
            pen.shapes.append(label(str(page), box.right, y, points, INK, True, RIGHT))
    ink = style.on(ROAD)
    pen.shapes.append(facts(style, 4, ink).within(Box(5, card.bottom + 2.2, width - 10, 6)))
    foot = Box(5, area.height - 8.4, width - 10, 7)
    pen.shapes.extend(fit(style.say(titles.CREDIT), foot, 7.5, ink, align=CENTRE))
    return Art(width, area.height, pen.shapes)
