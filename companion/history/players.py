"""Everybody who has played, and the names that may be one player's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

import msgspec

from assets.names import name_key
from companion.games.names import is_person, members
from companion.storage.store import Store
from scoring.sheets.headers import plain

# Each name is compared with every other, so a club's long tail of guests is cut off.
MOST_COMPARED = 200
_NAMES = msgspec.json.Decoder(list[str])


class Regular(NamedTuple):
    # As it was last spelled.
    name: str
    games: set[str]


def stored_names(players: bytes) -> list[str]:
    """Read a game's `players` column. A damaged one names nobody."""
    try:
        return _NAMES.decode(players)
    except (msgspec.DecodeError, UnicodeError):
        return []


def roster(store: Store) -> dict[str, Regular]:
    """Return everybody who has played, by `name_key` and in its order: teams' members, but no stand-ins."""
    with store.database.transaction() as sql:
        rows = sql.execute(
            """SELECT id, CAST(players AS BLOB) FROM games WHERE NOT example AND deleted ISNULL
               ORDER BY started DESC"""
        ).fetchall()
    games: defaultdict[str, set[str]] = defaultdict(set)
    for game_id, players in rows:
        for name in stored_names(players):
            games[name].add(game_id)
    found: dict[str, Regular] = {}
    for name, played in games.items():
        for member in filter(is_person, members(name)):
            found.setdefault(name_key(member), Regular(member, set())).games.update(played)
    return dict(sorted(found.items()))


def misspellings(everyone: Mapping[str, Regular], most: int) -> list[tuple[Regular, Regular]]:
    """Return pairs of like names that never sat at one table, the rarer name first."""
    return list(islice(_alike(sorted(everyone.values(), key=lambda player: -len(player.games))), most))


def _alike(players: list[Regular]) -> Iterator[tuple[Regular, Regular]]:
    for place, rare in enumerate(players[:MOST_COMPARED]):
        apart = {plain(other.name): other for other in players[:place] if other.games.isdisjoint(rare.games)}
        for near in get_close_matches(plain(rare.name), apart, 1, cutoff=0.8):
            yield rare, apart[near]
