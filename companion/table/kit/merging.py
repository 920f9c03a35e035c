"""Saving a draft into a set that another device may have changed since the draft was opened."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import NamedTuple

import msgspec

from assets.quarantine.tileset import Tile, TileSet, tile_set
from companion.table.kit.sets import fingerprint

# The set as the draft began: a fingerprint of each value of each tile, so that no picture is kept twice.
Base = dict[str, dict[str, str]]


class Merged(NamedTuple):
    changes: dict[str, Tile]
    # The draft's rooms whose ids the other device had used, with their new ones.
    moved: dict[str, str]
    # Where both changed one thing. The draft's value stands.
    clashes: list[str]


def base_of(changes: TileSet) -> Base:
    return {kind: _marks(tile) for kind, tile in changes.items()}


def free_id(used: Collection[str]) -> str:
    return next(kind for n in count(1) if (kind := f"room-{n}") not in used)


def merged(base: Base, mine: TileSet, theirs: TileSet) -> Merged:
    """Each side's changes since `base`. A room that one side changed and the other removed stays."""
    result, standard = Merged({}, {}, []), tile_set()
    for kind in dict.fromkeys([*theirs, *mine]):
        before, my, their = base.get(kind), mine.get(kind), theirs.get(kind)
        tile: Tile | None
        if my == their or (my and _marks(my)) == before:
            tile = their
        elif (their and _marks(their)) == before:
            tile = my
        elif kind in standard:
            tile = _joined(kind, before or {}, my or Tile(), their or Tile(), result.clashes)
        elif not (my and their):
            tile = my or their
        elif (
            before is None
            or len({before.get("name"), _marks(my).get("name"), _marks(their).get("name")}) == 3
        ):
            # Two rooms have come to share an id. A save that is sent again finds its room there already.
            tile = their
            twins = (other for other in theirs if theirs[other] == my and other not in mine)
            result.moved[kind] = next(twins, None) or free_id([*base, *mine, *theirs, *result.moved.values()])
        else:
            tile = _joined(kind, before, my, their, result.clashes)
        if tile and tile != Tile():
            result.changes[kind] = tile
    result.changes.update({new: mine[kind] for kind, new in result.moved.items()})
    return result


def _joined(kind: str, before: Mapping[str, str], my: Tile, their: Tile, clashes: list[str]) -> Tile:
    mine, theirs = _marks(my), _marks(their)
    changed = [field for field in Tile.__struct_fields__ if mine.get(field) != before.get(field)]
    if any(theirs.get(field) not in (before.get(field), mine.get(field)) for field in changed):
        clashes.append(kind)
    return msgspec.structs.replace(their, **{field: getattr(my, field) for field in changed})


def _marks(tile: Tile) -> dict[str, str]:
    return {field: fingerprint(value) for field, value in msgspec.structs.asdict(tile).items() if value}
