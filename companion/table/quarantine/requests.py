"""The table's questions about a move in progress, and its wishes that only the server can make into moves."""

from typing import Any

import msgspec

from assets.errors import Problem
from assets.tileset import TREATS
from companion.games.chance import shuffled
from companion.games.game import Move
from companion.games.quarantine import offers, turns
from companion.games.quarantine.cubes import ALL_CUBES, GREY, Cube, listed
from companion.games.quarantine.moves import Admit, Draw
from companion.games.quarantine.moves.kinds import Cells, Lays, Seat, needs_full_tracking, seat_refusals
from companion.games.quarantine.position import Board, Position
from companion.storage.record import parse_json
from companion.table.quarantine.view import cell_offers, hospital_view, spot_list
from companion.table.screen import Data, Reveal


class Beds(msgspec.Struct, tag="beds"):
    chosen: Cells


class Renovation(msgspec.Struct, tag="renovation"):
    seat: Seat
    lift: Cells
    lay: Lays


class DrawNext(msgspec.Struct, tag="draw"):
    pass


class AdmitAll(msgspec.Struct, tag="admit"):
    pass


QUESTION: Any = Beds | Renovation
WISH: Any = DrawNext | AdmitAll


def answer(board: Board, raw: msgspec.Raw) -> Data:
    question = parse_json(raw, QUESTION)
    if isinstance(question, Beds):
        return {"beds": cell_offers(offers.beds(_with_turns(board), question.chosen))}
    if refusal := offers.first(seat_refusals(board, question.seat)):
        raise Problem(refusal.message)
    steps = offers.renovating(board, question.seat, question.lift, question.lay)
    return {
        **hospital_view(board, question.seat, steps.hospital),
        "lifts": cell_offers(steps.lifts),
        "spots": {kind: spot_list(spots) for kind, spots in steps.spots.items()},
        "refusal": steps.refusal,
    }


def resolve(board: Board, raw: msgspec.Raw, secret: str) -> Move | Reveal:
    position = _with_turns(board)
    if isinstance(parse_json(raw, WISH), AdmitAll):
        return Admit(offers.longest_admit(position) or _nearest_bed(position))
    cube = next_cube(position, secret)
    if cube != GREY:
        return Draw(cube, position.seat)
    if offers.grey_goes_to_supply(position) or not turns.draws_left(position):
        return Draw(GREY)
    return Reveal({"colour": GREY})


def next_cube(board: Board, secret: str) -> Cube:
    """The first cube of the secret shuffle that is still in the bag."""
    gone = {cube: total - board.bag[cube] for cube, total in ALL_CUBES.items()}
    for cube in shuffled(listed(ALL_CUBES), secret, "bag"):
        if not gone[cube]:
            return cube
        gone[cube] -= 1
    # The bag is empty, which the rules will say.
    return GREY


def _nearest_bed(position: Position) -> Cells:
    """Where the first patient would go if they could, so that the refusal says what is in the way."""
    rooms, line = position.hospital.rooms, position.player.line
    fitting = [cell for cell, room in rooms.items() if line and TREATS.get(room.kind) == line[0]]
    return (fitting[0] if fitting else position.hospital.lobby,)


def _with_turns(board: Board) -> Position:
    if not isinstance(board, Position):
        raise Problem(needs_full_tracking().message)
    return board
