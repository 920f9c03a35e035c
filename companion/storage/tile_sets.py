"""Tile sets that are saved by name. Each is a setting. A game keeps a copy of its own."""

from assets.names import name_key
from assets.quarantine.tileset import Tile, TileSet
from assets.words import alphabetical
from companion.storage.database import Database
from companion.storage.settings import recall, remember

_PREFIX = "tile set "


def saved_names(database: Database) -> list[str]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT name FROM settings WHERE name GLOB ?", (f"{_PREFIX}*",)).fetchall()
    return sorted((name.removeprefix(_PREFIX) for (name,) in rows), key=alphabetical)


def saved_set(database: Database, name: str) -> dict[str, Tile] | None:
    return recall(database, _setting(database, name), dict[str, Tile])


def save_set(database: Database, name: str, changes: TileSet) -> None:
    """In place of any set of that name, however it is capitalised."""
    with database.transaction(write=True):
        delete_set(database, name)
        remember(database, _PREFIX + name, changes)


def delete_set(database: Database, name: str) -> None:
    with database.transaction(write=True) as sql:
        sql.execute("DELETE FROM settings WHERE name = ?", (_setting(database, name),))


def _setting(database: Database, name: str) -> str:
    return _PREFIX + next((one for one in saved_names(database) if name_key(one) == name_key(name)), name)
