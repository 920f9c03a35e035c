"""Every legal place for a tile or a grey cube, listed without judging each one."""

from collections.abc import Iterator, Mapping
from functools import cache

from assets.quarantine.tileset import LOBBY, SIDES
from companion.games.quarantine import infection
from companion.games.quarantine.floor import Floor, bits
from companion.games.quarantine.grid import Cell, beside, block, reading_order
from companion.games.quarantine.hospital import Hospital
from companion.games.quarantine.placement import Lay, door_layouts
from companion.games.quarantine.position import Board, Position
from scoring.games.quarantine import stations


@cache
def _most_usable_first(layouts: tuple[str, ...], usable: str) -> list[str]:
    return sorted(layouts, key=lambda doors: -sum(side in usable for side in doors))


def _listed(floor: Floor, places: Mapping[str, int]) -> Iterator[tuple[Cell, str]]:
    """Cells in reading order, and at each the layouts that leave the most doors usable first."""
    anywhere = 0
    for cells in places.values():
        anywhere |= cells
    walls = floor.walls() if anywhere else ()
    for bit in bits(anywhere):
        layouts = tuple([doors for doors, cells in places.items() if cells & bit])
        usable = "".join([side for side, cells in zip(SIDES, walls, strict=True) if not cells & bit])
        cell = floor.frame.cell(bit)
        for doors in _most_usable_first(layouts, usable):
            yield cell, doors


def for_tile(board: Board, seat: int, kind: str) -> Iterator[tuple[Cell, str]]:
    hospital = board.hospitals[seat]
    floor, has_helipad = hospital.floor, "helipad" in hospital.working
    grey = floor.frame.mask(hospital.quarantined)
    return _listed(
        floor, {doors: floor.places(doors, grey, has_helipad) for doors in door_layouts(board, kind)}
    )


def _excused(before: Hospital, lifted: Cell, laid: str = "") -> int:
    """The cells that need no chain to the lobby, once a tile is lifted and another is laid."""
    floor = before.floor
    if len(floor.chains) == 1 and "helipad" not in before.working:
        return 0
    others, is_helipad = before.without_rooms(lifted), before.ability(laid) == "helipad"
    if "helipad" in before.working and (is_helipad or "helipad" in others.working):
        return -1
    unchained = floor.tiles & ~floor.chains[0] & ~floor.frame.bit(lifted)
    return unchained if is_helipad or others.kind_with("helipad") else 0


def after_lifting(board: Board, seat: int, lifted: Cell) -> Iterator[tuple[Lay, ...]]:
    """Each way to end a Renovate of this one tile, with one tile laid or none, if there is room aside."""
    hospital = board.hospitals[seat]
    floor, own = hospital.floor, hospital.rooms[lifted].kind
    bit, grey = floor.frame.bit(lifted), floor.frame.mask(hospital.quarantined)
    rest = floor.without(bit)
    if rest.is_sound(_excused(hospital, lifted)):
        yield ()
    for kind in [own] if own == LOBBY else sorted({own, *hospital.aside}):
        excused = _excused(hospital, lifted, kind)
        places = {
            doors: rest.last_places(doors, grey, excused) if rest.tiles else bit
            for doors in door_layouts(board, kind)
        }
        for cell, doors in _listed(rest, places):
            yield (Lay(kind, cell, doors),)


def for_grey(position: Position, seat: int) -> Iterator[tuple[Cell, Cell | None]]:
    """Each tile that a grey cube may land on: alone, and then with each tile that it may spread to."""
    rooms = position.hospitals[seat].rooms
    blocks = [block(corner) for corner in stations(rooms)] if position.grey_supply else []
    exposed = [cell for cell in rooms if not any(infection.immunity_refusals(position, seat, cell, ""))]
    for cell in exposed:
        if not any(infection.target_refusals(position, seat, cell)):
            nearby = {other for cells in blocks if cell in cells for other in cells if other != cell}
            if position.options.spread == "adjacent":
                nearby.intersection_update(beside(cell))
            yield from ((cell, spread) for spread in (None, *reading_order(nearby.intersection(exposed))))
