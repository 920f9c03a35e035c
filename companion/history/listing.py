"""One page of the finished games or of the deleted ones, perhaps narrowed by a search."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import NamedTuple
from unicodedata import combining

import msgspec

from assets.names import name_key
from companion.history.players import stored_names
from companion.history.plays import Play, Unreadable, select_games
from companion.storage.dates import stamp
from companion.storage.store import Store

PAGE_LENGTH = 20
_KEPT = "id IN (SELECT value FROM json_each(:kept))"
_FINISHED = f"over AND (deleted ISNULL OR {_KEPT}) AND NOT example", "undated, finished DESC, rowid DESC"
_DELETED = f"(deleted NOTNULL OR {_KEPT}) AND NOT example", "deleted DESC NULLS FIRST, rowid DESC"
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
    """Return the page nearest to `number`: latest first, and plays with no date last.

    A game is found if each word of `search` is in its names, place or note, whatever the case and accents.
    The games in `kept` stay listed although they were just deleted or restored, so that no page shifts.
    """
    words, (where, order) = _folded(search).split(), _DELETED if deleted else _FINISHED
    listed, given = f"FROM games WHERE {where}", {"kept": msgspec.json.encode(kept).decode()}
    with store.database.transaction() as sql:
        if words:
            rows = sql.execute(f"SELECT id, deleted NOTNULL, {_SEARCHED} {listed} ORDER BY {order}", given)
            found = [row[:2] for row in rows if _has(words, *row[2:])]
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


def _has(words: Sequence[str], players: bytes, occasion: bytes) -> bool:
    text = " ".join(map(_folded, [*stored_names(players), occasion.decode(errors="replace")]))
    return all(word in text for word in words)


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    key = name_key(text)
    return key if key.isascii() else "".join(letter for letter in key if not combining(letter))
