"""Name plates like the tiles', and the strip of street that heads a page."""

from functools import lru_cache

from assets.quarantine.components import FEWEST_PLAYERS
from assets.words import _
from tilegen.drawing.blocks import beside
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import INK, MUTED, TEAL, WHITE, mix, on
from tilegen.drawing.pen import Pen
from tilegen.drawing.shapes import Art, Box, Paint, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, LEFT, fit, label, width_of
from tilegen.quarantine.identity import cast
from tilegen.quarantine.identity.cover import HAZE, KERB, PAVEMENT, cover
from tilegen.quarantine.identity.germ import germ
from tilegen.quarantine.identity.wordmark import wordmark

# A usual game.
MINUTES = 60


def plate(pen: Pen, words: str, box: Box, colour: str, points: float = 10, *, bold: bool = True) -> None:
    """Words on a raised plate. The box is in the drawing's own millimetres, wherever the pen is."""
    radius = min(1.8, box.height / 3)
    if not pen.low_ink:
        pen.shapes.append(
            rect(box._replace(x=box.x + 0.4, y=box.y + 0.55), Paint(mix(INK, colour, 0.8)), radius)
        )
    paint = Paint(WHITE, MUTED, 0.13) if pen.low_ink else Paint(colour, INK, cast.LINE)
    inside = Box(box.x + 1.5, box.y + 0.4, box.width - 3, box.height - 0.8)
    pen.shapes.append(rect(box, paint, radius))
    pen.shapes.extend(fit(words, inside, points, INK if pen.low_ink else on(colour), bold=bold, align=CENTRE))


def snug(words: str, room: Box, points: float = 10, align: float = CENTRE) -> Box:
    """The part of `room` that a plate needs for these words."""
    width = min(room.width, width_of(words, points, True) + 6)
    return room._replace(x=room.x + (room.width - width) * align, width=width)


def banner(style: Style, title: object, game: object, width: float, height: float = 14) -> Art:
    """In place of `blocks.masthead`: the wordmark, the title and, if there is room, the waiting line."""
    pen, words, points = cast.street_pen(style.low_ink), style.say(title), 4 + height * 0.75
    pen.faint.box(0, 0, width, height, HAZE, 2)
    pen.faint.shape(
        f"M0 {height - 2.4}L{width} {height - 2.4}C{width} {height} {width} {height} {width - 2} {height}"
        f"L2 {height}C0 {height} 0 {height} 0 {height - 2.4}Z",
        PAVEMENT,
    )
    pen.faint.line(f"M0 {height - 2.4}L{width} {height - 2.4}", KERB, 0.3)
    name = style.say(game)
    mark = Box(1.5, 0.6, min(width * 0.42, height * 3.8), height - 1.2)
    if name == "Quarantine":
        pen.shapes.append(wordmark(name, style.low_ink).within(mark))
    else:
        pen.shapes.extend(
            fit(name, mark._replace(x=3, width=mark.width - 2, height=height - 3.4), points, bold=True)
        )
    place = snug(words, Box(mark.right + 3, height * 0.16, width - mark.right - 5, height * 0.66), points, 0)
    line = parade(style.low_ink)
    long = line.width * (height - 1.6) / line.height
    if width - place.right > long + 6 and not style.low_ink:
        pen.shapes.append(line.within(Box(width - long - 3, 0.8, long, height - 1.6)))
    else:
        place = place._replace(x=width - place.width - 2)
    plate(pen, words, place, TEAL, points)
    return Art(width, height, pen.shapes)


def panorama(style: Style, game: object, width: float, height: float, words: object = "") -> Art:
    """The cover, low and wide, with the wordmark and perhaps a few words to the left of the hospital."""
    pen = cast.street_pen(style.low_ink)
    pen.shapes.append(cover(width, height, style.low_ink, lean=1).at(0, 0))
    wide = max(width - height * 1.95, width * 0.3)
    mark = Box(height * 0.05, height * 0.06, wide, min(height * 0.42, wide / 4.2))
    pen.shapes.append(wordmark(style.say(game), style.low_ink).within(mark))
    if text := style.say(words):
        plate(pen, text, snug(text, Box(mark.x, mark.bottom + 0.6, wide, 6.4), 11), TEAL, 11)
    pen.shapes.append(
        rect(Box(0, 0, width, height).inset(0.15), Paint(None, INK, 0.1 if style.low_ink else 0.3))
    )
    return Art(width, height, pen.shapes)


def facts(style: Style, most_players: int, colour: str) -> Art:
    """How many play, and for how long."""
    players = _("{fewest}–{most} players", fewest=FEWEST_PLAYERS, most=most_players)
    shown = (
        (_people(colour).at(0, 0), players if most_players > FEWEST_PLAYERS else _("Two players")),
        (icon("timer", 3, 3, 5.6, colour), _("About {minutes} minutes", minutes=MINUTES)),
    )
    parts = []
    for picture, words in shown:
        text = label(style.say(words), 7, 3, 12, colour, True, LEFT)
        parts.append(Art(7 + width_of(text.text, 12, True), 6, [picture, text]))
    return beside(parts, 8)


def _people(colour: str) -> Art:
    pen = Pen([], WHITE, False).flat
    for x, scale in ((1.9, 1), (4.9, 0.72)):
        one = pen.at(x, 5.5, scale=scale)
        one.disc(0, -4, 1.15, colour)
        one.shape("M-1.9 0C-1.9 -3.5 1.9 -3.5 1.9 0Z", colour)
    return Art(6, 6, pen.shapes)


@lru_cache
def parade(low_ink: bool) -> Art:
    """The four patients in line, and the germ behind them."""
    line = [cast.patient(cube, low_ink).at(16 * n, 3) for n, cube in enumerate(cast.COLOURS)]
    return Art(86, 20, [*line, germ("sneaking", low_ink).at(65, 0, 0.78)])
