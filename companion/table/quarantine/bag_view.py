"""The bag's turns, as a table without full tracking shows them."""

from collections.abc import Sequence

from companion.games.quarantine import bag_turns
from companion.games.quarantine.cubes import Cube
from companion.games.quarantine.position import Board
from companion.table.wire import View


class DrawnCube(View, frozen=True):
    seat: int
    colour: Cube
    is_free: bool


class BagTurnView(View, frozen=True):
    is_bag_only: bool
    # Who has the bag. They draw unless `draws_left` is 0, and then nobody does.
    seat: int
    drawn: int
    draws_left: int
    first_round: bool
    rounds_left: int
    recent: Sequence[DrawnCube]
    ended_by: int | None


def bag_turn_view(board: Board) -> BagTurnView:
    turn = board.bag_turn
    return BagTurnView(
        is_bag_only=board.is_bag_only,
        seat=turn.seat,
        drawn=turn.draws,
        draws_left=bag_turns.draws_left(board),
        first_round=turn.first_round,
        rounds_left=bag_turns.rounds_left(board),
        recent=[DrawnCube(each.seat, each.cube, each.is_free) for each in turn.recent],
        ended_by=turn.ended_by,
    )
