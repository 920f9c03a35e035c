"""Letters as paths, for files that must look the same without the font."""

from functools import cache
from io import BytesIO
from threading import Lock
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from tilegen.drawing.shapes import Point, Step
from tilegen.drawing.text import FONT_FILES

# fontTools unpacks a glyph in place, the first time that it is drawn.
_LOCK = Lock()


class StepPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self.steps: list[Step] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append(("M", point))

    def _lineTo(self, point: Point) -> None:
        self.steps.append(("L", point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append(("C", (*first, *second, *end)))

    def _closePath(self) -> None:
        self.steps.append(("Z", ()))


@cache
def outline(letter: str, bold: bool) -> tuple[Step, ...]:
    """In thousandths of the type size, from the start of its baseline."""
    with _LOCK:
        glyphs, names = _font(bold)
        pen = StepPen(glyphs)
        glyphs[names[ord(letter)]].draw(TransformPen(pen, (1, 0, 0, -1, 0, 0)))
    return tuple(pen.steps)


@cache
def _font(bold: bool) -> tuple[Any, dict[int, str]]:
    font = TTFont(BytesIO(FONT_FILES[bold].read_bytes()))
    return font.getGlyphSet(), font.getBestCmap()
