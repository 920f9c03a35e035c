"""Keeping control codes in users' text away from terminals and printed pages."""

import re

# Unicode's control characters, and the lone surrogates that no encoding can write.
_CONTROL = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]")
_STAND_IN = "\N{REPLACEMENT CHARACTER}"


def has_control_codes(text: str) -> bool:
    return _CONTROL.search(text) is not None


def defused(message: str) -> str:
    """With a stand-in for each control code but the line break."""
    return "\n".join(_CONTROL.sub(_STAND_IN, line) for line in message.split("\n"))


def quoted(text: str, longest: int = 40) -> str:
    """A user's text for a message: short, on one line, and with nothing in it unseen."""
    shown = "".join(letter if letter.isprintable() else _STAND_IN for letter in text[:longest])
    return shown + "…" * (len(text) > len(shown))
