"""Turning the bytes of a user's file into text."""

from charset_normalizer import from_bytes

from assets.errors import Problem
from assets.words import _


def decode(data: bytes) -> str:
    best = from_bytes(data).best()
    if best is None:
        raise Problem(_("The file isn't text."))
    return str(best)
