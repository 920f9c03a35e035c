"""One page of the finished games or of the deleted ones, perhaps narrowed by a search."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from math import ceil
from typing import NamedTuple
from unicodedata import combining

import msgspec

from assets.names import name_key
from companion.history.players import stored_names
from companion.history.plays import Play, Unreadable, _select
from companion.storage.dates import stamp
from companion.storage.store import Store

PAGE_LENGTH = 20
_KEPT = "id IN (SELECT value FROM json_each(:kept))"
_FINISHED = f"over AND (deleted ISNULL OR {_KEPT}) AND NOT example ORDER BY finished DESC, rowid DESC"
_DELETED = f"(deleted NOTNULL OR {_KEPT}) AND NOT example ORDER BY deleted DESC NULLS FIRST, rowid DESC"
# As bytes, so that one damaged game doesn't stop the search.
_SEARCHED = "CAST(players AS BLOB), CAST(place || ' ' || note AS BLOB)"


class Page(NamedTuple):
    # Counted from 1.
    number: int
    pages: int
    # How many games there are on all the pages.
    total: int
    games: list[Play | Unreadable]
    # The ids of those among `games` that are deleted.
    deleted: set[str]


def find_page(
    store: Store, number: int = 1, *, search: str = "", deleted: bool = False, kept: Sequence[str] = ()
) -> Page:
    """Return the page nearest to `number`, latest first. Only its own games are read in full.

    A game is found if each word of `search` is in its names, place or note, whatever the case and accents.
    The games in `kept` stay listed although they were just deleted or restored, so that no page shifts.
    """
    words = _folded(search).split()
    columns = f"id, deleted NOTNULL{f', {_SEARCHED}' if words else ''}"
    with store.database.transaction() as sql:
        query = f"SELECT {columns} FROM games WHERE {_DELETED if deleted else _FINISHED}"
        rows = sql.execute(query, {"kept": msgspec.json.encode(kept).decode()}).fetchall()
        if words:
            rows = [row for row in rows if _has(words, *row[2:])]
        pages = max(1, ceil(len(rows) / PAGE_LENGTH))
        number = min(max(1, number), pages)
        shown = rows[(number - 1) * PAGE_LENGTH :][:PAGE_LENGTH]
        games = [game for row in shown for game in _select(store, "id = ?", row[0])]
    return Page(number, pages, len(rows), games, {row[0] for row in shown if row[1]})


def count_finished_since(store: Store, moment: datetime) -> int:
    query = "SELECT count(*) FROM games WHERE over AND deleted ISNULL AND NOT example AND finished > ?"
    with store.database.transaction() as sql:
        count: int = sql.execute(query, (stamp(moment),)).fetchone()[0]
    return count


def _has(words: Sequence[str], players: bytes, occasion: bytes) -> bool:
    text = " ".join(map(_folded, [*stored_names(players), occasion.decode(errors="replace")]))
    return all(word in text for word in words)


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    key = name_key(text)
    return key if key.isascii() else "".join(letter for letter in key if not combining(letter))
