"""The turns of a table that doesn't track its moves. They pass by themselves, as the cubes are drawn."""

from math import ceil

from msgspec.structs import replace

from companion.games.quarantine import turns
from companion.games.quarantine.cubes import GREY, Cube
from companion.games.quarantine.position import BagTurn, Board, Drawn, Position


def draws_left(board: Board) -> int:
    turn = board.bag_turn
    if turn.ended_by not in (None, turn.seat):
        return 0
    return min(turns.DRAWS - turn.draws, turns.cubes_to_draw(board))


def drawer(board: Board) -> int | None:
    """The seat that draws the next cube, if any more are drawn."""
    return board.bag_turn.seat if draws_left(board) else None


def last_drawer(board: Board) -> int | None:
    """The seat that drew the latest cube, or None if the table doesn't count them."""
    if isinstance(board, Position):
        seat, draws, is_first = board.seat, board.turn.draws, board.first_round and not board.seat
    elif board.bag_turn.recent:
        return board.bag_turn.recent[-1].seat
    elif board.drawn and is_counted(board):
        turn = board.bag_turn
        seat, draws, is_first = turn.seat, turn.draws, turn.first_round and not turn.seat
    else:
        return None
    return seat if draws or is_first or not board.drawn else (seat - 1) % len(board.names)


def is_counted(board: Board) -> bool:
    """Whether every draw is entered. Light tracking leaves a real bag to the table."""
    return board.tracking != "light" or board.setup.bag == "virtual"


def rounds_left(board: Board) -> int:
    """How many rounds the bag lasts at the most, this one included."""
    turn = board.bag_turn
    drawn = turn.seat * turns.DRAWS + turn.draws
    return ceil((drawn + turns.cubes_to_draw(board)) / (turns.DRAWS * len(board.names)))


def changed(board: Board, **changes: object) -> Board:
    return replace(board, bag_turn=replace(board.bag_turn, **changes))


def counted(board: Board, cube: Cube) -> Board:
    turn = board.bag_turn
    drawn = Drawn(turn.seat, cube, is_free=turn.first_round and cube == GREY)
    is_same_turn = turn.recent and turn.recent[-1].seat == turn.seat
    kept = [earlier for earlier in turn.recent if is_same_turn or earlier.seat != turn.seat]
    board = board.with_drawn(cube)
    board = changed(board, draws=turn.draws + (not drawn.is_free), recent=(*kept, drawn))
    return moved_on(board)


def with_end_noted(board: Board, seat: int) -> Board:
    """With the end put down to this seat, if it has just been triggered. A correction can take it back."""
    turn = board.bag_turn
    if not (turn.sold_out or not turns.cubes_to_draw(board) or _has_no_market(board)):
        return board if turn.ended_by is None else changed(board, ended_by=None)
    return changed(board, ended_by=seat) if turn.ended_by is None else board


def _has_no_market(board: Board) -> bool:
    return not board.is_bag_only and turns.is_end_triggered(board)


def moved_on(board: Board) -> Board:
    """With whatever follows a move by itself: the end is triggered, and the fourth cube passes the turn."""
    board = with_end_noted(board, board.bag_turn.seat)
    turn = board.bag_turn
    if turn.draws < turns.DRAWS:
        return board
    seat = (turn.seat + 1) % len(board.names)
    # In light tracking, a tile is often entered after its turn, and that tap must not go stale.
    board = replace(board, passes=board.passes + board.is_bag_only)
    return changed(board, seat=seat, draws=0, first_round=turn.first_round and seat > 0)


def untracked(board: Board) -> Board:
    """The board alone, with the bag's turns going on from the tracked ones."""
    if not isinstance(board, Position):
        return board
    if board.phase == "setup":
        return board.board()
    # Once the last round has passed on, its first player draws no more either.
    draws = turns.DRAWS if board.phase == "over" and board.seat == board.ended_by else board.turn.draws
    return replace(board.board(), bag_turn=BagTurn(board.seat, draws, board.first_round, board.ended_by))
