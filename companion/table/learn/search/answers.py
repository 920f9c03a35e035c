"""Everything that can answer a question: the common questions, the special rooms and the booklet."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from assets.errors import Problem
from assets.quarantine.tileset import special_rooms
from assets.words import _
from companion.table.learn.questions import QUESTIONS, answered, house_answer
from companion.table.learn.search.ranking import Document, Index
from tilegen.order import Order
from tilegen.quarantine.rulebook import CHAPTERS, ROOM_GUIDE, chapter
from tilegen.quarantine.rulebook.content import Paragraph
from tilegen.quarantine.rulebook.figures import Figures

LONGEST_QUESTION = 300
# A paragraph of the booklet leans on those around it, so a whole answer goes before it.
_BOOKLET_WEIGHT = 0.72
# Whoever names a room wants its rule, though the question's other words are commoner elsewhere.
_ROOM_WEIGHT = 1.1
_NO_RULES = ("example-turn", "example-contract", ROOM_GUIDE)
_REMEMBERED_TABLES = 6


class Answer(NamedTuple):
    # Of a question, a special room or a chapter.
    id: str
    paragraph: Paragraph
    document: Document
    # The chapter of the booklet that it stands in, if any.
    chapter: str = ""
    is_house_rule: bool = False
    marks: Sequence[str] = ()


def ask(question: str, order: Order) -> list[Answer]:
    """The best first, in the order's language, and by its tile set and house rules."""
    if len(question) > LONGEST_QUESTION:
        raise Problem(_("A question can have {n} characters at most.", n=LONGEST_QUESTION))
    answers, index = _indexed(_Wording(order._replace(market=())))
    return [answers[hit.document]._replace(marks=hit.marks) for hit in index.search(question)]


class _Wording:
    """An order as a cache's key, which its tile set's mappings can't be."""

    def __init__(self, order: Order) -> None:
        self.order, self._key = order, repr(order)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Wording) and self._key == other._key


@lru_cache(_REMEMBERED_TABLES)
def _indexed(wording: _Wording) -> tuple[list[Answer], Index]:
    order = wording.order
    answers = [*_questions(order), *_rooms(order), *_booklet(order)]
    return answers, Index([answer.document for answer in answers], order.style.lang)


def _document(
    paragraph: Paragraph, order: Order, also_asked: Sequence[str] = (), weight: float = 1
) -> Document:
    return Document(
        order.style.say(paragraph.title), order.style.say(paragraph.words), (*also_asked,), weight
    )


def _questions(order: Order) -> Iterator[Answer]:
    figures = Figures(order)
    for key, question in QUESTIONS.items():
        paragraph = answered(question, figures)
        document = _document(paragraph, order, question.also_asked.split(";"))
        yield Answer(key, paragraph, document, is_house_rule=bool(house_answer(question, order.house_rules)))


def _rooms(order: Order) -> Iterator[Answer]:
    for kind in special_rooms(order.changes or {}):
        paragraph = chapter(ROOM_GUIDE, order._replace(market=(kind,))).blocks[-1]
        if isinstance(paragraph, Paragraph):
            yield Answer(kind, paragraph, _document(paragraph, order, weight=_ROOM_WEIGHT))


def _booklet(order: Order) -> Iterator[Answer]:
    for written in (chapter(key, order) for key in CHAPTERS if key not in _NO_RULES):
        for block in written.blocks:
            if isinstance(block, Paragraph) and not block.is_tip:
                paragraph = block._replace(title=block.title or written.title)
                document = _document(paragraph, order, weight=_BOOKLET_WEIGHT)
                yield Answer(f"booklet-{written.id}", paragraph, document, written.id)
