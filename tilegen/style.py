"""What every printed page depends on: paper, language and ink."""

from typing import NamedTuple

from assets.words import say
from tilegen.palette import INK, RULE, on, tint
from tilegen.shapes import Box, Paint

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
# The illustrated tiles, and release 1.0's.
ARTS = ("rooms", "plain")
# Home printers can't reach the edge of the paper.
MARGIN = 5.0


class Style(NamedTuple):
    paper: str = "a4"
    lang: str = "en"
    low_ink: bool = False
    art: str = "rooms"

    @property
    def sheet(self) -> Box:
        return Box(0, 0, *PAPERS[self.paper])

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
