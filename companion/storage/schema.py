"""The database's tables. Each step takes it one version on; a released step is never edited."""

import sqlite3
from collections.abc import Sequence

from companion.storage.pictures import store_each_once
from companion.storage.summary import rank_again

# "Beds" in ASCII, so that another program's database is never taken for ours.
APPLICATION_ID = 0x42656473

MIGRATIONS = [
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        setup BLOB NOT NULL,
        secret TEXT NOT NULL,
        example INTEGER NOT NULL,
        started TEXT NOT NULL,
        deleted TEXT,
        -- The rest is a summary of the log, so that lists need no replay.
        players BLOB NOT NULL,
        updated TEXT NOT NULL,
        length INTEGER NOT NULL DEFAULT 0,
        over INTEGER NOT NULL DEFAULT 0,
        finished TEXT,
        won INTEGER,
        standings BLOB,
        purchases BLOB
    );
    CREATE INDEX games_by_date ON games (over, updated);

    -- A tree: undoing a move and making another starts a branch. The first move's parent is 0.
    CREATE TABLE moves (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games,
        parent INTEGER NOT NULL,
        depth INTEGER NOT NULL,
        move BLOB NOT NULL
    );
    CREATE INDEX moves_by_parent ON moves (game, parent);

    -- Where the game stands (head), and the last move that Redo can reach (tip).
    CREATE TABLE log (
        game TEXT NOT NULL REFERENCES games,
        revision INTEGER NOT NULL,
        head INTEGER NOT NULL,
        tip INTEGER NOT NULL,
        device TEXT NOT NULL,
        PRIMARY KEY (game, revision)
    ) WITHOUT ROWID;

    CREATE TABLE taps (id TEXT PRIMARY KEY, answer BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    """,
    """
    -- The move at which the game last ended. It isn't the head while the scores are being corrected.
    ALTER TABLE games ADD COLUMN result INTEGER;
    UPDATE games SET result = (SELECT head FROM log WHERE game = id ORDER BY revision DESC) WHERE over;
    -- In place of `standings`, for a play that was logged elsewhere.
    ALTER TABLE games ADD COLUMN totals BLOB;
    -- Of the moves when they were last replayed, so that an export needn't replay them to trust them.
    ALTER TABLE games ADD COLUMN checksum INTEGER;
    ALTER TABLE games ADD COLUMN place TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN copy_of TEXT;
    -- When the import began that is still writing this game. Until it is done, `example` hides the game.
    ALTER TABLE games ADD COLUMN arriving TEXT;

    -- Every change to a name, date, place or note. The edits of one renaming share an id.
    CREATE TABLE edits (
        game TEXT NOT NULL REFERENCES games,
        id TEXT NOT NULL,
        field TEXT NOT NULL,
        made TEXT NOT NULL,
        undoes TEXT,
        edit BLOB NOT NULL
    );
    CREATE INDEX edits_by_game ON edits (game);
    """,
    """
    -- Set-ups and saved tile sets name their pictures. A name is made from the content.
    CREATE TABLE pictures (name TEXT PRIMARY KEY, file BLOB NOT NULL);
    CREATE INDEX games_by_start ON games (started);

    -- Nobody knows when it was played. `started` and `finished` then only say when it was imported.
    ALTER TABLE games ADD COLUMN undated INTEGER NOT NULL DEFAULT 0;
    -- History finds a page of its list here, without reading the games before it.
    CREATE INDEX games_listed ON games (undated, finished DESC, deleted, id, over, example);
    -- When it last came back from Deleted.
    ALTER TABLE games ADD COLUMN restored TEXT;
    -- What an import knows a play by: see keys.py.
    CREATE TABLE keys (game TEXT NOT NULL REFERENCES games, key TEXT NOT NULL, PRIMARY KEY (game, key))
        WITHOUT ROWID;
    -- The latest imports, each with what it takes to undo it.
    CREATE TABLE imports (id TEXT PRIMARY KEY, made TEXT NOT NULL, name TEXT NOT NULL, journal BLOB NOT NULL);
    """,
]


def migrate(sql: sqlite3.Connection, version: int, migrations: Sequence[str] = MIGRATIONS) -> None:
    """Run the steps that a database of this version lacks, inside the caller's transaction."""
    for step in migrations[version:]:
        # Not executescript, which would commit between steps.
        for statement in step.split(";\n"):
            sql.execute(statement)
    if version < 3 <= len(migrations):
        store_each_once(sql)
        rank_again(sql)
    sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    sql.execute(f"PRAGMA user_version = {len(migrations)}")
