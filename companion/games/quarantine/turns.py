"""Draws and actions, the passing of turns, and the end of the game."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.words import _
from companion.games.game import Refusal
from companion.games.quarantine.cubes import GREY
from companion.games.quarantine.position import Board, Position, Turn

DRAWS = 4
ACTIONS = 4


def cubes_to_draw(board: Board) -> int:
    """How many more cubes can be drawn in this game, at the most."""
    cubes = sum(board.bag.values())
    return 0 if board.options.bag_end == "last-patient" and cubes == board.bag[GREY] else cubes


def draws_left(position: Position) -> int:
    if position.phase != "play" or position.ended_by not in (None, position.seat):
        return 0
    return max(0, min(DRAWS - position.turn.draws, cubes_to_draw(position)))


def actions_left(position: Position) -> int:
    """Those that cost no marker."""
    return max(0, ACTIONS - position.turn.actions) if position.phase == "play" else 0


def action_refusals(position: Position) -> Iterator[Refusal]:
    if position.turn.actions >= ACTIONS and not position.player.markers:
        yield Refusal("no-action-left", _("All four actions are used, and there is no marker to spend."))


def action_paid(position: Position) -> Position:
    if position.turn.actions >= ACTIONS and position.player.markers:
        position = marker_given(position, position.seat, -1)
    return position.with_turn(actions=position.turn.actions + 1)


def marker_given(position: Position, seat: int, count: int = 1) -> Position:
    """With markers moved from the supply to a player, or back."""
    position = position.with_player(seat, markers=position.players[seat].markers + count)
    return replace(position, markers=position.markers - count)


def passed_to(position: Position, seat: int) -> Position:
    return replace(position, turn=Turn(seat), passes=position.passes + 1)


def turn_ended(position: Position) -> Position:
    seat = (position.seat + 1) % len(position.players)
    if position.phase == "setup":
        return passed_to(position, seat)
    if position.phase == "over" or seat == position.ended_by:
        return replace(position, phase="over", passes=position.passes + 1)
    return replace(passed_to(position, seat), first_round=position.first_round and seat > 0)


def is_end_triggered(board: Board) -> bool:
    return not cubes_to_draw(board) or not any(stack.tiles for stack in board.market.values())


def moved_on(position: Position) -> Position:
    """With whatever follows a move by itself: set-up passes on, and the end is triggered."""
    if position.phase == "setup":
        if position.hospital.unlaid:
            return position
        waiting = [seat for seat, hospital in enumerate(position.hospitals) if hospital.unlaid]
        if waiting:
            return passed_to(position, waiting[0])
        position = replace(passed_to(position, 0), phase="play")
    if is_end_triggered(position):
        return replace(position, ended_by=position.seat) if position.ended_by is None else position
    # Only a correction can take the trigger back.
    return position if position.ended_by is None else replace(position, ended_by=None)
