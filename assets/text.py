"""Turning the bytes of a user's file into text."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from assets.errors import Problem
from assets.printable import quoted
from assets.questions import Asker
from assets.words import Phrase, _, detailed

# What the app offers. `--encoding` takes any that Python knows.
ENCODINGS = {
    "utf-8": _("Unicode"),
    "cp1250": _("Central European"),
    "cp1252": _("Western European"),
    "cp1253": _("Greek"),
    "cp1251": _("Cyrillic"),
    "cp1254": _("Turkish"),
    "cp1257": _("Baltic"),
    "mac-roman": _("Western European, from an old Mac"),
}
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# A few names can't tell cp1252 from cp1250, and guessing it would cost Hungarian its ő and ű.
_GUESSES = ["cp1250", "cp1253"]
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
WORDS_COMPARED, WORDS_SHOWN = 500, 4


class Text(NamedTuple):
    text: str
    # Only if it was guessed.
    code_page: str | None = None

    @property
    def warnings(self) -> list[Phrase]:
        """For a command that has --encoding, and stores nothing."""
        return self._guessed(
            _("If a name looks wrong, give another with --encoding (Western European is cp1252).")
        )

    @property
    def warnings_without_choice(self) -> list[Phrase]:
        return self._guessed(_("If a letter looks wrong, save the file as UTF-8."))

    def _guessed(self, advice: Phrase) -> list[Phrase]:
        if not self.code_page:
            return []
        name = detailed(self.code_page, ENCODINGS[self.code_page])
        return [
            _(
                "The file isn't Unicode, so its code page is a guess: {name}. {advice}",
                name=name,
                advice=advice,
            )
        ]


def decode(data: bytes, encoding: str | None = None) -> str:
    return read_text(data, encoding).text


def read_text(data: bytes, encoding: str | None = None) -> Text:
    if encoding:
        return Text(_as_chosen(data, encoding).lstrip("\N{BYTE ORDER MARK}"))
    from charset_normalizer import from_bytes

    # Letter frequencies are turned off: English headers would outvote the Greek names under them.
    best = from_bytes(
        data, cp_isolation=_UNICODE + _GUESSES, preemptive_behaviour=False, language_threshold=2
    ).best()
    if best is None:
        raise Problem(_("The file isn't text in an encoding that Bedside can tell. Save it as UTF-8."))
    return Text(str(best).lstrip("\N{BYTE ORDER MARK}"), best.encoding if best.encoding in _GUESSES else None)


def ask_text(data: bytes, asker: Asker) -> str:
    """Decode a file that is to be stored. A guessed code page leaves a question open."""
    chosen = asker.answers.get("encoding")
    try:
        text = read_text(data, chosen)
    except Problem:
        ask_encoding(data, asker)
        raise
    if chosen or text.code_page:
        ask_encoding(data, asker)
    return text.text


def ask_encoding(data: bytes, asker: Asker) -> None:
    """Ask which code page is meant, by showing the words that differ as each would spell them."""
    words = list(dict.fromkeys(word for word in _WORD.findall(data) if not word.isascii()))[:WORDS_COMPARED]
    if not words or b"\0" in data:
        return
    chosen = asker.answers.get("encoding")
    # Code pages that spell the file alike are one choice.
    spellings: dict[tuple[str, ...], str] = {}
    for encoding in ENCODINGS:
        with suppress(UnicodeDecodeError):
            spelled = tuple(word.decode(encoding) for word in words)
            if spelled not in spellings or encoding == chosen:
                spellings[spelled] = encoding
    if chosen and chosen not in spellings.values():
        return
    telling = sorted(range(len(words)), key=lambda at: -len({spelled[at] for spelled in spellings}))
    choices = {
        encoding: _sample((spelled[at] for at in sorted(telling[:WORDS_SHOWN])), encoding)
        for spelled, encoding in spellings.items()
    }
    asker.ask("encoding", _("The file doesn't say which alphabet it uses. Which spelling is right?"), choices)


def _sample(words: Iterable[str], encoding: str) -> Phrase:
    return Phrase("{words} · {name}", {"words": ", ".join(map(quoted, words)), "name": ENCODINGS[encoding]})


def _as_chosen(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = _(
            "The file isn't in {encoding}: byte {n} doesn't fit. Choose another encoding.",
            encoding=encoding,
            n=error.start,
        )
        raise Problem(cause) from error
    except (LookupError, ValueError) as error:
        raise Problem(_("“{name}” is no encoding for text.", name=quoted(encoding))) from error
