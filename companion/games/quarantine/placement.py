"""Where a tile may be laid."""

from collections.abc import Collection, Iterator
from typing import Annotated

import msgspec

from assets.quarantine.tileset import ANY_DOORS, in_order
from assets.words import _
from companion.games.game import Refusal, malformed
from companion.games.quarantine.grid import Cell, beside, opens_to_street, rotations
from companion.games.quarantine.hospital import Hospital, Room
from companion.games.quarantine.position import Board

MOST_ASIDE = 2
FARTHEST = 9_999

Coordinate = Annotated[int, msgspec.Meta(ge=-FARTHEST, le=FARTHEST)]
At = tuple[Coordinate, Coordinate]
# No doors at all is well formed, and refused by the rule.
Doors = Annotated[str, msgspec.Meta(max_length=4, pattern=r"^(?!.*(.).*\1)[NESW]*\Z")]


class Lay(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tile: str
    at: At
    doors: Doors


def door_layouts(board: Board, kind: str) -> tuple[str, ...]:
    return ANY_DOORS if board.options.doors == "any" else rotations(board.tiles[kind].doors)


def laid(hospital: Hospital, kind: str, cell: Cell | None, doors: str | None) -> Hospital:
    """With a tile from the hand laid or, with no cell, set aside."""
    if cell is None:
        return hospital.with_aside(kind)
    return hospital.with_room(cell, Room(kind, in_order(doors or "")))


def doorless_refusals(cell: Cell | None, doors: str | None) -> Iterator[Refusal]:
    if cell is not None and doors is None:
        yield malformed(_("A tile that is laid needs its doors."))


def placement_refusals(
    board: Board, hospital: Hospital, kind: str, cell: Cell | None, doors: str | None
) -> Iterator[Refusal]:
    """The rules against laying a tile or, with no cell, setting it aside."""
    if cell is None:
        yield from aside_refusals(len(hospital.aside) + 1)
    elif doors is not None:
        yield from cell_refusals(board, hospital, kind, cell)
        yield from layout_refusals(board, kind, doors)
        yield from connection_refusals(board, hospital, kind, cell, doors)


def cell_refusals(board: Board, hospital: Hospital, kind: str, cell: Cell) -> Iterator[Refusal]:
    """The rules that no rotation can satisfy."""
    yield from taken_refusals(board, hospital, cell)
    if not any(other in hospital.rooms for other in beside(cell)):
        yield cut_off(board, kind)
    yield from entrance_refusals({*hospital.rooms, cell}, hospital.lobby)


def connection_refusals(
    board: Board, hospital: Hospital, kind: str, cell: Cell, doors: str
) -> Iterator[Refusal]:
    connected = hospital.connected(cell, doors)
    if "helipad" not in hospital.working and hospital.chained.isdisjoint(connected):
        yield no_chain(board, kind)
    yield from quarantine_door_refusals(board, hospital, kind, connected)


def taken_refusals(board: Board, hospital: Hospital, cell: Cell) -> Iterator[Refusal]:
    if room := hospital.rooms.get(cell):
        why = _("{tile} already lies there.", tile=board.tile_name(room.kind))
        yield Refusal("cell-taken", why, impossible=True)


def layout_refusals(board: Board, kind: str, doors: str) -> Iterator[Refusal]:
    if not doors:
        yield Refusal("wrong-doors", _("A tile has at least one door."), impossible=True)
    elif in_order(doors) not in door_layouts(board, kind):
        why = _("{tile} doesn't have those doors, however it is turned.", tile=board.tile_name(kind))
        yield Refusal("wrong-doors", why)


def entrance_refusals(cells: Collection[Cell], lobby: Cell) -> Iterator[Refusal]:
    if not opens_to_street(cells, lobby):
        yield Refusal("entrance", _("That would wall in your lobby: one side must stay open to the street."))


def quarantine_door_refusals(
    board: Board, hospital: Hospital, kind: str, connected: list[Cell]
) -> Iterator[Refusal]:
    if connected and all(hospital.rooms[cell].quarantined for cell in connected):
        why = _(
            "{tile} would open only into quarantine: {others}.",
            tile=board.tile_name(kind),
            others=[board.tile_name(hospital.rooms[cell].kind) for cell in connected],
        )
        yield Refusal("quarantine-door", why)


def aside_refusals(count: int) -> Iterator[Refusal]:
    if count > MOST_ASIDE:
        yield Refusal("aside-full", _("No more than two tiles may be set aside."))


def cut_off(board: Board, kind: str) -> Refusal:
    why = _("{tile} would be cut off: a hospital stays in one piece.", tile=board.tile_name(kind))
    return Refusal("one-group", why)


def no_chain(board: Board, kind: str) -> Refusal:
    why = _("{tile} would have no path of doors to the lobby.", tile=board.tile_name(kind))
    return Refusal("path-to-lobby", why)


def not_yours(board: Board, kind: str) -> Refusal:
    if kind not in board.tiles:
        return unknown_tile("not-yours")
    why = _("{tile} isn't among the tiles waiting to be laid.", tile=board.tile_name(kind))
    return Refusal("not-yours", why, impossible=True)


def unknown_tile(rule: str) -> Refusal:
    return Refusal(rule, _("The game has no such tile."), impossible=True)


def vacancy_refusals(hospital: Hospital, cell: Cell, rule: str = "no-tile") -> Iterator[Refusal]:
    if cell not in hospital.rooms:
        yield Refusal(rule, _("There is no tile there."), impossible=True)


def spare_refusals(board: Board, hospital: Hospital, lay: Lay) -> Iterator[Refusal]:
    """The rules against laying a starting room or a set-aside tile."""
    if lay.tile not in hospital.aside + hospital.unlaid:
        yield not_yours(board, lay.tile)
    yield from placement_refusals(board, hospital, lay.tile, lay.at, lay.doors)


def spare_laid(hospital: Hospital, lay: Lay) -> Hospital:
    return laid(hospital.without_spare(lay.tile), lay.tile, lay.at, lay.doors)
