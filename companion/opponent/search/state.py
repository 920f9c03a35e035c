"""A compact position, for one player's turn. It can be hashed, and holds nothing of the bag."""

from collections.abc import Iterable, Sequence

import msgspec

from companion.games.quarantine.cubes import ALL_CUBES, Cube
from companion.games.quarantine.floor import Frame
from companion.games.quarantine.position import Position, Stack, Turn
from companion.opponent.search.hospital import Lying, Site

# A count for each kind of cube, grey last.
Counts = tuple[int, ...]
INDEX = {cube: index for index, cube in enumerate(ALL_CUBES)}


def changed(counts: Counts, cubes: Iterable[Cube], by: int = 1) -> Counts:
    more = list(counts)
    for cube in cubes:
        more[INDEX[cube]] += by
    return tuple(more)


class Holding(msgspec.Struct, frozen=True, cache_hash=True):
    """All that one player has."""

    site: Site
    line: tuple[Cube, ...]
    lying: Lying
    cubes: Counts
    markers: int


class Market(msgspec.Struct, frozen=True, cache_hash=True):
    # The stacks that have a tile left.
    stacks: tuple[tuple[str, Stack], ...]

    def with_stack(self, kind: str, stack: Stack) -> "Market":
        stacks = ((other, stack if other == kind else old) for other, old in self.stacks)
        return Market(tuple(each for each in stacks if each[1].tiles))


class State(msgspec.Struct, frozen=True):
    holdings: tuple[Holding, ...]
    market: Market
    box: Counts
    markers: int
    # Its `contracted` and `acquired` are sorted, so that the order of two moves makes no difference.
    turn: Turn

    def with_holding(self, seat: int, holding: Holding) -> "State":
        holdings = (*self.holdings[:seat], holding, *self.holdings[seat + 1 :])
        return State(holdings, self.market, self.box, self.markers, self.turn)


def compact(position: Position, frames: Sequence[Frame] = ()) -> State:
    holdings = []
    for seat, (player, hospital) in enumerate(zip(position.players, position.hospitals, strict=True)):
        site = Site.of(hospital, frames[seat] if frames else None)
        bit = site.floor.frame.bit
        lying = sorted((bit(cell), cube) for cell, cubes in player.patients.items() for cube in cubes)
        cubes = tuple(player.cubes[cube] for cube in INDEX)
        holdings.append(Holding(site, player.line, tuple(lying), cubes, player.markers))
    turn = position.turn
    return State(
        tuple(holdings),
        Market(tuple((kind, stack) for kind, stack in position.market.items() if stack.tiles)),
        tuple(position.box[cube] for cube in INDEX),
        position.markers,
        msgspec.structs.replace(
            turn, draws=0, contracted=tuple(sorted(turn.contracted)), acquired=tuple(sorted(turn.acquired))
        ),
    )
