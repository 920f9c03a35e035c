"""How likely the other players are to buy a room under contract, before its holder can collect it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations_with_replacement

from companion.games.quarantine.cubes import GREY, PATIENTS, Cube
from companion.games.quarantine.market import LOWEST_PRICE
from companion.opponent.evaluation.weights import Measures, total
from companion.opponent.search.node import INDEX, CompactPlayer, Counts

Price = tuple[Cube, ...]
HIGHEST_PRICE = 4
# So far back in a line, a patient can still be cured within a turn.
WITHIN_REACH = 5
# What a buyer gains by an ordinary room, in points.
USUAL_GAIN = 1.5


def _sources(rival: CompactPlayer, colour: Cube | None) -> list[str]:
    """Where the cubes of a colour, or of any, could come from within a turn, the easiest first."""
    hospital = rival.hospital
    ready = len(hospital.admitted(rival.line, rival.lying))
    found = [
        *(("in-quarantine" if bit & hospital.grey else "in-a-bed", cube) for bit, cube in rival.lying),
        *(("ready" if n < ready else "in-line", cube) for n, cube in enumerate(rival.line[:WITHIN_REACH])),
    ]
    return [source for source, cube in found if colour in (cube, None)]


def obstacles(rival: CompactPlayer, price: Price) -> Measures:
    """What stands between a rival and a price: each cube that they lack, by where it would come from."""
    hospital, missing = rival.hospital, list[list[str]]()
    is_any = "purchasing" in hospital.working
    for colour in [None] if is_any else dict.fromkeys(price):
        wanted = (
            price.count(colour) - rival.cubes[INDEX[colour]] if colour else len(price) - sum(rival.cubes[:-1])
        )
        if wanted <= 0:
            continue
        unseen = "in-the-bag" if len(rival.line) < 3 or "emergency" in hospital.working else "out-of-reach"
        for n, source in enumerate([*_sources(rival, colour), *[unseen] * wanted][:wanted]):
            if "gift-shop" in hospital.tiles_with and source != "in-a-bed":
                missing.append(["in-the-box"])
            elif colour and colour not in hospital.working:
                missing.append([source, "colour-closed"])
            elif colour and n >= hospital.capacity[INDEX[colour]]:
                missing.append([source, "bed-used-twice"])
            else:
                missing.append([source])
    pairs = rival.cubes[INDEX[GREY]] // 2 if "lab" in hospital.tiles_with else 0
    names = [name for cube in sorted(missing, key=len, reverse=True)[pairs:] for name in cube]
    return [
        ("anybody", 1),
        ("has-the-cubes", not names),
        ("markers", min(rival.markers, 2)),
        *((name, 1) for name in names),
    ]


def chance(keenness: float) -> float:
    """An S-curve from 0 to 1, made of no function that machines round differently."""
    half = keenness / 4
    half = half * (1 + abs(half)) / (1 + abs(half) + half * half)
    return (1 + half) / 2


def at_least(chances: Iterable[float]) -> tuple[float, float]:
    """The chance that one or more of these happen, and that two or more do."""
    none, one = 1.0, 0.0
    for each in chances:
        none, one = none * (1 - each), one * (1 - each) + none * each
    return 1 - none, 1 - none - one


class Rivals:
    def __init__(self, players: Sequence[CompactPlayer], keenness: Mapping[str, float]) -> None:
        self._players, self._keenness = players, keenness
        self._ease: dict[Price, list[float]] = {}
        self._safest: dict[Counts, list[Price]] = {}

    def chances(self, price: Price, gains: Sequence[float]) -> list[float]:
        """For each rival, given the points that they would gain by the room."""
        if price not in self._ease:
            self._ease[price] = [total(obstacles(rival, price), self._keenness) for rival in self._players]
        pull = self._keenness["gain"]
        return [chance(ease + pull * gain) for ease, gain in zip(self._ease[price], gains, strict=True)]

    def risk(self, price: Price) -> float:
        """The chance that somebody pays this price for an ordinary room."""
        return at_least(self.chances(price, [USUAL_GAIN] * len(self._players)))[0]

    def safest_prices(self, cubes: Counts) -> list[Price]:
        """The safest two-cube price that these cubes can make, and any higher one that is much safer."""
        cubes = tuple([min(count, HIGHEST_PRICE) for count in cubes[: len(PATIENTS)]])
        if cubes not in self._safest:
            found: list[Price] = []
            held = [colour for colour in PATIENTS if cubes[INDEX[colour]]]
            for count in range(LOWEST_PRICE, min(HIGHEST_PRICE, sum(cubes)) + 1):
                prices = combinations_with_replacement(held, count)
                affordable = (each for each in prices if all(each.count(c) <= cubes[INDEX[c]] for c in each))
                price = min(affordable, key=self.risk)
                if not found or self.risk(price) < self.risk(found[-1]) - 0.2:
                    found.append(price)
                if self.risk(price) < 0.2:
                    break
            self._safest[cubes] = found
        return self._safest[cubes]
