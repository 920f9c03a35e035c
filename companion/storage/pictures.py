"""The pictures of a user's rooms. A set-up in memory holds them; in a file or the database it names them."""

import re
import sqlite3
from collections.abc import Mapping
from functools import lru_cache

import msgspec

from assets.errors import Problem
from assets.quarantine.pictures import DATA_URL, LARGEST_KEPT, data_url, picture_file, picture_name
from assets.quarantine.tileset import MOST_PICTURES
from assets.words import _

# A backup's folder for them.
FOLDER = "pictures/"
# Inside a JSON string a quotation mark is escaped, so no player's name can match these.
_HELD = re.compile(rb'"image"\s*:\s*"(%b[A-Za-z0-9+/=]*)"' % re.escape(DATA_URL.encode()))
_NAMED = re.compile(rb'"image"\s*:\s*"([0-9a-f]{16}\.jpg)"')


def taken_out(setup: msgspec.Raw) -> tuple[msgspec.Raw, dict[str, bytes]]:
    """The set-up with names for its pictures, and their files by name."""
    files = {}

    def named(found: re.Match[bytes]) -> bytes:
        try:
            file = picture_file(found[1].decode())
        except ValueError:
            # A damaged picture stays where it is, and is refused when its tile is checked.
            return found[0]
        name = picture_name(data_url(file))
        files[name] = file
        return b'"image":"%b"' % name.encode()

    return msgspec.Raw(_HELD.sub(named, bytes(setup))), files


def put_back(setup: msgspec.Raw, files: Mapping[str, bytes]) -> msgspec.Raw:
    """A picture that isn't among the files stays a name, and its room shows an icon."""

    def held(found: re.Match[bytes]) -> bytes:
        name = found[1].decode()
        if name not in files:
            return found[0]
        if len(files[name]) > LARGEST_KEPT or not (image := checked_image(name, files[name])):
            raise Problem(_("The picture {name} has been changed or damaged.", name=name))
        return b'"image":"%b"' % image.encode()

    return msgspec.Raw(_NAMED.sub(held, bytes(setup), count=MOST_PICTURES))


def picture_names(setup: msgspec.Raw) -> frozenset[str]:
    return frozenset(name.decode() for name in _NAMED.findall(bytes(setup)))


def check_none_missing(setup: msgspec.Raw) -> None:
    if found := _NAMED.search(bytes(setup)):
        why = _(
            "The picture {name} is missing. If this record is from a backup, import the whole ZIP file.",
            name=found[1].decode(),
        )
        raise Problem(why)


def stored(sql: sqlite3.Connection, setup: bytes | msgspec.Raw) -> bytes:
    """Store the pictures of a set-up or a tile set, and return it with their names in their place."""
    named, files = taken_out(msgspec.Raw(bytes(setup)))
    keep_pictures(sql, files)
    return bytes(named)


def loaded(sql: sqlite3.Connection, setup: bytes) -> bytes:
    """The reverse of `stored`. A picture that is missing or damaged keeps nobody from their game."""
    return bytes(put_back(msgspec.Raw(setup), pictures_of(sql, setup))) if b'.jpg"' in setup else setup


def keep_pictures(sql: sqlite3.Connection, files: Mapping[str, bytes]) -> None:
    """Store pictures by name. One that is here already is written again only if it was damaged."""
    sql.executemany(
        """INSERT INTO pictures VALUES (?, ?)
           ON CONFLICT (name) DO UPDATE SET file = excluded.file WHERE file != excluded.file""",
        files.items(),
    )


def pictures_of(sql: sqlite3.Connection, setup: bytes) -> dict[str, bytes]:
    """The stored files of the pictures that a set-up names, less any that are damaged."""
    query = "SELECT name, CAST(file AS BLOB) FROM pictures WHERE name = ?"
    rows = (sql.execute(query, (name.decode(),)).fetchone() for name in _NAMED.findall(setup))
    return dict(row for row in rows if row and checked_image(*row))


# Every tap opens its game's set-up again.
@lru_cache(maxsize=2 * MOST_PICTURES)
def checked_image(name: str, file: bytes) -> str | None:
    """The file as a tile's `image`, or None if it isn't the picture that has this name."""
    image = data_url(file)
    return image if picture_name(image) == name else None


def store_each_once(sql: sqlite3.Connection) -> None:
    """Up to schema 2, every game and every saved set held its own copy of each picture."""
    for table, key, column in (("games", "id", "setup"), ("settings", "name", "value")):
        holders = f"SELECT {key} FROM {table} WHERE instr(CAST({column} AS TEXT), ?)"
        for (one,) in sql.execute(holders, (DATA_URL,)).fetchall():
            query = f"SELECT CAST({column} AS BLOB) FROM {table} WHERE {key} = ?"
            (whole,) = sql.execute(query, (one,)).fetchone()
            sql.execute(f"UPDATE {table} SET {column} = ? WHERE {key} = ?", (stored(sql, whole), one))
