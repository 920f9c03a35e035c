"""What a chapter is made of."""

from typing import NamedTuple

from assets.words import Phrase, _
from tilegen.drawing.blocks import numeral
from tilegen.drawing.palette import TEAL
from tilegen.drawing.shapes import Art
from tilegen.drawing.style import Style
from tilegen.quarantine.identity.germ import germ

STEP_SIZE = 5.5


class Paragraph(NamedTuple):
    """Word `words` and `title` with `assets.words.say`: either may be a user's own text."""

    words: object
    # A small picture to its left.
    sign: Art | None = None
    title: object = ""
    # How wide the sign is on paper, in millimetres.
    size: float = 8
    # It is the germ's advice, and no rule.
    is_tip: bool = False


def tip(style: Style, words: Phrase) -> Paragraph:
    return Paragraph(words, germ("pointing", style.low_ink), _("The germ's tip"), 16, is_tip=True)


def step(style: Style, number: int, words: object, colour: str = TEAL) -> Paragraph:
    return Paragraph(words, numeral(style, number, colour), size=STEP_SIZE)


class Figure(NamedTuple):
    """A picture, at its size on paper, and its caption."""

    art: Art
    caption: Phrase


Block = Paragraph | Figure


class Chapter(NamedTuple):
    id: str
    title: Phrase
    blocks: tuple[Block, ...]
    # The ids of the refusals that it explains.
    refusals: tuple[str, ...]
