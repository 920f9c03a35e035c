"""Moving games between stores."""

import json
from base64 import b64encode
from secrets import token_hex
from typing import NamedTuple

from assets.errors import Problem
from companion.history.plays import Play, finished_plays, list_games
from companion.table.service import Service
from companion.transfer.archive import export_games
from companion.transfer.importing import File, import_files
from companion.transfer.plays_csv import plays_csv
from companion.transfer.sorting import EVERY_DOUBT


class Taken(NamedTuple):
    added: int
    doubts: int
    # With those that were changed.
    known: int


def backup(store):
    return export_games(store)[0]


def database_file(store):
    """What an automatic backup holds."""
    with store.database.transaction() as sql:
        return sql.serialize()


def results_csv(store):
    return plays_csv(store, finished_plays(store))


def imported(store, *files, doubts=None, **answers):
    """Import files, each some bytes or some text, and return the report."""
    contents = [data.encode() if isinstance(data, str) else data for data in files]
    named = [File(f"file{n}", data, answers) for n, data in enumerate(contents, 1)]
    return import_files(store, named, doubts and {EVERY_DOUBT: doubts})


def take(store, *files, **options):
    report = imported(store, *files, **options)
    new, doubts = len(report.those("new")), len(report.those("doubt"))
    return Taken(new, doubts, len(report.plays) - new - doubts)


def import_by_calls(call, name, data, **wish):
    """Import one file as the page does. `call(name, body)` answers. With `decisions=None`, only look."""
    token, piece = token_hex(8), 4_000_000
    for offset in range(0, len(data), piece):
        text = b64encode(data[offset : offset + piece]).decode()
        call("upload", {"upload": token, "file": 0, "name": name, "offset": offset, "data": text})
    while (view := call("import", {"upload": token, "answers": [{}], "decisions": {}, **wish})).get(
        "is"
    ) == "working":
        pass
    return view


def caller(store, lang="en"):
    def call(name, body=None):
        sent = b"" if body is None else json.dumps(body).encode()
        return json.loads(Service(store).answer(name, query={"lang": lang}, body=sent).body)

    return call


def count_games(store, *, deleted=False):
    return len(list_games(store, deleted=deleted))


def results(play):
    return [(seat.name, seat.points, seat.rank) for seat in play.seats]


def assert_clean_import(store, data):
    """It is refused and adds nothing, or its plays can be listed and a second import adds nothing."""
    before = count_games(store)
    try:
        take(store, data, doubts="replace")
    except Problem:
        assert count_games(store) == before, data
    else:
        assert all(isinstance(play, Play) for play in list_games(store)), data
        assert take(store, data)[:2] == (0, 0), data
