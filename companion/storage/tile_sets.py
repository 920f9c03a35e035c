"""Tile sets that are saved by name. One that is changed or deleted is retired, and can be brought back."""

from hashlib import sha256
from itertools import count

import msgspec
from msgspec.structs import replace

from assets.names import name_key
from assets.quarantine.tileset import LOBBY, LONGEST, Tile, TileSet, tile_set
from assets.quarantine.tileset_values import check_text
from assets.words import alphabetical
from companion.storage.database import Database
from companion.storage.log import now
from companion.storage.pictures import loaded, stored, taken_out
from companion.storage.settings import recall, remember

# Each set is a setting, under one of these and its name or its id.
SAVED, RETIRED = "tile set ", "retired tile set "


class StoredSet(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    changes: dict[str, Tile]
    # When it was changed or deleted.
    retired: str | None = None
    # The games that were scored from photos with it. A tracked game has its tiles in its set-up.
    games: list[str] = []
    # It went only because its import was undone, so another import brings it again.
    withdrawn: bool = False

    @property
    def id(self) -> str:
        named, _pictures = taken_out(
            msgspec.Raw(msgspec.json.encode([self.name, self.changes], order="sorted"))
        )
        return sha256(named).hexdigest()[:16]


def saved_names(database: Database) -> list[str]:
    return sorted(_under(database, SAVED), key=alphabetical)


def saved_name(database: Database, name: str) -> str | None:
    """The name of the set that is saved under this one, however it is capitalised."""
    return next((one for one in saved_names(database) if name_key(one) == name_key(name)), None)


def saved_set(database: Database, name: str) -> dict[str, Tile] | None:
    changes = recall(database, SAVED + (saved_name(database, name) or name), dict[str, Tile])
    return changes and with_pictures(database, changes)


def saved_id(database: Database, name: str) -> str | None:
    """The id of the set that is saved under this name, which changes with each of its rooms."""
    changes = saved_set(database, name)
    return None if changes is None else StoredSet(name, changes).id


def retired_sets(database: Database) -> list[StoredSet]:
    """Latest first, with names in place of their pictures."""
    found = [recall(database, RETIRED + one, StoredSet) for one in _under(database, RETIRED)]
    return sorted(filter(None, found), key=lambda one: one.retired or "", reverse=True)


def set_for_game(database: Database, name: str, game_id: str | None) -> dict[str, Tile] | None:
    """A saved set, with its rooms as they were when this game was scored with it."""
    changes = saved_set(database, name)
    earlier = [one for one in retired_sets(database) if game_id and name_key(one.name) == name_key(name)]
    used = [one for one in earlier if game_id in one.games] or (earlier[:1] if changes is None else [])
    return (changes or {}) | with_pictures(database, used[-1].changes) if used else changes


def save_set(database: Database, name: str, changes: TileSet) -> None:
    """In place of any set of that name, which is retired."""
    with database.transaction(write=True):
        if (saved_name(database, name), saved_set(database, name)) != (name, changes):
            delete_set(database, name)
            _write(database, SAVED + name, changes)


def delete_set(database: Database, name: str, *, withdrawn: bool = False) -> str | None:
    """Retire the set, and return the id to bring it back by."""
    with database.transaction(write=True) as sql:
        name, changes = saved_name(database, name) or name, saved_set(database, name)
        sql.execute("DELETE FROM settings WHERE name = ?", (SAVED + name,))
        if changes is None:
            return None
        games = _games_scored_with(database, name)
        return _retire(database, StoredSet(name, changes, now(), games, withdrawn))


def all_sets(database: Database) -> list[StoredSet]:
    """The saved and the retired sets, with their pictures, for an export."""
    with database.transaction():
        saved = [
            StoredSet(name, changes, games=_games_scored_with(database, name))
            for name in saved_names(database)
            if (changes := saved_set(database, name)) is not None
        ]
        retired = [
            replace(one, changes=with_pictures(database, one.changes)) for one in retired_sets(database)
        ]
    return saved + retired


def check_set(arriving: StoredSet) -> None:
    """Raise `Problem` if a set from a file isn't one that could have been saved."""
    check_text("title", arriving.name, LONGEST["title"])
    tile_set(arriving.changes)


def is_known(database: Database, arriving: StoredSet) -> bool:
    """Whether this very set is saved here, or was."""
    is_saved = saved_set(database, arriving.name) == arriving.changes
    retired = recall(database, RETIRED + arriving.id, StoredSet)
    return is_saved or bool(retired and not retired.withdrawn)


def take_set(database: Database, arriving: StoredSet) -> bool:
    """Take in one of another folder's `all_sets`, and return whether that added a saved set.

    No set here is overwritten: one whose name is taken gets a number. One deleted here stays deleted.
    """
    check_set(arriving)
    with database.transaction(write=True):
        is_new = not (arriving.retired or is_known(database, arriving))
        if is_new:
            _save_beside(database, arriving.name, arriving.changes)
        # Its games know it by its own name, so they find it among the retired ones.
        if arriving.retired or saved_set(database, arriving.name) != arriving.changes:
            _retire(database, replace(arriving, retired=arriving.retired or now()), again=False)
    return is_new


def _save_beside(database: Database, name: str, changes: dict[str, Tile]) -> str:
    """Under its name or, if another set has that, with a number after it."""
    for number in count(1):
        free = name if number == 1 else f"{name[: LONGEST['title'] - 6]} ({number})"
        lobby = replace(changes.get(LOBBY, Tile()), title=free)
        titled = changes if number == 1 else changes | {LOBBY: lobby}
        if saved_set(database, free) in (None, titled):
            break
    save_set(database, free, titled)
    return free


def _retire(database: Database, old: StoredSet, *, again: bool = True) -> str:
    """`again` gives a set that was retired before the later date."""
    if before := recall(database, RETIRED + old.id, StoredSet):
        old = replace(old, games=sorted({*before.games, *old.games}))
        old = old if again else replace(old, retired=before.retired, withdrawn=before.withdrawn)
    _write(database, RETIRED + old.id, old)
    return old.id


def _games_scored_with(database: Database, name: str) -> list[str]:
    with database.transaction() as sql:
        rows = sql.execute(
            """SELECT DISTINCT game FROM games CROSS JOIN moves ON game = games.id
               WHERE kind IN ('quarantine', 'quarantine-score') AND finished NOTNULL AND instr(move, ?)""",
            (b'"set":' + msgspec.json.encode(name),),
        )
        return sorted(game_id for (game_id,) in rows)


def _under(database: Database, prefix: str) -> list[str]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT name FROM settings WHERE name GLOB ?", (f"{prefix}*",)).fetchall()
    return [name.removeprefix(prefix) for (name,) in rows]


def _write(database: Database, setting: str, value: object) -> None:
    with database.transaction(write=True) as sql:
        remember(database, setting, msgspec.Raw(stored(sql, msgspec.json.encode(value))))


def with_pictures(database: Database, changes: TileSet) -> dict[str, Tile]:
    """A set as it is stored, with its pictures in place of their names."""
    with database.transaction() as sql:
        return msgspec.json.decode(loaded(sql, msgspec.json.encode(changes)), type=dict[str, Tile])
