"""Moving games between stores."""

from companion.storage.archive import export_games, import_games, kept_games


def backup(store):
    return export_games(store, kept_games(store))[0]


def take(store, *files):
    return import_games(store, [(f"file{n}", data) for n, data in enumerate(files, 1)])
