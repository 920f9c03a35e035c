"""The database's tables. Each step takes it one version on; a released step is never edited."""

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
]
