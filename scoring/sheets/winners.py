"""Reading a `winner` column, which has a yes or a no for each player, or the winners' names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from assets.errors import Problem
from assets.names import name_key
from assets.printable import quoted
from assets.words import _
from scoring.sheets.cells import LONGEST_CELL, as_typed, is_blank, read_flag, unmarked
from scoring.sheets.headers import plain, words

WON = words("won win winner w victory νίκη νικητής κερδίσαμε győzelem győztes nyert nyertünk")
LOST = words(
    "lost loss lose l defeat nobody no-one ήττα χάσαμε κανείς κανένας vereség vesztett vesztettünk senki"
)
UNKNOWN = words("unknown n/a draw tie tied unfinished ισοπαλία döntetlen")
_BETWEEN = re.compile(r"[,;&+/\n]| (?:and|és|και) ", re.IGNORECASE)


def split_list(cell: str) -> list[str]:
    """Split "Ana, Ben and Cleo"."""
    return [item for part in _BETWEEN.split(cell[: 10 * LONGEST_CELL]) if (item := part.strip())]


@lru_cache(maxsize=1024)
def names_in(cell: str) -> frozenset[str]:
    """Collect the keys of the names that a cell may hold."""
    names = (as_typed(cell), *split_list(cell)) if cell else ()
    return frozenset(name_key(unmarked(name[:LONGEST_CELL])[0]) for name in names)


def says_outcome(cell: str) -> bool:
    try:
        return _outcome(cell) is not None
    except Problem:
        return False


def read_winners(names: Sequence[str], cells: Sequence[str]) -> list[bool | None]:
    """Tell for each player whether they won, from their cells in the column. None is unknown."""
    keys, named = list(map(name_key, names)), set[str]().union(*map(names_in, set(cells)))
    # A player may be called No, or X.
    if named.intersection(keys) and not (len(set(cells)) > 1 and all(map(says_outcome, cells))):
        for cell in cells:
            if name_key(cell) not in keys and not says_outcome(cell):
                for name in split_list(cell):
                    if names_in(name).isdisjoint(keys):
                        _outcome(name)
        return [key in named for key in keys]
    outcomes = list(map(_outcome, cells))
    return [bool(outcome) for outcome in outcomes] if any(outcomes) else outcomes


@lru_cache(maxsize=64)
def _outcome(cell: str) -> bool | None:
    word = plain(cell)
    if is_blank(cell) or cell == "?" or word in UNKNOWN:
        return None
    if word in WON or word in LOST or cell in ("🏆", "👑", "*"):
        return word not in LOST
    try:
        return bool(read_flag(cell))
    except Problem as problem:
        cause = _(
            "the winner, “{text}”, is none of this play's players, nor a yes or a no.", text=quoted(cell)
        )
        raise Problem(cause) from problem
