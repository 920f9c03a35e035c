"""Telling what kind of file this is. People rename files, so its content counts."""

from collections.abc import Iterator

from assets.files import MEGABYTE, within
from assets.questions import Asker
from assets.text import ask_text
from companion.transfer.contents import Contents
from companion.transfer.formats import records

# Our own backups may be as large as the data folder.
LARGEST_BACKUP, LARGEST_FILE = 2000 * MEGABYTE, 50 * MEGABYTE
_ZIP, _DATABASE = b"PK", b"SQLite format 3\0"


def largest(start: bytes) -> int:
    """Return the size limit of a file that begins so. Its own reader may have a lower one."""
    return LARGEST_BACKUP if start.startswith((_ZIP, _DATABASE)) else LARGEST_FILE


def read_file(name: str, data: bytes, asker: Asker, contents: Contents) -> Iterator[tuple[int, int]]:
    """Fill in the contents, and keep yielding how many of how many parts are read.

    The readers of sheets and XML are slow to load, so they wait until they are needed.
    """
    form = _form(name.lower(), within(data, largest(data)))
    if form == "database":
        yield from records.read_database(data, contents)
    elif form == "zip":
        yield from records.read_zip(data, asker, contents)
    elif form == "record":
        records.read_record(data, asker, contents)
    elif form == "bgstats":
        from companion.transfer.formats.bgstats import read_bgstats

        read_bgstats(ask_text(data, asker), contents)
    elif form == "bgg":
        from companion.transfer.formats import bgg

        bgg.read_bgg(ask_text(within(data, bgg.LARGEST_FILE), asker), contents)
    else:
        from companion.transfer.formats.sheets import read_sheet

        yield from read_sheet(name, data, asker, contents)


def _form(name: str, data: bytes) -> str:
    if data.startswith(_DATABASE):
        return "database"
    if data.startswith(_ZIP):
        return "sheet" if b"[Content_Types].xml" in data or data[30:38] == b"mimetype" else "zip"
    # In UTF-16 every other byte of a key or a tag is a zero.
    letters = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    is_refusal = len(letters) < 500 and (
        b"using_the_xml_api" in letters or letters.startswith(b"Unauthorized")
    )
    if not is_refusal and (letters.startswith(b"{") or name.endswith((".json", ".bgsplay"))):
        return "bgstats" if b'"plays"' in letters and b'"bedside-record"' not in letters else "record"
    is_xml = (
        letters.startswith(b"<") or b"<plays " in letters[:1000] or (name.endswith(".xml") and not letters)
    )
    return "bgg" if is_xml or is_refusal else "sheet"
