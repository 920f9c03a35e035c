"""What the screens of an import show."""

from collections.abc import Sequence
from datetime import date, datetime

from assets.pandemic.cards import LEVELS, ROLE_NAMES
from assets.words import _, n_
from companion.games.registry import GAMES
from companion.history.plays import Play
from companion.storage.looks import known_looks
from companion.storage.store import Store
from companion.table.history.games import SeatResult, play_facts
from companion.table.looks import LookView, look_view
from companion.table.sheets import QuestionView, SheetView
from companion.table.wire import Text, View


class Card(View, frozen=True):
    """A play, with all that could tell it from another."""

    day: date | None
    # Best first.
    seats: Sequence[SeatResult]
    # In that order. A name that is new here has none, which shows up a misspelt one.
    looks: Sequence[LookView | None]
    facts: Sequence[Text]
    note: str


class Said(View, frozen=True):
    lines: Sequence[Text]


class PastImportView(View, frozen=True):
    id: str
    made: datetime
    name: str


class TransferView(View, frozen=True):
    # The import that can be undone.
    latest: PastImportView | None


class DoubleView(View, frozen=True):
    one_id: str
    other_id: str
    one: Card
    other: Card


class DoublesView(View, frozen=True):
    shown: Sequence[DoubleView]
    total: int


class FileView(View, frozen=True):
    name: str
    questions: Sequence[QuestionView]
    sheet: SheetView | None


class DoubtView(View, frozen=True):
    # What a decision about it goes by.
    key: str
    here: Card
    there: Card
    is_deleted: bool
    is_deleted_there: bool


class ChangeView(View, frozen=True):
    # None if the game here can't be read.
    before: Card | None
    after: Card
    what: Text


class Counts(View, frozen=True):
    new: int
    known: int
    changed: int
    doubt: int


class SortedView(View, frozen=True):
    """The lists are cut short, and the counts are whole."""

    counts: Counts
    new: Sequence[Card]
    changed: Sequence[ChangeView]
    doubts: Sequence[DoubtView]
    besides: Sequence[Text]
    warnings: Sequence[Text]
    remarks: Sequence[Text]
    has_sets: bool


class Working(View, frozen=True, tag="working", tag_field="is"):
    """The same call takes it further."""

    step: Text
    done: int
    total: int


class Preview(View, frozen=True, tag="preview", tag_field="is"):
    files: Sequence[FileView]
    # Why a file is refused. While one is, or a question is open, nothing is sorted.
    problem: Text | None
    sorted: SortedView | None


class Done(View, frozen=True, tag="done", tag_field="is"):
    lines: Sequence[Text]
    # The file's only play, if it had just one.
    game: str | None


def card(store: Store, play: Play) -> Card:
    seats = [SeatResult(seat.name, seat.points, seat.rank == 1) for _number, seat in play.by_rank()]
    facts = list(play_facts(play))
    facts += [ROLE_NAMES.get(seat.role, seat.role) for _number, seat in play.by_rank() if seat.role]
    if play.epidemics in LEVELS:
        facts.append(LEVELS[play.epidemics])
    if play.kind in GAMES and GAMES[play.kind].move_types:
        facts.append(n_("{n} move", "{n} moves", play.length))
    elif play.kind not in GAMES:
        facts.append(_("only the result"))
    # A bare date is stored as noon.
    if play.ended and (clock := f"{play.ended:%H:%M}") != "12:00":
        facts.insert(0, clock)
    worn = [look and look_view(look) for look in known_looks(store.database, play.players)]
    looks = [worn[number] for number, _seat in play.by_rank()]
    return Card(play.ended and play.ended.date(), seats, looks, facts, play.note)
