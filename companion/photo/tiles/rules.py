"""What the rules say of a hospital settles a close call, but never outweighs what can be seen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assets.quarantine.components import COPIES
from assets.quarantine.tileset import EXTRA_ROOMS, LOBBY, SIDES, STARTING_ROOMS, TileSet
from companion.games.quarantine.grid import Cell, frontier
from companion.games.quarantine.hospital import Hospital, Room

# By how much a tile's next reading must be worse, for the reader to be sure.
CLEAR = 9.0
# What each thing that the rules forbid counts as, and the most that they may add to a choice.
ODDITY, MOST_SAY = 4.0, 6.0


class Choice(NamedTuple):
    room: Room
    misfit: float


def oddities(rooms: Mapping[Cell, Room], tiles: TileSet) -> int:
    counts = Counter(room.kind for room in rooms.values())
    spare = sum(max(0, count - (COPIES if kind in EXTRA_ROOMS else 1)) for kind, count in counts.items())
    missing = sum(kind not in counts for kind in (LOBBY, *STARTING_ROOMS))
    return spare + missing + bool(counts[LOBBY] and _pathless(rooms, tiles))


def missing_links(rooms: Mapping[Cell, Room], tiles: TileSet) -> list[Cell]:
    """The empty cells on which a tile would give others the path of doors that they lack."""
    if not (pathless := _pathless(rooms, tiles)):
        return []
    hospital = Hospital(rooms)
    doors = {cell: set(hospital.connected(cell, SIDES)) for cell in frontier(rooms)}
    return [cell for cell, opening in doors.items() if opening & pathless and opening - pathless]


def _pathless(rooms: Mapping[Cell, Room], tiles: TileSet) -> set[Cell]:
    """The tiles that have no path of doors to the lobby, unless a Helipad excuses that."""
    has_helipad = any((tiles[room.kind].like or room.kind) == "helipad" for room in rooms.values())
    return set() if has_helipad else rooms.keys() - Hospital(rooms).chained


def settled(choices: Mapping[Cell, Sequence[Choice]], tiles: TileSet) -> dict[Cell, tuple[int, bool]]:
    """For each cell, which of its choices to take, and whether that is clear. The best fit comes first."""
    taken = dict.fromkeys(choices, 0)

    def costs(cell: Cell) -> list[float]:
        rooms = {at: choices[at][index].room for at, index in taken.items()}
        close = [choice for choice in choices[cell] if choice.misfit < CLEAR + MOST_SAY]
        odd = [ODDITY * oddities(rooms | {cell: choice.room}, tiles) for choice in close]
        return [choice.misfit + min(n - min(odd), MOST_SAY) for choice, n in zip(close, odd, strict=True)]

    # The closest calls give way first.
    for cell in 2 * sorted(choices, key=lambda cell: choices[cell][1].misfit):
        found = costs(cell)
        taken[cell] = found.index(min(found))
    verdicts = {}
    for cell, index in taken.items():
        found = costs(cell)
        own = found.pop(index)
        verdicts[cell] = index, index == 0 and all(other - own >= CLEAR for other in found)
    return verdicts
