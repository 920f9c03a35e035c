"""The head of the market's street: the quarantine yard, the stall for the markers, and the bank."""

from assets.words import _
from tilegen.drawing.palette import GOLD, GREY, INK, ORANGE, TEAL, WHITE, mix, tint
from tilegen.drawing.pen import Pen, around
from tilegen.drawing.shapes import Art, Box
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.quarantine.identity import cast
from tilegen.quarantine.identity.cover import HAZE, SKY, skyline
from tilegen.quarantine.identity.germ import germ
from tilegen.quarantine.identity.signs import plate, snug
from tilegen.quarantine.identity.wordmark import wordmark
from tilegen.quarantine.rooms.furniture import CREAM, DARK_STEEL, STEEL, SUN, WOOD
from tilegen.quarantine.symbols import marker_art

WIDTH = 200.0
HEIGHTS = (38.0, 58.0)


def square(style: Style, name: str, height: float) -> Art:
    pen = cast.street_pen(style.low_ink)
    pen.faint.box(0, 0, WIDTH, height, SKY)
    skyline(pen.at(0, height), WIDTH, height / 38, HAZE, SKY)
    mark = Box(67, 1.5, 66, min(17, height * 0.34))
    pen.shapes.append(wordmark(name, style.low_ink).within(mark))
    _yard(pen, style, Box(2.5, height * 0.1 + 2, 62, height * 0.9 - 2))
    _stall(pen, style, Box(71, mark.bottom + 2, 58, height - mark.bottom - 2))
    _bank(pen, style, Box(135.5, 1.5, 62, height - 1.5))
    return Art(WIDTH, height, pen.shapes)


def _caption(pen: Pen, words: str, box: Box) -> None:
    pen.shapes.extend(fit(words, box, 9, bold=True, align=CENTRE))


def _yard(pen: Pen, style: Style, box: Box) -> None:
    x, y, width, height = box
    pen.box(*box, tint(GREY, 0.22))
    wires = [
        f"M{x + 3.1 * n} {y}L{x + 3.1 * (n + 2)} {y + 7}M{x + 3.1 * (n + 2)} {y}L{x + 3.1 * n} {y + 7}"
        for n in range(19)
    ]
    pen.faint.line("".join(wires), DARK_STEEL, 0.25)
    pen.line(f"M{x} {y + 7}L{box.right} {y + 7}", INK, 0.3)
    pen.box(x, box.bottom - 3, width, 3, SUN)
    stripes = [[(at, 3), (at + 2, 0), (at + 4.6, 0), (at + 2.6, 3)] for at in range(2, int(width) - 4, 6)]
    pen.at(x, box.bottom - 3).flat.key.polygons(stripes, INK)
    pen.boxes([(x - 0.8, y - 2), (box.right - 1, y - 2)], 1.8, height + 2, STEEL, 0.6)
    words = style.say(_("Quarantine yard"))
    plate(pen, words, snug(words, Box(x + 3, y - 2.6, width - 6, 7), 12), INK, 12)
    for left in (x + 3, x + 9.4)[: 2 * (height > 40)]:
        pen.box(left, y + 6, 5.8, 8, SUN, 0.9)
        pen.flat.key.box(left + 0.15, y + 8.8, 5.5, 2.4, INK)
    size = min(22, height - 12)
    pen.put(germ("caught", pen.low_ink), box.right - size / 2 - 2, box.bottom - size / 2 - 3.2, size / 26)
    _caption(pen, style.say(_("Grey supply")), Box(x + 2, box.bottom - 8.4, width - size - 4, 5))


def _stall(pen: Pen, style: Style, box: Box) -> None:
    x, y, width, height = box
    pen.box(x + 2, y + 4, width - 4, height - 4, tint(ORANGE, 0.2))
    pen.boxes([(x + 1.4, y + 4), (box.right - 3, y + 4)], 1.6, height - 4, WOOD)
    step = (width + 2) / 11
    for n in range(11):
        top, low, wide = x + 2 + n * (width - 4) / 11, x - 1 + n * step, (width - 4) / 11
        course = f"M{top} 0L{top + wide} 0 {low + step} 5C{low + step} 8 {low} 8 {low} 5Z"
        pen.at(0, y).shape(course, WHITE if n % 2 else ORANGE)
    size = min(13, height - 15)
    for n in (-1, 0, 1):
        pen.put(marker_art(pen.low_ink), box.middle[0] + n * (size + 2), y + 1 + height / 2, size / 20)
    plate(pen, style.say(_("Bonus action markers")), Box(x, box.bottom - 6, width, 5.6), WOOD, 9)


def _bank(pen: Pen, style: Style, box: Box) -> None:
    (x, y, width, height), middle = box, box.middle[0]
    stone, roof = mix(CREAM, DARK_STEEL, 0.85), y + 3 + height * 0.14
    pen.box(x + 3, roof, width - 6, box.bottom - roof, tint(GOLD, 0.25))
    for left in (x + 2.4, box.right - 7):
        pen.box(left, roof + 3, 4.6, box.bottom - roof - 5, WHITE)
        pen.faint.line(
            "".join(f"M{left + n} {roof + 6}L{left + n} {box.bottom - 5}" for n in (1.5, 3.1)), DARK_STEEL
        )
        pen.boxes([(left - 0.9, roof + 3), (left - 0.9, box.bottom - 4.4)], 6.4, 1.6, stone, 0.4)
    pen.polygons([[(x, roof), (middle, y), (box.right, roof)]], TEAL)
    pen.boxes([(x, roof), (x, box.bottom - 2.8)], width, 2.8, stone, 0.4)
    words = style.say(_("Bank"))
    plate(pen, words, snug(words, Box(x + 10, roof - 3, width - 20, 7), 12), GOLD, 12)
    radius = min(12, (box.bottom - roof - 15) / 2)
    vault, metal = pen.at(middle, (roof + box.bottom) / 2 - 2).faint, mix(GOLD, WHITE, 0.55)
    vault.ring(0, 0, radius, metal, 1.4)
    vault.ring(0, 0, radius * 0.4, metal, 0.9)
    spokes = around(0, 0, radius * 0.68, 6, 30)
    vault.line("".join(f"M0 0L{x:f} {y:f}" for x, y in spokes), metal, 0.9)
    vault.discs(spokes, radius * 0.09, metal)
    coins = pen._replace(edge=0.22)
    for left, count in ((10.4, 2), (16, 4), (-21.6, 3)):
        coins.boxes([(middle + left, box.bottom - 11.4 - 1.5 * n) for n in range(count)], 5.6, 1.5, GOLD, 0.6)
    _caption(pen, style.say(_("The box: spent cubes")), Box(x + 8.6, box.bottom - 8.4, width - 17.2, 5))
