"""Measuring, wrapping and fitting text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import assets
from assets.words import Phrase, _
from tilegen.drawing.palette import INK
from tilegen.drawing.shapes import POINT, Art, Box, Page, Placed, Text, every_art

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FONT_FAMILY = "Fira Sans Condensed"
FONTS = Path(assets.__file__).parent / "fonts"
# By whether it is bold.
FONT_FILES = {False: FONTS / "FiraSansCondensed-Regular.ttf", True: FONTS / "FiraSansCondensed-Bold.ttf"}
STAND_IN = "▯"
SMALLEST = 6.0
LEADING = 1.18
CAP_HEIGHT = 0.69
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


@cache
def font(bold: bool) -> "TTFont":
    # Whoever measures no text needn't load reportlab.
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont(FONT_FILES[bold].stem, FONT_FILES[bold], asciiReadable=False)


def printable(text: str) -> str:
    """With a visible stand-in for each character that the font lacks."""
    known = font(False).face.charWidths
    if all(map(known.__contains__, map(ord, text))):
        return text
    return "".join(letter if ord(letter) in known else STAND_IN for letter in text)


@lru_cache(maxsize=8192)
def _ems(text: str, bold: bool) -> float:
    widths = font(bold).face.charWidths
    return float(sum(map(widths.__getitem__, map(ord, printable(text))))) / 1000


def width_of(text: str, points: float, bold: bool = False) -> float:
    return _ems(text, bold) * points * POINT


def line_height(points: float) -> float:
    return points * POINT * LEADING


def label(
    text: str, x: float, y: float, points: float, colour: str = INK, bold: bool = False, align: float = CENTRE
) -> Text:
    """A number or sign whose length is known, with its middle at height y. Words go through `fit`."""
    return Text(text, x, y + points * POINT * CAP_HEIGHT / 2, points, colour, bold, align)


def wrap(text: str, width: float, points: float, bold: bool = False) -> list[str]:
    """Break at spaces and after hyphens. A word wider than the line gets a line of its own."""
    rows: list[str] = []
    room = width / (points * POINT)
    for paragraph in _words(text, bold):
        row, used = "", 0.0
        for word, bare, spaced in paragraph:
            if row and used + bare > room:
                rows.append(row.rstrip())
                row, used = "", 0
            row += word
            used += spaced
        rows.append(row.rstrip())
    return rows


@lru_cache(maxsize=1024)
def _words(text: str, bold: bool) -> list[list[tuple[str, float, float]]]:
    """Each paragraph's words, with their widths in ems, without and with the space after them."""
    paragraphs = re.sub(r"[ \t]+", " ", unicodedata.normalize("NFC", text)).splitlines()
    return [
        [
            (word, _ems(word.rstrip(), bold), _ems(word, bold))
            for word in re.findall(r"[^ -]*-+ ?|[^ -]+ ?", row)
        ]
        for row in paragraphs
    ]


def fit(
    text: str,
    box: Box,
    points: float,
    colour: str = INK,
    *,
    bold: bool = False,
    align: float = LEFT,
    down: float = 0.5,
    smallest: float = SMALLEST,
) -> list[Text]:
    """Wrap and shrink text into a box. What doesn't fit at the smallest size ends in "…", with a warning.

    `down` is where it sits in the box: 0 at the top, 1 at the bottom.
    """
    while True:
        rows = wrap(text, box.width, points, bold)
        room = max(1, int(box.height / line_height(points) + 1e-6))
        narrow = all(width_of(row, points, bold) <= box.width + 1e-6 for row in rows)
        if points <= smallest or (narrow and len(rows) * line_height(points) <= box.height + 1e-6):
            break
        points = max(smallest, points - 0.25)
    if align == CENTRE and narrow and 1 < len(rows) <= room:
        rows = _balanced(text, box.width, points, bold, rows)
    if len(rows) > room:
        rows[room - 1 :] = [" ".join(rows[room - 1 :])]
    step = line_height(points)
    top = box.y + (box.height - step * len(rows)) * down
    x = box.x + box.width * align
    kept = [_shorten(row, box.width, points, bold) for row in rows]
    return [
        label(short, x, top + step * (n + 0.5), points, colour, bold, align)._replace(shortened=short != row)
        for n, (row, short) in enumerate(zip(rows, kept, strict=True))
    ]


def _balanced(text: str, width: float, points: float, bold: bool, rows: list[str]) -> list[str]:
    """As many rows, but of like length, so that no word is left alone on the last."""
    for share in (0.6, 0.7, 0.8, 0.9):
        if len(narrower := wrap(text, width * share, points, bold)) == len(rows):
            return narrower
    return rows


def _shorten(row: str, width: float, points: float, bold: bool) -> str:
    if width_of(row, points, bold) <= width + 1e-6:
        return row
    used = width_of("…", points, bold)
    for end, letter in enumerate(row):
        used += width_of(letter, points, bold)
        if used > width:
            return row[:end].rstrip() + "…"
    return row


def texts(pages: Iterable[Page]) -> Iterator[Text]:
    for art in every_art(page.art for page in pages):
        yield from (shape for shape in art.shapes if isinstance(shape, Text))


def text_boxes(art: Art) -> Iterator[Box]:
    """Where its lines of text are, but for those in a drawing that is turned."""
    for shape in art.shapes:
        if isinstance(shape, Text):
            width, height = width_of(shape.text, shape.points, shape.bold), shape.points * POINT
            yield Box(shape.x - width * shape.align, shape.baseline - height * 0.8, width, height)
        elif isinstance(shape, Placed) and not shape.turn:
            for x, y, width, height in text_boxes(shape.art):
                scale = shape.scale
                yield Box(shape.x + x * scale, shape.y + y * scale, width * scale, height * scale)


def warnings(pages: Iterable[Page]) -> list[Phrase]:
    """Whatever on these pages isn't printed as it was written."""
    rows = list(texts(pages))
    letters = sorted(set("".join(row.text for row in rows)))
    found = [
        _("A text is too long for its place, and was cut short: “{text}”", text=text)
        for text in dict.fromkeys(row.text for row in rows if row.shortened)
    ]
    found += [
        _("{room}: the text is so long that it covers the top of the picture.", room=text)
        for text in dict.fromkeys(row.text for row in rows if row.covers_picture)
    ]
    if missing := [f"{c} (U+{ord(c):04X})" for c in letters if printable(c) != c]:
        lacking = _(
            "The font lacks {letters}. {sign} is printed instead.", letters=missing[:8], sign=STAND_IN
        )
        found.append(lacking)
    return found
