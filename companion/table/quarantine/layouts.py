"""The ready starting hospitals, fitted to whatever doors the starting rooms have."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from assets.quarantine.layouts import LAYOUTS
from assets.quarantine.tileset import LOBBY, SIDES, STARTING_ROOMS
from assets.words import _
from companion.games.quarantine.grid import Cell, rotations
from companion.games.quarantine.hospital import Hospital, Room
from companion.games.quarantine.placement import Lay
from companion.table.quarantine.view_types import ReadyLayout

# For rooms with so few doors that they can't make a nurses' station.
FORK, FORK_CELLS = _("Fork"), ((0, -1), (1, 0), (-1, 0), (0, -2))


def ready_layouts(doors: Mapping[str, str], lang: str) -> list[ReadyLayout]:
    """`doors` has those of each tile. There are none while a starting room's are unknown."""
    if not all(kind in doors for kind in STARTING_ROOMS):
        return []
    own = tuple((kind, doors[kind]) for kind in STARTING_ROOMS)
    found = []
    for name, lays in LAYOUTS:
        # Where it can, the screen shows a layout just as the kit prints it.
        if all(turned in rotations(doors[kind]) for kind, _cell, turned in lays):
            found.append((name, tuple(Lay(*lay) for lay in lays)))
        elif fitted := _fitted(own, tuple(cell for _kind, cell, _doors in lays)):
            found.append((name, fitted))
    if not found and (fitted := _fitted(own, FORK_CELLS)):
        found.append((FORK, fitted))
    return [ReadyLayout(name.say(lang), lay) for name, lay in found]


@lru_cache(maxsize=32)
def _fitted(rooms: tuple[tuple[str, str], ...], cells: tuple[Cell, ...]) -> tuple[Lay, ...]:
    """The way to lay these rooms on these cells that wastes the fewest doors. There may be none."""
    lobby = Hospital({(0, 0): Room(LOBBY, SIDES)})
    best = max(_built(lobby, dict(rooms), cells), key=_usable_doors, default=lobby)
    return tuple(Lay(best.rooms[at].kind, at, best.rooms[at].doors) for at in cells if at in best.rooms)


def _built(hospital: Hospital, rooms: Mapping[str, str], cells: Sequence[Cell]) -> Iterator[Hospital]:
    if not cells:
        yield hospital
        return
    # Rooms with the same doors can take each other's place, so one of them is enough.
    for kind in {min(rotations(doors)): kind for kind, doors in reversed([*rooms.items()])}.values():
        others = {other: doors for other, doors in rooms.items() if other != kind}
        for doors in rotations(rooms[kind]):
            if hospital.connected(cells[0], doors):
                yield from _built(hospital.with_room(cells[0], Room(kind, doors)), others, cells[1:])


def _usable_doors(hospital: Hospital) -> int:
    return sum(hospital.usable_doors(cell, room.doors) for cell, room in hospital.rooms.items())
