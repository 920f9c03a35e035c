"""Telling whether two names are one player's."""

import re
from unicodedata import normalize

# Greek capitals drop accents and may gain a diaeresis. Turkish capitals move the dot of an i.
_LOST_IN_CAPITALS = re.compile(r"(?<=[α-ω])[\u0300-\u036f]+|(?<=i)\u0307")


def name_key(name: str) -> str:
    """Equal for names that differ only in case, in spacing, or in what writing them in capitals loses.

    Latin accents count, as capitals keep them: Éva and Eva may sit at one table.
    """
    letters = normalize("NFKD", normalize("NFKC", name).casefold()).replace("ı", "i").replace("’", "'")
    return " ".join(_LOST_IN_CAPITALS.sub("", letters).split())
