"""Lifting tiles and laying them again. Only the end result is judged."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from assets.quarantine.tileset import LOBBY, in_order
from assets.words import _
from companion.games.game import Refusal
from companion.games.quarantine import placement
from companion.games.quarantine.grid import Cell, beside, reach
from companion.games.quarantine.hospital import Hospital, Room
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.position import Board, Position


def most_lifts(hospital: Hospital) -> int:
    return 4 if "maintenance" in hospital.working else 2


def destinations(hospital: Hospital, lift: Sequence[Cell], lay: Sequence[Lay]) -> dict[Cell, Cell]:
    """Where each lifted tile that is laid again goes."""
    found: dict[Cell, Cell] = {}
    for each in lay:
        for cell in lift:
            if cell not in found and hospital.rooms[cell].kind == each.tile:
                found[cell] = each.at
                break
    return found


def renovated(hospital: Hospital, lift: Sequence[Cell], lay: Sequence[Lay]) -> Hospital:
    """The hospital, with whatever is still in hand set aside. A grey cube moves with its tile."""
    moved = destinations(hospital, lift, lay)
    grey = {to for cell, to in moved.items() if hospital.rooms[cell].quarantined}
    rooms = dict(hospital.rooms)
    hand = [*hospital.aside, *(rooms.pop(cell).kind for cell in lift)]
    for each in lay:
        hand.remove(each.tile)
        rooms[each.at] = Room(each.tile, in_order(each.doors), each.at in grey)
    return replace(hospital, rooms=rooms, aside=tuple(sorted(hand)))


def renovation_refusals(
    board: Board, seat: int, lift: Sequence[Cell], lay: Sequence[Lay]
) -> Iterator[Refusal]:
    yield from step_refusals(board, seat, lift, lay)
    before = board.hospitals[seat]
    yield from result_refusals(board, before, renovated(before, lift, lay), lift, [each.at for each in lay])


def step_refusals(board: Board, seat: int, lift: Sequence[Cell], lay: Sequence[Lay]) -> Iterator[Refusal]:
    """The rules that no later step can make good."""
    hospital = board.hospitals[seat]
    if not 1 <= len(lift) <= most_lifts(hospital):
        yield Refusal("lift-count", _("Renovate lifts from 1 to {n} tiles.", n=most_lifts(hospital)))
    occupied = board.players[seat].patients if isinstance(board, Position) else ()
    rest = hospital
    for cell in lift:
        yield from placement.vacancy_refusals(rest, cell)
        tile = board.name_at(seat, cell)
        if hospital.rooms[cell].quarantined:
            yield Refusal("lift-busy", _("{tile} can't be lifted while it is quarantined.", tile=tile))
        elif cell in occupied:
            yield Refusal("lift-busy", _("{tile} can't be lifted while it holds a patient.", tile=tile))
        rest = rest.without_rooms(cell).with_aside(hospital.rooms[cell].kind)
    for each in lay:
        if each.tile not in rest.aside:
            yield placement.not_yours(board, each.tile)
        yield from placement.taken_refusals(board, rest, each.at)
        yield from placement.layout_refusals(board, each.tile, each.doors)
        rest = placement.spare_laid(rest, each)


def result_refusals(
    board: Board, before: Hospital, after: Hospital, lift: Collection[Cell], laid: Collection[Cell]
) -> Iterator[Refusal]:
    if LOBBY in after.aside:
        yield lobby_stays()
    rooms = after.rooms
    unchained = [cell for cell in rooms if cell not in after.chained]
    if unchained:
        group = reach(after.lobby, lambda cell: [other for other in beside(cell) if other in rooms])
        yield from (placement.cut_off(board, rooms[cell].kind) for cell in unchained if cell not in group)
    yield from placement.entrance_refusals(rooms, after.lobby)
    for cell in unchained:
        if not _may_lack_chain(before, after, cell, lift):
            yield placement.no_chain(board, rooms[cell].kind)
    for cell in laid:
        connected = after.connected(cell, rooms[cell].doors)
        yield from placement.quarantine_door_refusals(board, after, rooms[cell].kind, connected)
    yield from placement.aside_refusals(len(after.aside))


def lobby_stays() -> Refusal:
    return Refusal("lobby-stays", _("The lobby may move, but it can't leave the hospital."), impossible=True)


def _may_lack_chain(before: Hospital, after: Hospital, cell: Cell, lift: Collection[Cell]) -> bool:
    if "helipad" in before.working and "helipad" in after.working:
        return True
    untouched = cell in before.rooms and cell not in lift
    has_helipad = after.kind_with("helipad") is not None
    return has_helipad and untouched and cell not in before.chained
