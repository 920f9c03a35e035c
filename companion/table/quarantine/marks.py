"""What to point at on the board, to show a move."""

from collections.abc import Sequence

from companion.games.quarantine import moves
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.position import Position
from companion.table.wire import View


class Marks(View, frozen=True):
    # Whose hospital it happens in.
    seat: int
    cells: Sequence[Cell] = ()
    lifted: Sequence[Cell] = ()
    laid: Sequence[Lay] = ()
    stack: str | None = None


def marks(position: Position, move: TurnMove | None) -> Marks:
    seat = position.seat
    match move:
        case moves.Draw(to=int(to)):
            return Marks(to, [cell for cell in (move.at, move.spread) if cell])
        case moves.Admit(rooms):
            return Marks(seat, rooms)
        case moves.Cure():
            return Marks(seat, list(dict(move.cured(position))))
        case moves.Decontaminate():
            return Marks(move.hospital, list(move.cleaned(position)))
        case moves.Contract():
            return Marks(seat, stack=move.tile)
        case moves.Buy() | moves.Collect() | moves.Place():
            laid = [Lay(move.tile, move.at, move.doors)] if move.at and move.doors else []
            stack = None if isinstance(move, moves.Place) else move.tile
            return Marks(seat, [lay.at for lay in laid], laid=laid, stack=stack)
        case moves.Renovate(lift, lays):
            return Marks(seat, [lay.at for lay in lays], lift, lays)
    return Marks(seat)
