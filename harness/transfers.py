"""Moving games between stores."""

from assets.errors import Problem
from companion.history.plays import Play, count_games, list_games
from companion.transfer.archive import export_games, import_games, kept_games


def backup(store):
    return export_games(store, kept_games(store))[0]


def take(store, *files):
    return import_games(store, [(f"file{n}", data) for n, data in enumerate(files, 1)])


def results(play):
    return [(seat.name, seat.points, seat.rank) for seat in play.seats]


def assert_clean_import(store, data):
    """It is refused and adds nothing, or its plays can be listed and a second import adds nothing."""
    before = count_games(store)
    try:
        take(store, data)
    except Problem:
        assert count_games(store) == before, data
    else:
        assert all(isinstance(play, Play) for play in list_games(store)), data
        assert take(store, data)[:2] == (0, 0), data
