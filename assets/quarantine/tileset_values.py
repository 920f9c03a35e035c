"""Reading a tile set's TOML and its single values. A mistake is reported with its key."""

import re
import tomllib
from collections.abc import Callable
from pathlib import PureWindowsPath

from assets.errors import Problem, in_file
from assets.printable import has_control_codes, quoted
from assets.quarantine.pictures import read_picture
from assets.text import decode
from assets.words import Phrase, _, labelled

# tomllib takes quadratic time and memory over one long dotted key.
LONGEST_LINE = 1_000


def picture_named(name: str, find: Callable[[str], bytes] | None) -> str:
    path = PureWindowsPath(name)
    with in_file(quoted(name, 80)):
        if path.anchor or ".." in path.parts or has_control_codes(name):
            raise Problem(_("Keep the picture beside the set's file, or in a folder there."))
        if not find:
            raise Problem(_("This picture didn't come with the set."))
        return read_picture(find(path.as_posix()))


def read_toml(data: bytes) -> dict[str, object]:
    rows = re.split(r"\r\n?|\n", decode(data))
    for number, row in enumerate(rows, 1):
        if len(row) > LONGEST_LINE:
            raise Problem(_("Line {line} is longer than {most} characters.", line=number, most=LONGEST_LINE))
    try:
        return tomllib.loads("\n".join(rows))
    except tomllib.TOMLDecodeError as error:
        # Only its English sentence says where, unless that is the very end.
        place = re.search(r"at line (\d+), column (\d+)\)$", str(error))
        line, column = place.groups() if place else (len(rows), len(rows[-1]) + 1)
        why = _(
            "This isn't valid TOML, at line {line}, column {column}. Text needs straight quotation marks, "
            "and no key or heading may come twice.",
            line=line,
            column=column,
        )
        raise Problem(why) from error
    except RecursionError as error:
        raise Problem(_("The brackets in this file are nested too deeply.")) from error


def as_wording(place: str, value: object) -> str | dict[str, str]:
    if isinstance(value, dict):
        return {lang: as_text(f"{place}.{lang}", text) for lang, text in value.items()}
    return as_text(place, value)


def as_text(place: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise mistake(place, _("This needs some text, in quotation marks."))
    return value


def check_text(place: str, text: str, most: int) -> None:
    if len(text) > most:
        raise mistake(
            place, _("This has {length} characters, and {most} is the limit.", length=len(text), most=most)
        )
    # XML, and so SVG, can't hold U+FFFE or U+FFFF either.
    if has_control_codes(text) or "\ufffe" in text or "\uffff" in text:
        raise mistake(place, _("Keep this on one line, with no tabs or control characters."))


def mistake(key: str, cause: Phrase) -> Problem:
    return Problem(labelled(quoted(key.removesuffix("."), 80), cause))
