"""What every printed page depends on: paper, language, ink and margins."""

from typing import NamedTuple

from assets.words import say
from tilegen.drawing.palette import INK, RULE, on, tint
from tilegen.drawing.shapes import Box, Paint

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter", "a3": "A3"}
# The illustrated tiles, and release 1.0's.
ARTS = ("rooms", "plain")
# Home printers can't reach the edge of the paper.
MARGIN = 5.0
# The strip for the page number, just inside the margin.
FOOT = 3.5


def usual_paper(locale: str) -> str:
    """For a browser's language tag, such as `en-US`."""
    return "letter" if locale.endswith(("-US", "-CA", "-MX", "-PH")) else "a4"


class Style(NamedTuple):
    paper: str = "a4"
    lang: str = "en"
    low_ink: bool = False
    art: str = "rooms"
    margin: float = MARGIN
    # Sheets with pieces to cut out get a cutting machine's marks.
    registration: bool = False
    # Those are an L in every corner, as newer machines want, and not a square and two Ls.
    four_marks: bool = False

    @property
    def sheet(self) -> Box:
        return Box(0, 0, *PAPERS[self.paper])

    def text_area(self, border: float) -> Box:
        """The sheet within a border, or within the margin if that is wider, and above the page number."""
        area = self.sheet.inset(max(border, self.margin))
        return area._replace(height=min(area.bottom, self.sheet.bottom - self.margin - FOOT - 0.5) - area.y)

    def say(self, words: object) -> str:
        return say(words, self.lang)

    def solid(self, colour: str) -> Paint:
        """A strong patch of colour, or its outline. Write on it in `on(colour)`."""
        return Paint(stroke=colour, width=0.2) if self.low_ink else Paint(colour)

    def on(self, colour: str) -> str:
        return INK if self.low_ink else on(colour)

    def wash(self, colour: str, share: float = 0.12) -> Paint:
        """A pale panel, or a faint outline."""
        return Paint(stroke=RULE, width=0.2) if self.low_ink else Paint(tint(colour, share))
