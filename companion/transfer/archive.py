"""The export: a ZIP file with all that a data folder holds, except the tablets' key."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from typing import Annotated, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from assets.words import Phrase, _
from companion.storage.pictures import FOLDER, picture_names, pictures_of, taken_out
from companion.storage.record import LARGEST_FILE, Record, dump_record
from companion.storage.salvage import Unsalvageable, sound_record
from companion.storage.settings import remembered
from companion.storage.store import Store
from companion.storage.tile_sets import all_sets

# Only the games that History lists end in .json, so a program that reads those finds no others.
EXTRAS, DELETED = "bedside.extras", ".deleted"
_Word = Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,64}\Z")]


class Extras(msgspec.Struct):
    """What belongs in no game's record."""

    # Each is a `StoredSet` that names its pictures.
    sets: list[msgspec.Raw] = []
    # What is remembered from game to game, such as the tiles' doors and each player's look.
    notes: dict[_Word, dict[str, str]] = {}
    # By a game's id, the secret that its virtual bag follows from.
    bags: dict[str, _Word] = {}
    # How many games were too damaged to be exported whole.
    damaged: int = 0


class Gathered(NamedTuple):
    """A stored game, as much of it as can be read."""

    id: str
    record: Record | None
    warning: Phrase | None
    secret: str | None = None
    pictures: Mapping[str, bytes] = {}


def kept_games(store: Store, *, with_deleted: bool = False) -> list[str]:
    """Return the id of every game, finished or not, oldest first. Examples are left out."""
    with store.database.transaction() as sql:
        # A damaged id mustn't cost the other games.
        query = """SELECT coalesce(CAST(id AS BLOB), x'') FROM games
                   WHERE (? OR deleted ISNULL) AND NOT example ORDER BY started, rowid"""
        return [game_id.decode(errors="replace") for (game_id,) in sql.execute(query, (with_deleted,))]


def gather(store: Store, game_ids: Iterable[str]) -> Iterator[Gathered]:
    # Thousands of games may have the same pictures, which are read once.
    read: dict[frozenset[str], dict[str, bytes]] = {}
    for game_id in game_ids:
        try:
            record, warning = sound_record(store, game_id)
        except Unsalvageable as problem:
            yield Gathered(game_id, None, problem.phrase)
            continue
        with store.database.transaction() as sql:
            query = "SELECT CAST(secret AS BLOB) FROM games WHERE id = ?"
            (secret,) = sql.execute(query, (game_id,)).fetchone()
            if (names := picture_names(record.setup)) not in read:
                read[names] = pictures_of(sql, bytes(record.setup))
        if len(read[names]) < len(names):
            warning = warning or _("Game {id} has lost a picture of one of its rooms.", id=game_id)
        yield Gathered(game_id, record, warning, secret.decode() if secret.isalnum() else None, read[names])


def export_games(store: Store, game_ids: Iterable[str] | None = None) -> tuple[bytes, list[Phrase]]:
    """Return a ZIP file of these games or of everything, and a warning for each that isn't in it whole."""
    out, warnings, extras, pictures = BytesIO(), [], Extras(), dict[str, bytes]()
    # A ZIP file has no dates before 1980, and a computer's clock may.
    today = max(datetime.now(), datetime(1980, 1, 1)).timetuple()[:6]
    with ZipFile(out, "w") as archive:

        def put(name: str, content: bytes) -> None:
            archive.writestr(ZipInfo(name, today), content, ZIP_DEFLATED)

        for game in gather(store, kept_games(store, with_deleted=True) if game_ids is None else game_ids):
            warning = game.warning
            if record := game.record:
                content, cut = dump_to_fit(record)
                put(f"deleted/{file_name(record)}{DELETED}" if record.deleted else file_name(record), content)
                pictures.update(game.pictures)
                warning = warning or cut
                extras.bags |= {game.id: game.secret} if game.secret else {}
            if warning:
                warnings.append(warning)
                put(f"damaged/{len(warnings)}.txt", f"{warning}\n".encode() + _remains(store, game.id))
        if game_ids is None:
            extras.notes = remembered(store.database)
            for one in all_sets(store.database):
                named, shown = taken_out(msgspec.Raw(msgspec.json.encode(one)))
                extras.sets.append(named)
                pictures |= shown
        extras.damaged = len(warnings)
        put(EXTRAS, msgspec.json.encode(extras))
        for name, picture in pictures.items():
            archive.writestr(ZipInfo(FOLDER + name, today), picture)
    return out.getvalue(), warnings


def dump_to_fit(record: Record) -> tuple[bytes, Phrase | None]:
    """Write a record that isn't too large to be read. If it has to lose undone moves, a warning says so."""
    content, warning = dump_record(record), None
    while len(content) > LARGEST_FILE and record.undone:
        content = dump_record(record := replace(record, undone=record.undone[: len(record.undone) // 2]))
        warning = _("Game {id} has more undone moves than a record holds. Some are left out.", id=record.id)
    return content, warning


def file_name(record: Record) -> str:
    day = record.finished or record.started
    return f"{record.game}-{day.date() if day else 'undated'}-{record.id}.json"


def _remains(store: Store, game_id: str) -> bytes:
    """Return a damaged game's set-up and moves as they are stored, for somebody to mend by hand."""
    rows = []
    with suppress(Problem), store.database.transaction() as sql:
        rows += sql.execute("SELECT 0, 0, CAST(setup AS BLOB) FROM games WHERE id = ?", (game_id,)).fetchall()
        query = "SELECT id, parent, CAST(move AS BLOB) FROM moves WHERE game = ? ORDER BY id"
        rows += sql.execute(query, (game_id,)).fetchall()
    return b"".join(f"{node} {parent} ".encode() + move + b"\n" for node, parent, move in rows)
