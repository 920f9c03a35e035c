"""The questions that tables ask about Quarantine, each with a short answer."""

from collections.abc import Callable

from assets.quarantine.components import Options
from assets.words import Phrase, _
from companion.table.learn.questions import basics, building, disease, ending, patients, trading
from companion.table.learn.questions.question import Question
from tilegen.drawing.shapes import Art
from tilegen.quarantine.rulebook.content import Paragraph
from tilegen.quarantine.rulebook.figures import SIX_TILES, Figures
from tilegen.quarantine.symbols import marker_art

TITLE = _("Common questions")
QUESTIONS = {
    key: question
    for subject in (basics, patients, disease, trading, building, ending)
    for key, question in subject.QUESTIONS.items()
}
# Each figure, and its width in millimetres.
_FIGURES: dict[str, tuple[Callable[[Figures], Art], float]] = {
    "admitting": (Figures.admitting, 52),
    "doors": (lambda figures: figures.doors("NEW", meet=True), 44),
    "grey": (lambda figures: figures.cube("grey"), 11),
    "marker": (lambda figures: marker_art(figures.style.low_ink), 12),
    "patients": (Figures.patients, 13),
    "priced": (lambda figures: figures.priced(["yellow", "green", "blue"]), 17),
    "spread": (Figures.spread, 48),
    "station": (lambda figures: figures.plan(SIX_TILES), 48),
    "table": (Figures.table, 56),
}
_TILE_WIDTH = 21


def house_answer(question: Question, house: Options) -> Phrase | None:
    """The answer that takes the usual one's place under these house rules."""
    rule = question.house_rule
    return rule.answer if rule and getattr(house, rule.option) != getattr(Options(), rule.option) else None


def answered(question: Question, figures: Figures) -> Paragraph:
    words = house_answer(question, figures.order.house_rules) or question.answer
    if question.picture in _FIGURES:
        draw, width = _FIGURES[question.picture]
        return Paragraph(words, draw(figures), question.title, width)
    tile = figures.room(question.picture) if question.picture else None
    return Paragraph(words, tile, question.title, _TILE_WIDTH)
