"""How likely the other players are to pay a price before the holder can collect."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from companion.games.quarantine.cubes import GREY, PATIENTS, Cube
from companion.games.quarantine.market import LOWEST_PRICE
from companion.opponent.search.node import INDEX, CompactPlayer, Counts

Price = tuple[Cube, ...]
HIGHEST_PRICE = 4
# The chance of a purchase by a player who has the cubes, and what each missing cube leaves of it.
KEEN, IN_A_BED, IN_LINE, UNSEEN = 0.85, 0.8, 0.55, 0.2
# The patients at the front of a line who can be cured within a turn.
WITHIN_REACH = 3


def chance_to_pay(rival: CompactPlayer, price: Price) -> float:
    working = rival.hospital.working
    lying = [patient for bit, patient in rival.lying if not bit & rival.hospital.grey]
    waiting = list(rival.line[:WITHIN_REACH])
    if "purchasing" in working:
        short = max(0, len(price) - sum(rival.cubes[: len(PATIENTS)]))
        odds = [*[IN_A_BED] * len(lying), *[IN_LINE] * len(waiting), *[UNSEEN] * short][:short]
    else:
        odds = []
        for colour in dict.fromkeys(price):
            sources = [*[IN_A_BED] * lying.count(colour), *[IN_LINE] * waiting.count(colour)]
            short = max(0, price.count(colour) - rival.cubes[INDEX[colour]])
            odds += [*sources, *[UNSEEN] * short][:short]
    pairs = rival.cubes[INDEX[GREY]] // 2 if "lab" in working else 0
    chance = KEEN
    for each in sorted(odds)[pairs:]:
        chance *= max(each, IN_A_BED) if "gift-shop" in working else each
    return chance


class Rivals:
    def __init__(self, players: Sequence[CompactPlayer]) -> None:
        self._players = players
        self._sales: dict[Price, tuple[float, float]] = {}
        self._safest: dict[Counts, list[Price]] = {}

    def sales(self, price: Price) -> tuple[float, float]:
        """The chance that somebody pays it, and that two do."""
        if price not in self._sales:
            none, one = 1.0, 0.0
            for rival in self._players:
                chance = chance_to_pay(rival, price)
                none, one = none * (1 - chance), one * (1 - chance) + none * chance
            self._sales[price] = 1 - none, 1 - none - one
        return self._sales[price]

    def safest_prices(self, cubes: Counts) -> list[Price]:
        """The safest two-cube price that these cubes can make, and any higher one that is much safer."""
        cubes = tuple(min(count, HIGHEST_PRICE) for count in cubes[: len(PATIENTS)])
        if cubes not in self._safest:
            found: list[Price] = []
            held = [colour for colour in PATIENTS if cubes[INDEX[colour]]]
            for count in range(LOWEST_PRICE, min(HIGHEST_PRICE, sum(cubes)) + 1):
                prices = combinations_with_replacement(held, count)
                affordable = (
                    price
                    for price in prices
                    if all(price.count(cube) <= cubes[INDEX[cube]] for cube in price)
                )
                price = min(affordable, key=lambda price: self.sales(price)[0])
                if not found or self.sales(price)[0] < self.sales(found[-1])[0] - 0.2:
                    found.append(price)
                if self.sales(price)[0] < 0.2:
                    break
            self._safest[cubes] = found
        return self._safest[cubes]
