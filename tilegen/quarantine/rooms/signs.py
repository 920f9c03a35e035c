"""The sign at the top of a room: its name, what it does, and its badges."""

from tilegen.drawing.palette import INK, MUTED, WHITE
from tilegen.drawing.pen import EDGE, LOW_INK_EDGE
from tilegen.drawing.shapes import Box, Paint, Shape, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, SMALLEST, fit, width_of

# Between the stations, below the north door and above the side doors.
NAME = Box(6.6, 5.9, 36.8, 5.1)
BOARD = Box(3.1, 8.6, 43.8, 9.3)
ABILITY = Box(9.2, 11.1, 31.6, 6.4)
LEFT_BADGE, RIGHT_BADGE = (6.1, 13.9), (43.9, 13.9)
# How far the sign reaches down into the room for two, three and four lines of text.
DROPS = (0, 1.8, 4.2)


def plate(colour: str, style: Style) -> Paint:
    return Paint(WHITE, MUTED, LOW_INK_EDGE) if style.low_ink else Paint(colour, INK, EDGE)


def signboard(
    name: str, text: str, colour: str, style: Style, captions: tuple[str, str], picture: Box | None = None
) -> list[Shape]:
    """The captions are for the left and right badges, and hang from the sign. `picture` is the user's."""
    for drop in DROPS:
        rows = fit(text, ABILITY._replace(height=ABILITY.height + drop), 7.5, align=CENTRE)
        if not any(row.shortened for row in rows):
            break
    shapes: list[Shape] = [rect(BOARD, plate(WHITE, style), 1.4)]
    apron = Box(NAME.x, BOARD.y, NAME.width, BOARD.height + drop)
    if drop:
        shapes = [rect(apron, plate(WHITE, style), 1.4), *shapes, rect(apron.inset(EDGE), Paint(WHITE), 1.2)]
    tags = {}
    for side, caption in enumerate(captions):
        if caption:
            width = width_of(caption, SMALLEST) + 2.2
            tags[Box(NAME.x + side * (NAME.width - width), BOARD.bottom + drop - 0.2, width, 2.8)] = caption
    words = NAME._replace(x=NAME.x + 1, width=NAME.width - 2)
    title = fit(name, words, 11, style.on(colour), bold=True, align=CENTRE)
    if title and picture and any(map(picture.overlaps, (apron, *tags))):
        title[0] = title[0]._replace(covers_picture=True)
    shapes += [rect(NAME, plate(colour, style), 1.4), *title, *rows]
    for tag, caption in tags.items():
        shapes.append(rect(tag, plate(INK, style), 1.2))
        shapes += fit(caption, tag, SMALLEST, style.on(INK), align=CENTRE)
    return shapes
