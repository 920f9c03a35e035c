"""The booklet, its search, and tonight's rooms on paper. All follow the table that the query names."""

from collections.abc import Mapping, Sequence

from assets.errors import Problem
from assets.quarantine.components import FEWEST_PLAYERS, MARKET_KINDS
from assets.quarantine.tileset import special_rooms
from assets.words import _, alphabetical
from companion.games.quarantine.position import Board
from companion.storage.store import Store
from companion.table.calls import Call, Reply
from companion.table.learn import questions
from companion.table.wire import Text, View
from tilegen.drawing.shapes import Art
from tilegen.drawing.style import Style, usual_paper
from tilegen.order import Order
from tilegen.output.svg import Drawings
from tilegen.quarantine.rulebook import CHAPTER_OF, CHAPTERS, ROOM_GUIDE, chapter
from tilegen.quarantine.rulebook.content import Block, Figure
from tilegen.quarantine.rulebook.figures import Figures
from tilegen.quarantine.rulebook.preparing import checklist


class Picture(View, frozen=True):
    # Of a drawing in `Book.drawings`.
    id: str
    width: float
    height: float
    # How wide it is on paper, in millimetres.
    size: float


class Passage(View, frozen=True):
    words: str
    title: str
    picture: Picture | None
    # Its words are then the caption.
    is_figure: bool
    # The special room that it is about.
    room: str | None = None


class Chapter(View, frozen=True):
    id: str
    title: Text
    passages: Sequence[Passage]


class Checklist(View, frozen=True):
    players: int
    steps: Sequence[Text]


class Book(View, frozen=True):
    chapters: Sequence[Chapter]
    questions: Chapter
    # The table's market or, where that isn't known, every special room.
    guide: Chapter
    market_size: int
    checklists: Sequence[Checklist]
    # By the id of a refusal's rule.
    chapter_of: Mapping[str, str]
    drawings: str


class Answer(View, frozen=True):
    passage: Passage
    # The booklet's chapter that it stands in, if any.
    chapter: str
    is_house_rule: bool
    # Its words that were asked for.
    marks: Sequence[str]


class Found(View, frozen=True):
    # The best first.
    answers: Sequence[Answer]
    drawings: str


def book(store: Store, call: Call) -> Book:
    board = _board(store, call.query.table)
    order, drawings = _order(board, Style(lang=call.query.lang)), Drawings("rule")

    def passage(block: Block, room: str | None = None) -> Passage:
        return _passage(block, order.style, drawings, room)

    def about(kind: str) -> Passage:
        return passage(chapter(ROOM_GUIDE, order._replace(market=(kind,))).blocks[-1], kind)

    written = [chapter(key, order) for key in CHAPTERS if key != ROOM_GUIDE]
    guide = chapter(ROOM_GUIDE, order)
    rooms = sorted(map(about, _rooms(order)), key=lambda room: alphabetical(room.title))
    counts = [len(board.hospitals)] if board else range(FEWEST_PLAYERS, order.players + 1)
    is_virtual = board is not None and board.setup.bag == "virtual"
    figures = Figures(order)
    asked = [passage(questions.answered(one, figures)) for one in questions.QUESTIONS.values()]
    return Book(
        [Chapter(one.id, one.title, [passage(block) for block in one.blocks]) for one in written],
        Chapter("questions", questions.TITLE, asked),
        Chapter(guide.id, guide.title, [passage(guide.blocks[0]), *rooms]),
        MARKET_KINDS,
        [Checklist(n, checklist(order, n, virtual_bag=is_virtual)) for n in counts],
        CHAPTER_OF,
        drawings.markup(),
    )


def search(store: Store, call: Call) -> Found:
    # The stemmers are slow to import, and most games never need them.
    from companion.table.learn.search.answers import ask

    order, drawings = _order(_board(store, call.query.table), Style(lang=call.query.lang)), Drawings("answer")
    answers = [
        Answer(_passage(one.paragraph, order.style, drawings), one.chapter, one.is_house_rule, one.marks)
        for one in ask(call.query.question, order)
    ]
    return Found(answers, drawings.markup())


def guide_pdf(store: Store, call: Call) -> Reply:
    from tilegen.output.pdf import to_pdf
    from tilegen.quarantine.aids import room_guide

    query = call.query
    order = _order(_board(store, query.table), Style(usual_paper(query.locale), query.lang))
    if query.rooms:
        picked = tuple(dict.fromkeys(query.rooms.split(",")))
        if unknown := [kind for kind in picked if kind not in _rooms(order)]:
            raise Problem(_("This table has no special room “{room}”.", room=unknown[0]))
        order = order._replace(market=picked)
    data = to_pdf(room_guide(order), order.style.say(chapter(ROOM_GUIDE, order).title), query.lang)
    return Reply(data, media_type="application/pdf", file_name="quarantine-rooms.pdf")


def _passage(block: Block, style: Style, drawings: Drawings, room: str | None = None) -> Passage:
    def picture(art: Art | None, size: float) -> Picture | None:
        return Picture(drawings.add(art), art.width, art.height, size) if art else None

    if isinstance(block, Figure):
        return Passage(style.say(block.caption), "", picture(block.art, block.art.width), True)
    return Passage(
        style.say(block.words), style.say(block.title), picture(block.sign, block.size), False, room
    )


def _board(store: Store, game_id: str) -> Board | None:
    if not game_id:
        return None
    with store.open(game_id) as log:
        position = log.position().play
    return position if isinstance(position, Board) else None


def _order(board: Board | None, style: Style) -> Order:
    if board is None:
        return Order(style)
    known = special_rooms(board.setup.tiles)
    market = tuple(kind for kind in board.market if kind in known)
    return Order(style, changes=board.setup.tiles, house_rules=board.options, market=market)


def _rooms(order: Order) -> Sequence[str]:
    return order.market or special_rooms(order.changes or {})
