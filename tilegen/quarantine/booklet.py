"""The rulebook, laid out on paper."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from tilegen.drawing.blocks import beside, captioned
from tilegen.drawing.shapes import Page
from tilegen.layout.document import Document, in_largest_type
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.rulebook import CHAPTERS, ROOM_GUIDE, chapter
from tilegen.quarantine.rulebook.content import Block, Chapter, Figure

TITLE = titles.BOOKLET
GAP = 4.0
# A longer chapter begins in the next column if less than this is left.
LEAST_START = 45.0


def booklet(order: Order) -> list[Page]:
    # The room guide is a part of its own.
    chapters = [chapter(key, order) for key in CHAPTERS if key != ROOM_GUIDE]
    columns, most_pages = (3, 2) if order.style.paper == "a3" else (2, 4)
    return in_largest_type(partial(_booklet, order, chapters, columns), 11, most_pages)


def _booklet(order: Order, chapters: Sequence[Chapter], columns: int, points: float) -> Document:
    document = Document(order.style, TITLE, titles.game(order), columns, points, true_size=True)
    for found in chapters:
        if len(found.blocks) > 2 and document.room < LEAST_START:
            document.next_column()
        document.heading(found.title)
        add_blocks(document, found.blocks)
    return document


def add_blocks(document: Document, blocks: Iterable[Block]) -> None:
    """Figures that follow one another stand side by side."""
    for _kind, run in groupby(blocks, type):
        figures = []
        for block in run:
            if isinstance(block, Figure):
                figures.append(block)
            elif block.sign:
                document.entry(block.sign, block.title, block.words, block.size)
            else:
                document.paragraph(block.words)
        if figures:
            width = (document.width + GAP) / len(figures) - GAP
            shown = [captioned(document.style, art, words, width, art.height) for art, words in figures]
            document.add(beside(shown, GAP), 3)
