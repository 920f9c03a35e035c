"""For people who design rooms: how each room and each seat fared in simulated games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from assets.quarantine.tileset import EXTRA_ROOMS, TileSet, special_rooms
from companion.games.game import Purchase
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import Buy, Collect
from companion.games.quarantine.simulation import Simulated
from companion.opponent.intervals import average, share
from scoring.standings import standings


class RoomReport:
    def __init__(self, players: Sequence[str], tiles: TileSet) -> None:
        self._players, self._kinds = players, (*special_rooms(tiles), *EXTRA_ROOMS)
        self._offered, self._owners, self._winners = Counter[str](), Counter[str](), Counter[str]()
        # One figure for each game in which the room was bought, because a game's copies go together.
        self._prices: dict[str, list[float]] = defaultdict(list)
        self._margins: dict[str, list[float]] = defaultdict(list)
        self._points: list[list[float]] = [[] for _player in players]
        self._wins = [0] * len(players)

    def add(self, game: Simulated) -> None:
        ranked = {each.seat: each for each in standings(QUARANTINE.scorer, QUARANTINE.tallies(game.end))}
        for seat, player in ranked.items():
            self._points[seat].append(player.points)
            self._wins[seat] += player.rank == 1
        position, sales = QUARANTINE.start(game.setup), defaultdict[str, list[Purchase]](list)
        self._offered.update(list(position.market))
        for move in game.moves:
            # By the move's tile, since a purchase knows a set's own room only by its name.
            if isinstance(move, Buy | Collect):
                sales[move.tile] += QUARANTINE.purchases(position, move)
            position = QUARANTINE.apply(position, move)
        table = fmean(player.points for player in ranked.values())
        for kind, purchases in sales.items():
            owners = [ranked[seat] for seat in {purchase.seat for purchase in purchases}]
            self._prices[kind].append(fmean(purchase.price or 0 for purchase in purchases))
            self._margins[kind].append(fmean(owner.points for owner in owners) - table)
            self._owners[kind] += len(owners)
            self._winners[kind] += sum(owner.rank == 1 for owner in owners)

    def seat_lines(self) -> Iterator[str]:
        yield f"{'Seat':6}{'Player':9}{'Wins':>15}{'Points':>13}"
        for seat, (player, points) in enumerate(zip(self._players, self._points, strict=True)):
            yield f"{seat:<6}{player:9}{share(self._wins[seat], len(points)):>15}{average(points):>13}"

    def room_lines(self) -> Iterator[str]:
        width = max(map(len, self._kinds))

        def row(kind: str, games: object, bought: str, price: str, wins: str, margin: str) -> str:
            return f"{kind:{width}}{games:>8}{bought:>15}{price:>11}{wins:>15}{margin:>16}"

        yield row("Room", "Offered", "Bought", "Price", "Owners' wins", "Owners' margin")
        for kind in self._kinds:
            offered, prices = self._offered[kind], self._prices[kind]
            wins, margin = share(self._winners[kind], self._owners[kind]), average(self._margins[kind], "+")
            yield row(kind, offered, share(len(prices), offered), average(prices), wins, margin)
        yield ""
        yield "Bought: in how many of the games that offered it. Margin: points above the table's mean."
