"""Which plays History shows: a period, a place, a number of players, and who played."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from assets.names import name_key
from companion.games.names import members
from companion.history.evenings import evening_of

_key = lru_cache(maxsize=4096)(name_key)


class Filters(NamedTuple):
    # The first and the last evening. A play with no date is in no period.
    since: date | None = None
    until: date | None = None
    place: str = ""
    players: int | None = None
    # All of them sat at the table, alone or in a team.
    who: tuple[str, ...] = ()

    def admit(self, ended: datetime | None, place: str, names: Sequence[str]) -> bool:
        """Say whether they pick a play. Places and names match in any case."""
        if (self.since or self.until) and not (
            ended and (self.since or date.min) <= evening_of(ended) <= (self.until or date.max)
        ):
            return False
        return (
            (not self.place or _key(place) == _key(self.place))
            and self.players in (None, len(names))
            and all(any(_key(wanted) in _people(name) for name in names) for wanted in self.who)
        )


NO_FILTERS = Filters()


def read_filters(address: Mapping[str, str]) -> Filters:
    """Read an address's query, as `static/history/filters.js` writes it. Nonsense is passed over."""
    players = address.get("players", "")
    return Filters(
        _day(address.get("since", "")),
        _day(address.get("until", "")),
        address.get("place", "").strip(),
        (int(players) or None) if players.isascii() and players.isdigit() and len(players) < 3 else None,
        # A name may hold a comma, but no line break.
        tuple(name for name in address.get("who", "").split("\n") if name.strip()),
    )


@lru_cache(maxsize=4096)
def _people(name: str) -> tuple[str, ...]:
    return tuple(map(name_key, members(name)))


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
