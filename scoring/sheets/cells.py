"""Reading one cell of a score sheet."""

import re
import unicodedata

from assets.errors import Problem
from assets.printable import has_control_codes, quoted
from assets.words import _
from scoring.scorer import Column
from scoring.sheets.headers import plain, words

NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,3})?", re.IGNORECASE)
THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]000")
LONGEST_CELL = 200
DASHES = ("-", "–", "—")
TICKS = ("✓", "✔", "☑", "✅", "×", "+")
YES = {"yes", "y", "x", "true", "t", "ναι", "χ", "αληθεσ", "igen", "i", "igaz", "van"}
NO = {"no", "n", "false", "f", "none", "οχι", "ψευδεσ", "nem", "hamis", "nincs"}
ABSENT = words("absent away dnp n/a did-not-play didn't-play απών απούσα δεν-έπαιξε hiányzott nem-játszott")
RANK = re.compile(r"(\d{1,3})(?:[.,]0*|st|nd|rd|th|ος|η)?|first|second|third|fourth", re.IGNORECASE)
_WON = "winners?|won|wins?|champion|νικητ[ήη]ς|νικ[ήη]τρια|ν[ίι]κη|győztes|nyertes|nyert"
_WINNER_MARK = re.compile(
    rf"[(\[] ?(?:{_WON})[ !]*[)\]]| [-–—] ?(?:{_WON})!*$|^(?:{_WON}) ?[:–-]|[🏆👑🥇]\ufe0f?", re.IGNORECASE
)
_OTHER_MARK = re.compile(r"\((?:\d(?:st|nd|rd|th)|absent)\)|[🥈🥉★⭐]\ufe0f?|(?<=[^*])\*$", re.IGNORECASE)


def read_name(cell: str) -> str:
    """Read a name as it shows in the cell: a line break or a hard space in it is a space."""
    if re.fullmatch(r"#(N/A|[A-Z/0]+[!?])", cell):
        raise Problem(_("the cell shows the error {error}, not a name.", error=quoted(cell)))
    if len(cell) > LONGEST_CELL:
        raise Problem(_("the name is longer than {n} characters.", n=LONGEST_CELL))
    name = re.sub(r"[\t\r\n\xa0]+", " ", unicodedata.normalize("NFC", cell)).strip()
    if not name:
        raise Problem(_("the player has no name."))
    if has_control_codes(name):
        raise Problem(_("the name “{name}” has a control character in it.", name=quoted(name)))
    return name


def unmarked(cell: str) -> tuple[str, bool]:
    """Part a name from what was jotted beside it, and tell whether that says "winner"."""
    if len(cell) > LONGEST_CELL or cell.isalpha() or cell.count("*") > 1:
        return cell, False
    text, marks = _WINNER_MARK.subn("", cell)
    name = _OTHER_MARK.sub("", text).strip()
    return (name, marks > 0) if name and name != cell else (cell, False)


def as_typed(cell: str) -> str:
    """Drop the apostrophe that keeps a spreadsheet from running text as a formula."""
    return cell[1:] if cell.startswith("'") and re.match(r"'\s*[=+\-@]", cell) else cell


def is_blank(cell: str) -> bool:
    return not cell or cell in DASHES


def as_number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if len(cell) <= LONGEST_CELL and NUMBER.fullmatch(cell) else None


def read_count(column: Column, cell: str) -> int:
    text = (
        unicodedata.normalize("NFKC", cell[: LONGEST_CELL + 1])
        .replace("\N{MINUS SIGN}", "-")
        .strip()
        .removeprefix("'")
    )
    if column.optional and is_blank(text):
        return 0
    if not text:
        raise Problem(_("the cell is empty. Write 0 if there were none."))
    if column.flag:
        return read_flag(text)
    if len(cell) > LONGEST_CELL or (number := as_number(text)) is None:
        raise Problem(_("“{text}” isn't a number.", text=quoted(text)))
    if THOUSANDS.fullmatch(text):
        raise Problem(_("“{text}” can be read in two ways. Write a plain whole number.", text=text))
    if number < 0:
        raise Problem(_("a count can't be negative, as {text} is.", text=text))
    if not number.is_integer():
        raise Problem(_("{text} isn't a whole number.", text=text))
    return int(number)


def read_flag(text: str) -> int:
    if re.fullmatch(r"[01]([.,]0+)?", text):
        return int(text[0])
    word = plain(text) if text.rstrip(".!").isalpha() else ""
    if word in YES or text.rstrip("\N{VARIATION SELECTOR-16}") in TICKS:
        return 1
    if word in NO or text == "☐":
        return 0
    raise Problem(_("“{text}” is neither yes nor no.", text=quoted(text)))
