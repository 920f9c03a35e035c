"""Plays that are stored twice, as release 2.0's imports left them, and making one of each pair."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import combinations
from typing import NamedTuple

from assets.errors import Problem
from assets.words import _
from companion.history.plays import Play, read_play
from companion.storage.database import DatabaseProblem
from companion.storage.keys import add_keys
from companion.storage.settings import recall, remember
from companion.storage.store import Store
from companion.transfer.changes import Changes
from companion.transfer.known import Known, Stored
from companion.transfer.likeness import (
    SURE,
    are_rivals,
    files_of,
    is_day_assumed,
    is_from_a_sheet,
    is_from_a_table,
    likeness,
)
from companion.transfer.merging import depth, merge
from companion.transfer.seats import Keyed, result
from companion.transfer.undoing import latest_import
from companion.transfer.version import Version
from companion.transfer.writing import write

_FOUND = "doubles found"
# Whatever can make or unmake a double changes one of these. A game that is played at a table doesn't.
_STATE = """SELECT json_array(
                (SELECT count(*) FROM keys), (SELECT count(*) FROM edits WHERE field IN ('name', 'date')),
                count(deleted), max(deleted), total(copy_of NOTNULL), total(instr(id, '-') > 0), ?
            ) FROM games WHERE NOT example"""


class Double(NamedTuple):
    """The version that says more, or else the later, is first."""

    one: Play
    other: Play


def find_doubles(store: Store) -> list[Double]:
    """Return the pairs that may be one play, the surest first. No play is in two of them."""
    doubles = []
    for pair in _pairs(store):
        if len(found := sorted(filter(None, (read_play(store, one) for one in pair)), key=_worth)) == 2:
            doubles.append(Double(*found))
    return doubles


def count_doubles(store: Store) -> int:
    return len(_pairs(store))


def _pairs(store: Store) -> list[tuple[str, str]]:
    """Searching reads every play, so what it finds is stored for as long as it holds."""
    latest = latest_import(store)
    with store.database.transaction() as sql:
        (state,) = sql.execute(_STATE, (latest and latest.id,)).fetchone()
    stored = recall(store.database, _FOUND, tuple[str, list[tuple[str, str]]])
    if stored and stored[0] == state:
        return stored[1]
    pairs = list(_search(store))
    with suppress(DatabaseProblem):
        remember(store.database, _FOUND, (state, pairs))
    return pairs


def _search(store: Store) -> Iterator[tuple[str, str]]:
    known = Known(store)
    live = {game_id for game_id, row in known.games.items() if not row.is_deleted}
    fits = {frozenset(pair): SURE + 1 for pair in _linked(store, known) if live.issuperset(pair)}
    gone = known.games.keys() - live
    # Two plays that an import has seen side by side have been told apart already.
    for one in (one for one in known.finished() if one.play.id in live and not files_of(one.keys)):
        for other in known.near(one, gone):
            fits.setdefault(frozenset((one.play.id, other.play.id)), _fit(one, other))
    order, taken = {game_id: at for at, game_id in enumerate(known.games)}, set[str]()
    for pair in sorted(filter(fits.get, fits), key=lambda pair: (-fits[pair], sorted(pair))):
        first, second = sorted(pair, key=order.__getitem__, reverse=True)
        is_settled = f"not:{first}" in known.keys[second] or f"not:{second}" in known.keys[first]
        if not (is_settled or taken & pair) and read_play(store, first) and read_play(store, second):
            taken |= pair
            yield first, second


def merge_doubles(store: Store, pairs: list[tuple[str, str]]) -> None:
    """Keep the first play of each pair, with what only the second knew. The second goes to Deleted."""
    changes = Changes()
    for kept_id, other_id in pairs:
        kept, other = Stored(store, kept_id), Stored(store, other_id)
        is_taken = kept_id == other_id or changes.versions.keys() & {kept_id, other_id}
        if is_taken or kept.details.deleted or other.details.deleted or kept.play.family != other.play.family:
            raise Problem(_("These plays have changed meanwhile. Look at them again."))
        merged = merge(kept, other, "stay")
        assert merged
        changes.change(kept, Version(merged.record, "here").but(copy_of=None))
        changes.change(other, other.but(deleted=datetime.now(UTC), restored=None, copy_of=kept_id))
    write(store, changes, lambda _sql, _journal: None)


def tell_apart(store: Store, one: str, other: str) -> None:
    """Remember that these are two plays, so that both count and nobody is asked again."""
    with store.writing() as sql:
        for game_id, other_id in ((one, other), (other, one)):
            query = "UPDATE games SET copy_of = nullif(copy_of, ?) WHERE id = ?"
            if sql.execute(query, (other_id, game_id)).rowcount:
                add_keys(sql, game_id, [f"not:{other_id}"])


def _worth(play: Play) -> tuple[int, ...]:
    """The better version sorts first. BoardGameGeek's may have only initials, and has no time."""
    return -play.over, -depth(play.kind), is_day_assumed(play), play.id.startswith("bgg-")


def _linked(store: Store, known: Known) -> Iterator[tuple[str, str]]:
    """Yield the copies of one game, and the plays that share an id."""
    with store.database.transaction() as sql:
        copies = sql.execute("SELECT copy_of, id FROM games WHERE copy_of NOTNULL AND NOT example").fetchall()
    versions: dict[str, list[str]] = {}
    for original, copy in copies:
        versions.setdefault(original, [original]).append(copy)
    for ids in (*versions.values(), *(known.linked(keys) for keys in known.keys.values() if len(keys) > 1)):
        yield from combinations(dict.fromkeys(ids[:20]), 2)


def _fit(one: Keyed, other: Keyed) -> int:
    ours, theirs = one.play, other.play
    if are_rivals(one.keys, other.keys):
        return 0
    if is_from_a_table(one.keys) and is_from_a_table(other.keys):
        # A game that came back through a CSV file has another id, and ended in the same minute.
        is_one = ours.ended and theirs.ended and abs(ours.ended - theirs.ended) < timedelta(minutes=1)
        return SURE if is_one and likeness(one, other) == SURE else 0
    is_repeat = (ours.ended, ours.seats, result(ours)) == (theirs.ended, theirs.seats, result(theirs))
    # Only one sheet can have stored the very same play twice, and then it was played twice.
    return 0 if is_repeat and is_from_a_sheet(ours) and is_from_a_sheet(theirs) else likeness(one, other)
