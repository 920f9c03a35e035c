"""Where a grey cube may land, and where it may spread."""

from collections.abc import Iterator

from assets.words import _
from companion.games.game import Refusal
from companion.games.quarantine.grid import Cell, beside, block, stations_with
from companion.games.quarantine.placement import vacancy_refusals
from companion.games.quarantine.position import Board


def immunity_refusals(board: Board, seat: int, cell: Cell, rule: str) -> Iterator[Refusal]:
    """The rules that protect a tile wherever the grey cube comes from."""
    hospital = board.hospitals[seat]
    yield from vacancy_refusals(hospital, cell, rule)
    room = hospital.rooms[cell]
    if room.quarantined:
        why = _("{tile} is already quarantined.", tile=board.tile_name(room.kind))
        yield Refusal(rule, why, impossible=True)
    if hospital.ability(room.kind) == "containment":
        yield Refusal(rule, _("{tile} can never be quarantined.", tile=board.tile_name(room.kind)))


def target_refusals(board: Board, seat: int, cell: Cell) -> Iterator[Refusal]:
    yield from immunity_refusals(board, seat, cell, "grey-target")
    quarantined = board.hospitals[seat].quarantined
    if quarantined and not any(other in quarantined for other in beside(cell)):
        why = _(
            "{tile} isn't next to the quarantine that this hospital already has.",
            tile=board.name_at(seat, cell),
        )
        yield Refusal("grey-target", why)


def spread_refusals(board: Board, seat: int, cell: Cell, spread: Cell) -> Iterator[Refusal]:
    if spread == cell:
        yield Refusal("spread-target", _("The disease must spread to another tile."), impossible=True)
    yield from immunity_refusals(board, seat, spread, "spread-target")
    tile, other = board.name_at(seat, cell), board.name_at(seat, spread)
    if not any(spread in block(corner) for corner in stations_with(board.hospitals[seat].rooms, cell)):
        why = _("{tile} and {other} don't share a nurses' station.", tile=tile, other=other)
        yield Refusal("spread-target", why)
    elif board.options.spread == "adjacent" and spread not in beside(cell):
        why = _("{tile} is diagonal, and this table spreads only side to side.", tile=other)
        yield Refusal("spread-target", why)


def targets(board: Board) -> Iterator[tuple[int, Cell]]:
    for seat, hospital in enumerate(board.hospitals):
        yield from ((seat, cell) for cell in hospital.rooms if not any(target_refusals(board, seat, cell)))
