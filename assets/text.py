"""Turning the bytes of a user's file into text."""

from typing import NamedTuple

from assets.errors import Problem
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


class Text(NamedTuple):
    text: str
    # Only if it was guessed.
    code_page: str | None = None

    @property
    def warnings(self) -> list[Phrase]:
        """For a reader that lets the user choose an encoding."""
        advice = _(
            "If a name looks wrong, choose another under Encoding in the app, "
            "or with --encoding (Western European is cp1252)."
        )
        return self._guessed(advice)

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
