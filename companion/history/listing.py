"""One page of the finished games or of the deleted ones, perhaps narrowed by a search and filters."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import NamedTuple
from unicodedata import combining

import msgspec

from assets.names import name_key
from companion.games.names import is_person, members
from companion.history.evenings import evening_of
from companion.history.filters import NO_FILTERS, Filters
from companion.history.players import stored_names
from companion.history.plays import Play, Unreadable, select_games
from companion.storage.caching import kept_until_a_write
from companion.storage.dates import local, stamp
from companion.storage.store import Store

PAGE_LENGTH = 20
_KEPT = "id IN (SELECT value FROM json_each(:kept))"
_FINISHED = f"over AND (deleted ISNULL OR {_KEPT}) AND NOT example", "undated, finished DESC, rowid DESC"
_DELETED = f"(deleted NOTNULL OR {_KEPT}) AND NOT example", "deleted DESC NULLS FIRST, rowid DESC"
# As bytes, so that one damaged game doesn't stop the search.
_SEARCHED = """CAST(players AS BLOB), CAST(place AS BLOB), CAST(note AS BLOB),
               CAST(iif(undated, '', coalesce(finished, updated)) AS BLOB)"""


class Page(NamedTuple):
    # Counted from 1.
    number: int
    pages: int
    # How many games there are on all the pages.
    total: int
    games: list[Play | Unreadable]
    # The ids of those among `games` that are deleted.
    deleted: set[str]


class Choices(NamedTuple):
    """What the finished games have to filter by. Places and people are as they were last spelled."""

    years: list[int]
    places: list[str]
    sizes: list[int]
    people: list[str]


def find_page(
    store: Store,
    number: int = 1,
    *,
    search: str = "",
    filters: Filters = NO_FILTERS,
    deleted: bool = False,
    kept: Sequence[str] = (),
) -> Page:
    """Return the page nearest to `number`: latest first, and plays with no date last.

    A game is found if each word of `search` is in its names, place or note, whatever the case and accents.
    The games in `kept` stay listed although they were just deleted or restored, so that no page shifts.
    """
    words, (where, order) = _folded(search).split(), _DELETED if deleted else _FINISHED
    listed, given = f"FROM games WHERE {where}", {"kept": msgspec.json.encode(kept).decode()}
    with store.database.transaction() as sql:
        if words or filters != NO_FILTERS:
            rows = sql.execute(f"SELECT id, deleted NOTNULL, {_SEARCHED} {listed} ORDER BY {order}", given)
            found = [row[:2] for row in rows if _is_wanted(words, filters, *row[2:])]
            total = len(found)
        else:
            (total,) = sql.execute(f"SELECT count(*) {listed}", given).fetchone()
            rows = sql.execute(f"SELECT id, deleted NOTNULL {listed} ORDER BY {order}", given)
            found = list(islice(rows, max(1, min(number, total)) * PAGE_LENGTH))
            rows.close()
        pages = max(1, ceil(total / PAGE_LENGTH))
        number = min(max(1, number), pages)
        shown = dict(found[(number - 1) * PAGE_LENGTH :][:PAGE_LENGTH])
        games = [game for game_id in shown for game in select_games(store, "id = ?", game_id)]
    return Page(number, pages, total, games, {game_id for game_id, is_deleted in shown.items() if is_deleted})


def count_finished_since(store: Store, moment: datetime) -> int:
    query = "SELECT count(*) FROM games WHERE over AND deleted ISNULL AND NOT example AND finished > ?"
    with store.database.transaction() as sql:
        count: int = sql.execute(query, (stamp(moment),)).fetchone()[0]
    return count


@kept_until_a_write
def filter_choices(store: Store) -> Choices:
    query = f"SELECT {_SEARCHED} FROM games WHERE over AND deleted ISNULL AND NOT example ORDER BY finished"
    with store.database.transaction() as sql:
        rows = sql.execute(query).fetchall()
    tables = [stored_names(row[0]) for row in rows]
    places = _latest_spellings([row[1].decode(errors="replace") for row in rows])
    names = _latest_spellings([name for table in tables for name in table])
    people = _latest_spellings([member for name in names for member in members(name) if is_person(member)])
    years = {evening_of(ended).year for row in rows if (ended := _ended(row[3]))}
    return Choices(sorted(years, reverse=True), places, sorted({len(one) for one in tables if one}), people)


def _latest_spellings(texts: Sequence[str]) -> list[str]:
    spellings: dict[str, str] = {}
    for text in dict.fromkeys(reversed(texts)):
        spellings.setdefault(name_key(text), text)
    return sorted(filter(None, spellings.values()), key=_folded)


def _is_wanted(
    words: Sequence[str], filters: Filters, players: bytes, place: bytes, note: bytes, ended: bytes
) -> bool:
    names, where = stored_names(players), place.decode(errors="replace")
    if not filters.admit(_ended(ended) if filters.since or filters.until else None, where, names):
        return False
    text = " ".join(map(_folded, [*names, where, note.decode(errors="replace")])) if words else ""
    return all(word in text for word in words)


def _ended(stored: bytes) -> datetime | None:
    with suppress(ValueError, OverflowError):
        return local(stored.decode())
    return None


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    key = name_key(text)
    return key if key.isascii() else "".join(letter for letter in key if not combining(letter))
