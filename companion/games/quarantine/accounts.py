"""Keeping every component accounted for when the table and the rules disagree."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from assets.quarantine.components import COPIES, MARKERS
from assets.quarantine.tileset import LOBBY, STARTING_ROOMS
from companion.games.quarantine.cubes import ALL_CUBES, GREY, Cube, Heap, lacking, plus
from companion.games.quarantine.position import Board, Loan, Pool, Position

# Where a difference is taken from, in order. A surplus goes to the first that takes its kind.
BAG_FIRST: tuple[Pool, ...] = ("bag", "grey-supply", "box")
BAG_LAST: tuple[Pool, ...] = ("grey-supply", "box", "bag")


def in_pool(position: Position, pool: Pool, cube: Cube) -> int:
    if pool == "grey-supply":
        return position.grey_supply if cube == GREY else 0
    return (position.bag if pool == "bag" else position.box)[cube]


def with_pool(position: Position, pool: Pool, cube: Cube, count: int) -> Position:
    if pool == "bag":
        return replace(position, bag={**position.bag, cube: count})
    if pool == "box":
        return replace(position, box={**position.box, cube: count})
    return replace(position, grey_supply=count)


def can_spare(position: Position, cubes: Sequence[Cube]) -> bool:
    """Whether the bag, the box and the grey supply have these cubes between them."""
    spare = {cube: sum(in_pool(position, pool, cube) for pool in BAG_LAST) for cube in ALL_CUBES}
    return not lacking(spare, cubes)


def census(position: Position) -> Heap:
    cubes = [cube for stack in position.market.values() for cube in stack.price]
    for player, hospital in zip(position.players, position.hospitals, strict=True):
        cubes += [*player.line, *[GREY] * len(hospital.quarantined)]
        cubes += [cube for patients in player.patients.values() for cube in patients]
    heaps = [position.bag, position.box, *(player.cubes for player in position.players)]
    counted = {cube: sum(heap[cube] for heap in heaps) for cube in ALL_CUBES}
    return plus(counted, cubes + [GREY] * position.grey_supply)


def balanced(position: Position, pools: Sequence[Pool] = BAG_LAST, givers: Sequence[Pool] = ()) -> Position:
    """With cubes taken from the pools, or given to them, until there are 128 again or the pools run dry.

    `givers` is the order in which they are taken from, where that is another.
    """
    for cube, counted in census(position).items():
        excess = counted - ALL_CUBES[cube]
        for pool in givers if givers and excess > 0 else pools:
            if excess and (cube == GREY or pool != "grey-supply"):
                held = in_pool(position, pool, cube)
                position = with_pool(position, pool, cube, held - min(held, excess))
                excess -= min(held, excess)
    return position


def netted(position: Position, pools: Sequence[Pool], givers: Sequence[Pool] = ()) -> Position:
    """Like `balanced`, but the pools first get back what the corrections just before took, and the reverse.

    So a cube that is moved on the table in two steps, in either order, leaves the pools as they were.
    """
    before, owed = position, {(loan.pool, loan.cube): loan.count for loan in position.turn.loans}
    for (pool, cube), count in owed.items():
        held, short = in_pool(position, pool, cube), ALL_CUBES[cube] - census(position)[cube]
        back = min(count, max(short, 0)) if count > 0 else -min(-count, max(-short, 0), held)
        position = with_pool(position, pool, cube, held + back)
    position = balanced(position, pools, givers)
    loans = (
        Loan(
            pool,
            cube,
            owed.get((pool, cube), 0) + in_pool(before, pool, cube) - in_pool(position, pool, cube),
        )
        for pool in BAG_FIRST
        for cube in ALL_CUBES
    )
    return position.with_turn(loans=tuple(loan for loan in loans if loan.count))


def miscounts(board: Board) -> Iterator[str]:
    owned = [kind for hospital in board.hospitals for kind in hospital.owned]
    for kind, stack in board.market.items():
        if min(stack.tiles, stack.unused) < 0 or stack.tiles + stack.unused + owned.count(kind) != COPIES:
            yield f"copies of {kind}"
    for seat, hospital in enumerate(board.hospitals):
        own = [kind for kind in (*hospital.owned, *hospital.unlaid) if kind not in board.market]
        if sorted(own) != sorted((LOBBY, *STARTING_ROOMS)):
            yield f"starting tiles of seat {seat}"
    if any(not 0 <= count <= ALL_CUBES[cube] for cube, count in board.bag.items()):
        yield "cubes in the bag"
    if isinstance(board, Position):
        yield from _play_miscounts(board)


def _play_miscounts(position: Position) -> Iterator[str]:
    if census(position) != ALL_CUBES:
        yield f"cubes: {census(position)}"
    markers = [position.markers, *(player.markers for player in position.players)]
    if sum(markers) != MARKERS or min(markers) < 0:
        yield f"markers: {markers}"
    heaps = [position.box, *(player.cubes for player in position.players)]
    if min(position.grey_supply, *(count for heap in heaps for count in heap.values())) < 0:
        yield "a heap below zero"
    for player, hospital in zip(position.players, position.hospitals, strict=True):
        if player.patients.keys() - hospital.rooms.keys():
            yield "patients on no tile"
