"""One play logged in two places, such as here and BG Stats, has two ids. Its day and scores give it away."""

from collections import Counter
from collections.abc import Hashable, Sequence
from datetime import date
from itertools import islice

import msgspec

from assets.names import name_key
from companion.games.registry import family_of
from companion.games.reported import Total, Totals
from companion.history.plays import finished_plays
from companion.storage.dates import local, stamp
from companion.storage.prepared import Prepared
from companion.storage.store import Store
from companion.storage.summary import seats_of
from scoring.standings import Standing


class Lookalikes:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._ids: dict[Hashable, list[str]] | None = None
        self._planned = 0
        self._claimed: set[tuple[str, str]] = set()

    def claim(self, game: Prepared, source: str, planned: dict[str, Prepared]) -> str | None:
        """The same play from another source. Within a source, two that look alike are two plays."""
        if self._ids is None:
            self._ids = {}
            for play in finished_plays(self._store):
                looks = _looks(play.kind, play.ended and play.ended.date(), play.seats, play.won)
                self._ids.setdefault(looks, []).append(play.id)
        for game_id in islice(reversed(planned), len(planned) - self._planned):
            self._ids.setdefault(_planned_looks(planned[game_id]), []).append(game_id)
        self._planned = len(planned)
        for game_id in self._ids.get(_planned_looks(game), ()) if game.players else ():
            if not game_id.startswith(f"{source}-") and (source, game_id) not in self._claimed:
                self._claimed.add((source, game_id))
                return game_id
        return None


def _planned_looks(game: Prepared) -> Hashable:
    if not game.end:
        return None
    ranked = msgspec.json.decode(game.end.standings or b"[]", type=list[Standing])
    totals = msgspec.json.decode(game.end.totals or b"null", type=Totals | None)
    ended = game.record.finished or game.record.started
    day = ended and local(stamp(ended)).date()
    return _looks(game.record.game, day, seats_of(game.players, ranked, totals), game.end.won)


def _looks(kind: str, day: date | None, seats: Sequence[Total], won: bool | None) -> Hashable:
    results = Counter(
        (name_key(seat.name), seat.points, seat.points is None and seat.rank == 1) for seat in seats
    )
    return family_of(kind), day, frozenset(results.items()), won
