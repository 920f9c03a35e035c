"""The finished plays as a CSV file, with a row for each player."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import StringIO

from assets.errors import Problem
from assets.pandemic.cards import ROLE_NAMES
from assets.words import Phrase, _
from companion.history.plays import Play, Unreadable
from companion.storage.dates import local
from companion.storage.record import Edit, parse_json
from companion.storage.store import Store
from companion.transfer.version import aware, changed_key, replaced_values, tidy_keys
from scoring.sheets.blank import as_csv

_FIXED = ["id", "date", "game", "minutes", "player", "seat", "rank", "winner", "points"]
_OPTIONAL = ["place", "note", "copy of", "counted", "computer", "role", "epidemics", "challenges", "keys"]
_HISTORY = ("name:", "date:", "place:", "note:", "result:")


def plays_csv(store: Store, plays: Sequence[Play]) -> bytes:
    """The fixed columns are followed by the points by source, and then by those that some play needs."""
    keys = _keys(store)
    rows = [row for play in plays for row in _rows(play, keys.get(play.id, ()))]
    parts = list(
        dict.fromkeys(key.replace("_", " ") for play in plays for seat in play.seats for key in seat.parts)
    )
    header = [*_FIXED, *parts, *(column for column in _OPTIONAL if any(row.get(column) for row in rows))]
    return as_csv([header, *([row.get(column) for column in header] for row in rows)])


def left_out_of_csv(games: Sequence[Play | Unreadable]) -> list[Phrase]:
    unreadable = (game.id for game in games if isinstance(game, Unreadable))
    return [
        _("Game {id} can't be read, and is left out: {cause}", id=one, cause=_("It is damaged."))
        for one in unreadable
    ]


def in_pieces(data: bytes, largest: int) -> list[bytes]:
    """Cut one of these files into some that a sheet's reader takes. Any other file stays whole."""
    is_ours = data.removeprefix(b"\xef\xbb\xbf").startswith(",".join(_FIXED).encode())
    if len(data) <= largest or not is_ours:
        return [data]
    with suppress(UnicodeError, csv.Error):
        header, *rows = csv.reader(StringIO(data.decode("utf-8-sig"), newline=""))
        plays: dict[str, list[list[str]]] = {}
        for row in filter(None, rows):
            plays.setdefault(row[0], []).append(row)
        pieces: list[StringIO] = []
        for play in plays.values():
            # A letter takes up to four bytes.
            if not pieces or pieces[-1].tell() > largest // 5:
                pieces.append(StringIO())
                csv.writer(pieces[-1]).writerow(header)
            csv.writer(pieces[-1]).writerows(play)
        return [piece.getvalue().encode("utf-8-sig") for piece in pieces]
    return [data]


def _rows(play: Play, keys: Sequence[str]) -> Iterator[dict[str, object]]:
    shared: dict[str, object] = {
        "id": play.id,
        "date": play.ended and f"{play.ended:%Y-%m-%d %H:%M}",
        "game": play.family,
        "minutes": play.minutes,
        "place": play.place,
        "note": play.note,
        "copy of": play.copy_of,
        "counted": None if play.counted else "no",
        "computer": " ".join(level or "-" for level in play.computers),
        "epidemics": play.epidemics,
        "challenges": " ".join(play.challenges),
    }
    # Only the first row has the keys, which nobody reads.
    first = {"keys": " ".join(keys)}
    for at, (seat, one) in enumerate(play.by_rank()):
        won = one.has_won if play.won is None else play.won
        yield {
            **shared,
            **({} if at else first),
            **{key.replace("_", " "): points for key, points in one.parts.items()},
            "player": one.name,
            "seat": seat + 1,
            "rank": one.rank,
            "winner": None if won is None else "yes" if won else "no",
            "points": one.points,
            "role": str(ROLE_NAMES.get(one.role, one.role)),
        }
    if not play.seats:
        yield shared | first


def _keys(store: Store) -> dict[str, list[str]]:
    """A row has no edits, so its keys say what they replaced, and when it last changed."""
    with store.database.transaction() as sql:
        stored = sql.execute("SELECT game, key FROM keys").fetchall()
        edits = sql.execute("SELECT game, edit FROM edits").fetchall()
        updated = dict(sql.execute("SELECT id, updated FROM games").fetchall())
    keys: dict[str, set[str]] = {}
    for game_id, key in stored:
        keys.setdefault(game_id, set()).add(str(key))
    for game_id, text in edits:
        with suppress(Problem, TypeError, ValueError):
            edit = parse_json(text, Edit)
            keys.setdefault(game_id, set()).update(replaced_values([edit]), [changed_key(aware(edit.made))])
    for game_id, some in keys.items():
        if any(key.startswith(_HISTORY) for key in some):
            with suppress(KeyError, TypeError, ValueError):
                some.add(changed_key(local(updated[game_id])))
    return {game_id: tidy_keys(some) for game_id, some in keys.items()}
