"""How players and rooms have fared over many plays of one game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assets.words import Phrase, _
from companion.history.plays import Play


@dataclass
class Career:
    name: str
    # Latest first: the points, if they are known, and whether they won. A shared or cooperative win is a win.
    results: list[tuple[int | None, bool]] = field(default_factory=list)

    @property
    def points(self) -> list[int]:
        return [points for points, _won in self.results if points is not None]

    @property
    def wins(self) -> int:
        return [won for _points, won in self.results].count(True)


@dataclass
class Trade:
    """An item's record. Someone who bought it twice in a play is one owner."""

    item: str
    # The game that can name it.
    kind: str
    bought: int = 0
    prices: list[int] = field(default_factory=list)
    owners_points: list[int] = field(default_factory=list)
    owners_wins: int = 0


@dataclass
class Missions:
    """Cooperative plays that have something in common."""

    played: int = 0
    won: int = 0


class Cooperation(NamedTuple):
    by_epidemics: dict[int, Missions]
    by_table_size: dict[int, Missions]
    by_role: dict[str, Missions]


def why_left_out(play: Play, *, with_computer: bool = False) -> Phrase | None:
    """The one place that keeps a play out of the statistics. History marks it with the reason."""
    if not play.counted:
        return _("it was logged as incomplete, or as not to be counted")
    if play.has_original:
        return _("it is a copy of another game here")
    if any(play.computers) and not with_computer:
        return _("it was against the computer")
    return None


def admitted(plays: Iterable[Play], *, with_computer: bool = False) -> list[Play]:
    return [play for play in plays if not why_left_out(play, with_computer=with_computer)]


def careers(plays: Sequence[Play]) -> dict[str, Career]:
    """By `name_key`, so that "ana" and "Ana" are one player. Most wins first."""
    found: dict[str, Career] = {}
    for play in plays:
        for key, seat in play.persons.items():
            if key not in found:
                found[key] = Career(seat.name)
            found[key].results.append((seat.points, bool(play.won) or seat.rank == 1))
    return dict(sorted(found.items(), key=lambda entry: (-entry[1].wins, -len(entry[1].results))))


def meetings(plays: Sequence[Play], key: str) -> dict[str, Counter[int]]:
    """Return how often a player finished ahead (1), level (0) and behind (-1), by each rival's key."""
    found: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for play in plays:
        persons = play.persons
        if key not in persons or not (rank := persons[key].rank):
            continue
        for rival, seat in persons.items():
            # Two losers whose points aren't known didn't finish level.
            if rival != key and seat.rank and (play.standings or not rank == seat.rank > 1):
                found[rival][(rank < seat.rank) - (rank > seat.rank)] += 1
    return dict(found)


def cooperation(plays: Sequence[Play]) -> Cooperation:
    """Numbers in rising order, and roles by how often they played."""
    found = Cooperation({}, {}, {})
    for play in plays:
        if play.won is None:
            continue
        roles = {seat.role for seat in play.seats}
        tables: Iterable[tuple[dict[Any, Missions], Iterable[object]]] = zip(
            found, ([play.epidemics], [len(play.seats)], roles), strict=True
        )
        for table, keys in tables:
            for key in filter(None, keys):
                missions = table.setdefault(key, Missions())
                missions.played += 1
                missions.won += play.won
    by_number = (dict(sorted(table.items())) for table in found[:2])
    by_role = dict(sorted(found.by_role.items(), key=lambda row: (-row[1].played, row[0])))
    return Cooperation(next(by_number), next(by_number), by_role)


def trades(plays: Sequence[Play]) -> list[Trade]:
    """Most often bought first."""
    found: dict[str, Trade] = {}
    for play in plays:
        seats = {player.seat: player for player in play.standings}
        for purchase in play.purchases:
            if purchase.item not in found:
                found[purchase.item] = Trade(purchase.item, play.kind)
            found[purchase.item].bought += 1
            if purchase.price is not None:
                found[purchase.item].prices.append(purchase.price)
        for seat, item in {(purchase.seat, purchase.item) for purchase in play.purchases}:
            if owner := seats.get(seat):
                found[item].owners_points.append(owner.points)
                found[item].owners_wins += owner.rank == 1
    return sorted(found.values(), key=lambda trade: (-trade.bought, trade.item))
