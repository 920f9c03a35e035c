"""How players and rooms have fared over many plays of one game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations

from companion.storage.history import Play


@dataclass
class Career:
    name: str
    # Latest first: the points, and whether they won. A shared win is a win.
    results: list[tuple[int, bool]] = field(default_factory=list)
    # By rival's key: how often this player finished ahead (1), level (0) and behind (-1).
    meetings: dict[str, Counter[int]] = field(default_factory=dict)

    @property
    def points(self) -> list[int]:
        return [points for points, _won in self.results]

    @property
    def wins(self) -> int:
        return sum(won for _points, won in self.results)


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


def careers(plays: Sequence[Play]) -> dict[str, Career]:
    """By name in lower case, so that "ana" and "Ana" are one player. Most wins first."""
    found: dict[str, Career] = {}
    for play in plays:
        keyed = [(player.name.casefold(), player) for player in play.standings]
        for key, player in keyed:
            if key not in found:
                found[key] = Career(player.name)
            found[key].results.append((player.points, player.rank == 1))
        for (key, player), (rival_key, rival) in permutations(keyed, 2):
            meetings = found[key].meetings
            if rival_key not in meetings:
                meetings[rival_key] = Counter()
            meetings[rival_key][(player.rank < rival.rank) - (player.rank > rival.rank)] += 1
    return dict(sorted(found.items(), key=lambda entry: (-entry[1].wins, -len(entry[1].results))))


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
