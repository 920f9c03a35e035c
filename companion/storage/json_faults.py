"""What is wrong with some JSON, in the reader's language. msgspec says it only in English."""

import re

from assets.printable import quoted
from assets.words import Phrase, _

_KINDS = {
    "int": _("a whole number"),
    "float": _("a number"),
    "str": _("text"),
    "bytes": _("text"),
    "bool": _("yes or no"),
    "array": _("a list"),
    "object": _("an object"),
    "datetime": _("a date and time"),
}


def wrong_value(error: Exception, root: str) -> Phrase:
    """Word a `ValidationError`. `root` is what to call the whole value."""
    said, _dash, path = str(error).rpartition(" - at ")
    if "`$" not in path:
        said, path = str(error), "`$`"
    where = root + path.rpartition("`$")[2].rstrip("`")
    return _("Something is missing or wrong at `{where}`: {cause}.", where=where[-200:], cause=_cause(said))


def malformed_json(error: Exception, text: object) -> Phrase:
    """Word a `DecodeError`. msgspec counts bytes, but an editor shows lines."""
    cause = _("it ends too early") if "truncated" in str(error) else _("invalid character")
    if (found := re.search(r"\(byte (\d+)\)", str(error))) and isinstance(text, str):
        before = text.encode()[: int(found[1])].decode(errors="ignore")
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        cause = _("{cause}, at line {line}, column {column}", cause=cause, line=line, column=column)
    return _("This isn't valid JSON: {cause}.", cause=cause)


def _cause(said: str) -> Phrase:
    if found := re.search(r"missing required field `(.*)`", said):
        return _("it lacks the field `{name}`", name=found[1])
    if found := re.search(r"unknown field `(.*)`", said, re.DOTALL):
        return _("unknown field `{name}`", name=quoted(found[1]))
    if found := re.match(r"Invalid (?:enum )?value (.*)", said, re.DOTALL):
        return _("{value} is none of the allowed values", value=quoted(found[1]))
    if found := re.match(r"Expected `\w+` of length ([<>=]* ?\d+)", said):
        return _("its length must be {limit}", limit=found[1])
    if found := re.match(r"Expected `\w+` ([<>]=? -?[\d.]+)", said):
        return _("it must be {limit}", limit=found[1])
    if (found := re.match(r"Expected `(\w+).*`, got", said)) and found[1] in _KINDS:
        return _("it must be {limit}", limit=_KINDS[found[1]])
    return _("this value isn't allowed")
