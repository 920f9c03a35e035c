"""Turning the bytes of a user's file into text."""

import codecs
import re
from contextlib import suppress

from assets.errors import Problem
from assets.words import _

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A score sheet may hold one accented letter in all, too little for charset-normalizer's statistics. So the
# code pages of our own languages are tried first, each with what a word in it looks like.
CODE_PAGES = {
    "cp1253": r"[Ά-Ϋ]+ς?|[Ά-Ϋ]?[α-ρσ-ϋ]*[ΐά-ΰό-ώ]?[α-ρσ-ϋ]*ς?",
    "cp1250": r"(?i)[a-záéíóöőúüű]+",
    "cp1252": r"(?i)(?!.*[^a-z]{3})[a-zß-ÿšžœ]+",
}
PUNCTUATION = "\N{NO-BREAK SPACE}‘’“”„«»–—…•·€°"
SAMPLE = 200_000


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in MARKS.items() if data.startswith(mark)), None) or _wide(data)
    try:
        return data.decode(encoding or "utf-8").lstrip("\N{ZERO WIDTH NO-BREAK SPACE}")
    except UnicodeDecodeError as error:
        if encoding or data.startswith(codecs.BOM_UTF8):
            raise Problem(_("The file's text is damaged at byte {n}.", n=error.start)) from error
    return _in_code_page(data)


def _wide(data: bytes) -> str | None:
    """UTF-16 with no mark, where every other byte of a digit, comma or Latin letter is zero."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 8 <= len(data):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _in_code_page(data: bytes) -> str:
    for code_page, word in CODE_PAGES.items():
        with suppress(UnicodeDecodeError):
            text = data.decode(code_page)
            words = set(re.findall(rf"[^\0-@\[-`{{-\x7f{PUNCTUATION}]{{1,40}}", text[:SAMPLE]))
            if all(found.isascii() or re.fullmatch(word, found) for found in words):
                return text

    from charset_normalizer import from_bytes

    best = from_bytes(data[:SAMPLE]).best()
    with suppress(UnicodeDecodeError):
        if best:
            return data.decode(best.encoding)
    raise Problem(_("The file isn't text."))
