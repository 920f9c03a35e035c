"""A set-up holds its rooms' pictures. In a file it names them, so that each is written once."""

import re
from collections.abc import Mapping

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
        name = picture_name(found[1].decode())
        files[name] = picture_file(found[1].decode())
        return b'"image":"%b"' % name.encode()

    return msgspec.Raw(_HELD.sub(named, bytes(setup))), files


def put_back(setup: msgspec.Raw, files: Mapping[str, bytes]) -> msgspec.Raw:
    """A picture that isn't among the files stays a name, and its room shows an icon."""

    def held(found: re.Match[bytes]) -> bytes:
        name = found[1].decode()
        if name not in files:
            return found[0]
        if len(files[name]) > LARGEST_KEPT or picture_name(image := data_url(files[name])) != name:
            raise Problem(_("The picture {name} has been changed or damaged.", name=name))
        return b'"image":"%b"' % image.encode()

    return msgspec.Raw(_NAMED.sub(held, bytes(setup), count=MOST_PICTURES))


def check_none_missing(setup: msgspec.Raw) -> None:
    if found := _NAMED.search(bytes(setup)):
        why = _(
            "The picture {name} is missing. If this record is from a backup, import the whole ZIP file.",
            name=found[1].decode(),
        )
        raise Problem(why)
