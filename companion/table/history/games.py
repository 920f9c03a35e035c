"""The lists of finished and of deleted games."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime

import msgspec

from assets.words import _
from companion.history.evenings import evening_of
from companion.history.filters import read_filters
from companion.history.listing import count_finished_since, find_page
from companion.history.plays import Play, Unreadable
from companion.history.statistics import why_left_out
from companion.opponent import LEVELS
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.looks import LookView, look_views
from companion.table.wire import Text, View


class Wanted(msgspec.Struct):
    """Which games a device asks for. `find_page` says what each field means."""

    page: int = 1
    search: str = ""
    # As the address has them.
    filters: dict[str, str] = {}
    deleted: bool = False
    kept: list[str] = []


class SeatResult(View, frozen=True):
    name: str
    points: int | None
    won: bool


class PlayView(View, frozen=True):
    # None if nobody knows when it was played.
    evening: date | None
    # Best first.
    seats: Sequence[SeatResult]
    # In the order of `seats`.
    looks: Sequence[LookView]
    facts: Sequence[Text]
    # What sets it apart from the other plays, such as why the statistics leave it out.
    marks: Sequence[Text]
    note: str


class Row(View, frozen=True):
    id: str
    is_deleted: bool
    # None if the game can't be read.
    play: PlayView | None


class GamesView(View, frozen=True):
    page: int
    pages: int
    total: int
    rows: Sequence[Row]


def list_page(store: Store, call: Call) -> GamesView:
    wanted = parse_json(call.body, Wanted)
    page = find_page(
        store,
        wanted.page,
        search=wanted.search,
        filters=read_filters(wanted.filters),
        deleted=wanted.deleted,
        kept=wanted.kept,
    )
    rows = [Row(game.id, game.id in page.deleted, _play_view(store, game)) for game in page.games]
    return GamesView(page.number, page.pages, page.total, rows)


def finished_since(store: Store, call: Call) -> int:
    """Count the games that have ended since a moment, such as a device's last export."""
    return count_finished_since(store, parse_json(call.body, datetime))


def set_deleted(store: Store, call: Call) -> View:
    """Delete a game, or restore it."""
    store.set_deleted(call.game, parse_json(call.body, bool))
    return View()


def _play_view(store: Store, play: Play | Unreadable) -> PlayView | None:
    if isinstance(play, Unreadable):
        return None
    seats = [SeatResult(seat.name, seat.points, seat.rank == 1) for _number, seat in play.by_rank()]
    worn = look_views(store, play.players)
    looks = [worn[number] for number, _seat in play.by_rank()]
    evening = evening_of(play.ended) if play.ended else None
    return PlayView(evening, seats, looks, list(play_facts(play)), list(_marks(play)), play.note)


def play_facts(play: Play) -> Iterator[Text]:
    yield play.title
    if play.won is not None:
        yield _("won together") if play.won else _("lost together")
    if not play.over:
        yield _("unfinished")
    elif play.minutes:
        yield _("{n} min", n=play.minutes)
    if play.ended and evening_of(play.ended) != play.ended.date():
        yield _("after midnight")
    if levels := [name for level, name in LEVELS.items() if level in play.computers]:
        yield _("computer: {levels}", levels=levels)
    if play.place:
        yield play.place


def _marks(play: Play) -> Iterator[Text]:
    if why := why_left_out(play):
        yield _("Not in the statistics: {why}", why=why)
    elif play.copy_of:
        yield _("A copy")
    if play.is_being_corrected:
        yield _("Being corrected")
