"""The rulebook's chapters, set in type as items for a column."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tilegen.drawing.blocks import beside, paragraph, stack
from tilegen.drawing.palette import GOLD, INK, MUTED, WHITE, tint
from tilegen.drawing.shapes import Art, Box, Paint, Shape, line, polygon, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, line_height, wrap
from tilegen.layout.columns import Item
from tilegen.layout.sheets import batches
from tilegen.quarantine.identity.cast import street_pen
from tilegen.quarantine.identity.signs import plate, snug
from tilegen.quarantine.rulebook.content import STEP_SIZE, Chapter, Figure, Paragraph

GAP, CHAPTER_GAP, GUTTER = 1.9, 4.6, 3.0
CAPTION = 8.5
PADDING = 2.2
# A figure may shrink to this share of its size, to stand beside another, or grow to this, to fill a column.
LEAST_SHARE, MOST_SHARE = 0.8, 1.45
# The cost of beginning a column within a chapter, and of doing so with a figure, a tip or a numbered step.
BREAK, BAD_BREAK = 700.0, 5000.0


class Setter(NamedTuple):
    style: Style
    width: float
    points: float

    def chapter(self, chapter: Chapter, colour: str) -> list[Item]:
        """Its heading is part of its first item, so the two are never parted."""
        first, *rest = self._items(chapter)
        tall = line_height(self.points + 1.5) + 2

        def draw(more: float) -> Art:
            heading = self._heading(self.style.say(chapter.title), colour, tall)
            return stack([heading, first.draw(more)], GAP + 0.4)

        return [Item(tall + GAP + 0.4 + first.height, draw, CHAPTER_GAP, 0, first.give), *rest]

    def _items(self, chapter: Chapter) -> Iterator[Item]:
        for _kind, group in groupby(chapter.blocks, type):
            run = list(group)
            for n, block in enumerate(run):
                if isinstance(block, Paragraph):
                    item = self._paragraph(block)
                    # The first of some steps stays with the figure that they explain.
                    yield item._replace(cost=3 * BAD_BREAK) if n == 0 and block.size == STEP_SIZE else item
            if figures := [block for block in run if isinstance(block, Figure)]:
                in_pairs = 2 * LEAST_SHARE * figures[0].art.width + GUTTER <= self.width
                first, *rest = map(self._figures, batches(figures, 1 + in_pairs))
                # They are there to be compared.
                yield from (first, *(item._replace(cost=8 * BAD_BREAK) for item in rest))

    def _heading(self, words: str, colour: str, height: float) -> Art:
        pen, points = street_pen(self.style.low_ink), self.points + 1.5
        rule = Paint(None, colour, 0.15 if pen.low_ink else 0.7)
        pen.shapes.append(line([(1, height / 2), (self.width, height / 2)], rule))
        plate(pen, words, snug(words, Box(0.2, 0, self.width - 1, height), points, 0), colour, points)
        return Art(self.width, height, pen.shapes)

    def _tall(self, words: object, width: float, points: float, bold: bool = False) -> float:
        return len(wrap(self.style.say(words), width, points, bold)) * line_height(points)

    def _paragraph(self, block: Paragraph) -> Item:
        say, sign, pad = self.style.say, block.sign, PADDING * block.is_tip
        left = block.size + GUTTER if sign else 0
        width = self.width - left - 2 * pad
        text = self._tall(block.title, width, self.points + 0.5, True) + self._tall(
            block.words, width, self.points
        )
        picture = block.size * sign.height / sign.width if sign else 0
        height = max(picture, text + 2 * pad)

        def draw(_more: float) -> Art:
            words = paragraph(say(block.words), width, self.points)
            both = stack([paragraph(say(block.title), width, self.points + 0.5, bold=True), words], 0)
            shapes: list[Shape] = self._bubble(Box(left, 0, self.width - left, height)) if pad else []
            if sign:
                shapes.append(sign.within(Box(0, (height - picture) / 2 if pad else 0, block.size, picture)))
            return Art(self.width, height, [*shapes, both.at(left + pad, (height - text) / 2)])

        return Item(height, draw, GAP + pad / 2, BAD_BREAK if pad or block.size == STEP_SIZE else BREAK)

    def _bubble(self, box: Box) -> list[Shape]:
        """What the germ, on its left, is saying."""
        fill = WHITE if self.style.low_ink else tint(GOLD, 0.3)
        edge, y = Paint(fill, INK, 0.15 if self.style.low_ink else 0.34), box.middle[1]
        tail = [(box.x + 0.2, y - 1.6), (box.x - 2.8, y + 0.8), (box.x + 0.2, y + 1.6)]
        inside = [(box.x + 0.6, y - 1.5), *tail, (box.x + 0.6, y + 1.5)]
        return [
            rect(box.inset(0.2), edge, 2.4),
            polygon(inside, Paint(fill)),
            line(tail, edge._replace(fill=None)),
        ]

    def _figures(self, figures: Sequence[Figure]) -> Item:
        """Side by side, each over its caption."""
        width = (self.width + GUTTER) / len(figures) - GUTTER
        most = min(MOST_SHARE, *(width / art.width for art, _caption in figures))
        least, tallest = min(1, most), max(art.height for art, _caption in figures)

        def draw(more: float) -> Art:
            scale, shown = least + more / tallest, []
            for art, caption in figures:
                picture = art.at((width - art.width * scale) / 2, (tallest - art.height) * scale, scale)
                words = paragraph(self.style.say(caption), width, CAPTION, MUTED, align=CENTRE)
                shown.append(stack([Art(width, tallest * scale, [picture]), words], 1.2))
            return beside(shown, GUTTER)

        height = tallest * least + 1.2 + max(self._tall(caption, width, CAPTION) for _art, caption in figures)
        return Item(height, draw, GAP + 0.8, BAD_BREAK, tallest * (most - least))
