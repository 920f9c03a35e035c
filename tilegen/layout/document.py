"""Pages of headings, paragraphs, tables and pictures, in the kit's look. Any game's aids are made of these.

    document = Document(style, _("Round summary"), _("Dice Hospital"), columns=2)
    document.heading(_("Intake"))
    document.paragraph(_("Load the ambulances."))
    document.table([[_("Discharged"), 1, 2], [_("Points"), 1, 3]], widths=[3, 1, 1])
    pdf = to_pdf(document.pages(), "Round summary")

Words are phrases, or anything else that `assets.words.say` takes. Add a drawing of your own with `add`.
"""

from collections.abc import Callable, Sequence

from tilegen.drawing.blocks import BODY, masthead, paragraph, stack, table_rows
from tilegen.drawing.palette import INK, TEAL
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, line
from tilegen.drawing.style import PAPERS, Style

PAGE_MARGIN = 12.0
CARD_MARGIN = 4.0
# From A4 to A3.
ENLARGED = 2**0.5
GUTTER = 8.0
GAP = 2.2
SMALLEST_BODY = 7.5
# Draws the top of a page from the style, the title, the game's name, a width and a height.
Head = Callable[[Style, object, object, float, float], Art]


class Document:
    """Whatever is added goes below what came before, and on into the next column or page.

    On paper wider than Letter it is laid out small and enlarged, unless it is `true_size`.
    With `card`, its pages are that size instead of the paper's.
    """

    def __init__(
        self,
        style: Style,
        title: object,
        game: object = "",
        columns: int = 1,
        points: float = BODY,
        *,
        true_size: bool = False,
        card: Box | None = None,
        head: Head = masthead,
    ) -> None:
        self.style, self.columns, self.points = style, columns, points
        self._title, self._paper = style.say(title), card or style.sheet
        self._zoom = ENLARGED if self._paper.width > PAPERS["letter"][0] and not true_size else 1
        border = card.inset(CARD_MARGIN) if card else style.text_area(PAGE_MARGIN)
        self._area = area = Box(*(length / self._zoom for length in border))
        self._masthead = head(style, title, game, area.width, 8 if card else 14)
        self._top = area.y + self._masthead.height + (2 if card else 5)
        self._gap = GAP / 2 if card else GAP
        # The size of a column.
        self.width = (area.width - GUTTER * (columns - 1)) / columns
        self.height = area.y + area.height - self._top
        self._filled: list[list[Shape]] = [[]]
        self._used = 0.0
        self._heading: Art | None = None

    @property
    def room(self) -> float:
        """The height that is left in this column."""
        return self.height - self._used - (self._heading.height + 3 * self._gap if self._heading else 0)

    def add(self, art: Art, gap: float | None = None) -> None:
        """A drawing no wider than `self.width`, and the gap below it. A heading stays with what follows."""
        if self._used and art.height > self.room + 1e-6:
            self.next_column()
        if self._heading:
            self._used += self._gap if self._used else 0
            art, self._heading = stack([self._heading, art], self._gap), None
        x = self._area.x + (len(self._filled) - 1) % self.columns * (self.width + GUTTER)
        self._filled[-1].append(art.at(x + (self.width - art.width) / 2, self._top + self._used))
        self._used += art.height + (self._gap if gap is None else gap)

    def next_column(self) -> None:
        self._filled.append([])
        self._used = 0

    def heading(self, words: object) -> None:
        title = paragraph(self.style.say(words), self.width, self.points + 3, TEAL, bold=True)
        under = title.height + 0.5
        rule = line(
            [(0, under), (self.width, under)], Paint(stroke=TEAL, width=0.15 if self.style.low_ink else 0.3)
        )
        self._heading = Art(self.width, under, [*title.shapes, rule])

    def paragraph(self, words: object, points: float = 0, colour: str = INK, bold: bool = False) -> None:
        self.add(paragraph(self.style.say(words), self.width, points or self.points, colour, bold=bold))

    def entry(self, picture: Art, title: object, words: object, size: float = 9) -> None:
        """A picture, `size` wide, beside a bold title and a paragraph. Either of those may be ""."""
        left = size + 3
        parts = [
            paragraph(self.style.say(text), self.width - left, self.points + 0.5 * bold, bold=bold)
            for text, bold in ((title, True), (words, False))
        ]
        text = stack(parts, 0)
        tall = size * picture.height / picture.width
        shapes = [picture.within(Box(0, 0, size, tall)), text.at(left, max(0, (tall - text.height) / 2))]
        self.add(Art(self.width, max(tall, text.height), shapes))

    def table(
        self,
        rows: Sequence[Sequence[object]],
        widths: Sequence[float],
        points: float = 0,
        row_height: float = 0,
    ) -> None:
        """The first row is the header, `widths` are shares, and a cell wraps. See `blocks.table_rows`."""
        head, *body = table_rows(
            self.style,
            rows,
            [self.width * w / sum(widths) for w in widths],
            points or self.points,
            row_height,
        )
        for number, row in enumerate(body):
            self.add(stack([head, row], 0) if number == 0 or row.height > self.room else row, 0)
        self._used += 2 * GAP

    def pages(self) -> list[Page]:
        sheet, pages = self._paper, []
        for first in range(0, len(self._filled), self.columns):
            shapes = [shape for column in self._filled[first : first + self.columns] for shape in column]
            shapes.insert(0, self._masthead.at(self._area.x, self._area.y))
            if self._zoom != 1:
                small = Art(sheet.width / self._zoom, sheet.height / self._zoom, shapes)
                shapes = [small.at(0, 0, self._zoom)]
            pages.append(Page(Art(sheet.width, sheet.height, shapes, self._title)))
        return pages


def in_largest_type(
    write: Callable[[float], Document], points: float, most_pages: int = 1, smallest: float = SMALLEST_BODY
) -> list[Page]:
    """Write a document in `points`, or smaller if that takes too many pages: languages and papers differ."""
    while len(pages := write(points).pages()) > most_pages and points > smallest:
        points -= 0.5
    return pages
