"""A tile set with its pictures: a TOML file with the pictures beside it, or all of them in one ZIP file."""

import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from assets.errors import Problem
from assets.files import MEGABYTE, read_bytes, within
from assets.quarantine.pictures import ENDINGS, LARGEST_PICTURE, is_picture, picture_file, picture_name
from assets.quarantine.tileset import LARGEST_FILE, Tile, TileSet, parse_tile_set, title_of
from assets.text import read_text
from assets.words import Phrase, _

LARGEST_ZIP = 50 * MEGABYTE
MOST_IN_ZIP = 200
_ZIP, _ZIP_ENTRY = b"PK\x03\x04", b"PK\x01\x02"


def read_tile_set(path: Path) -> dict[str, Tile]:
    """What a TOML or ZIP file changes in the default set."""
    data = read_bytes(path, LARGEST_ZIP)
    if data.startswith(_ZIP):
        return _unzipped(data)
    return parse_tile_set(data, lambda name: read_bytes(path.parent / name, LARGEST_PICTURE))


def unpack_tile_set(files: Mapping[str, bytes]) -> dict[str, Tile]:
    """The same from uploads, by name: one ZIP file, or one TOML file and its pictures."""
    pictures = {_key(name): data for name, data in files.items() if _is_picture_name(name)}
    sets = [data for name, data in files.items() if not _is_picture_name(name)]
    if len(sets) != 1:
        raise _not_one_set()

    def find(name: str) -> bytes:
        return pictures.get(_key(PurePosixPath(name).name)) or _missing()

    return _unzipped(sets[0]) if sets[0].startswith(_ZIP) else parse_tile_set(sets[0], find)


def guesses(files: Mapping[str, bytes]) -> list[Phrase]:
    """A warning if the set's file, which has been read, isn't Unicode."""
    texts = (data for name, data in files.items() if not (_is_picture_name(name) or data.startswith(_ZIP)))
    return [warning for data in texts for warning in read_text(data).warnings_without_choice]


def pack_tile_set(changes: TileSet, stem: str = "tile-set") -> tuple[str, bytes]:
    """A file's name and content: TOML or, where the set has pictures, a ZIP file with each of them once."""
    import tomlkit

    names = {tile.image: picture_name(tile.image) for tile in changes.values() if is_picture(tile.image)}
    named = {
        kind: msgspec.structs.replace(tile, image=names.get(tile.image, ""), title="")
        for kind, tile in changes.items()
    }
    tables = {kind: table for kind, table in msgspec.to_builtins(named).items() if table}
    title = {"title": title_of(changes)} if title_of(changes) else {}
    toml = tomlkit.dumps({**title, "tiles": tables or {"lobby": {}}}).encode()
    if not names:
        return f"{stem}.toml", toml
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        archive.writestr(ZipInfo(f"{stem}.toml"), toml)
        for image, name in names.items():
            archive.writestr(ZipInfo(name), picture_file(image))
    return f"{stem}.zip", out.getvalue()


def _unzipped(data: bytes) -> dict[str, Tile]:
    # Counted before the archive is opened, which takes time and memory for each entry.
    if within(data, LARGEST_ZIP).count(_ZIP_ENTRY) > MOST_IN_ZIP:
        raise Problem(_("A tile set's ZIP file holds at most {n} files.", n=MOST_IN_ZIP))
    try:
        with ZipFile(BytesIO(data)) as archive:
            # macOS adds a hidden twin of each file to the archives that it makes.
            entries = {
                PurePosixPath(_key(entry.filename.replace("\\", "/"))): entry
                for entry in archive.infolist()
                if not entry.filename.startswith("__MACOSX")
            }
            sets = [path for path in entries if path.suffix == ".toml"]
            if len(sets) != 1:
                raise _not_one_set()

            def find(name: str, limit: int = LARGEST_PICTURE) -> bytes:
                entry = entries.get(sets[0].parent / _key(name))
                return _entry(archive, entry, limit) if entry else _missing()

            return parse_tile_set(find(sets[0].name, LARGEST_FILE), find)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error) as error:
        raise Problem(
            _("The ZIP file is damaged, has a password, or is packed in an unusual way.")
        ) from error


def _entry(archive: ZipFile, entry: ZipInfo, limit: int) -> bytes:
    # Other methods unpack all at once, however little is asked for.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotImplementedError
    with archive.open(entry) as file:
        return file.read(limit + 1)


def _is_picture_name(name: str) -> bool:
    return name.casefold().endswith(ENDINGS)


def _key(name: str) -> str:
    """Case doesn't count, nor whether an accent is a character of its own, as macOS writes it."""
    return normalize("NFC", name).casefold()


def _not_one_set() -> Problem:
    return Problem(_("A tile set is one TOML file, with any pictures that it names."))


def _missing() -> bytes:
    raise Problem(_("This picture didn't come with the set."))
