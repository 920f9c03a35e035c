"""A position as `bedside replay --json` prints it, and as the score form starts from it."""

from typing import Any

from assets.quarantine.tileset import is_special
from companion.games.quarantine import bag_turns
from companion.games.quarantine.cubes import GREY, PATIENTS
from companion.games.quarantine.grid import reading_order
from companion.games.quarantine.hospital import Room
from companion.games.quarantine.position import Board, Player, Position
from scoring.games.quarantine import stations
from scoring.scorer import Tally


def scores(board: Board, room: Room) -> bool:
    """Whether it counts as a special room at the end."""
    return is_special(room.kind) and (board.options.quarantined_rooms_score or not room.quarantined)


def tally(board: Board, seat: int) -> Tally:
    hospital = board.hospitals[seat]
    player = board.players[seat] if isinstance(board, Position) else Player()
    counts = {
        "special rooms": sum(scores(board, room) for room in hospital.rooms.values()),
        "stations": len(stations(hospital.rooms)),
        "cubes": sum(player.cubes[colour] for colour in PATIENTS),
        "waiting": len(player.line),
        "tiles": len(hospital.rooms),
        "grey cubes": player.cubes[GREY],
        "lab": int("lab" in hospital.working),
    }
    if board.is_bag_only:
        # Stand-ins, which `Quarantine.untracked` names. The tiles only break ties, so they need none.
        counts = {key: 0 for key in counts if key != "tiles"}
    return Tally(board.names[seat], counts)


def report(board: Board) -> dict[str, Any]:
    if board.is_bag_only:
        players = [{"name": name} for name in board.names]
        turn = bag_turns.drawer(board)
        return {"tracking": "bag", "phase": "play", "turn": turn, "bag": dict(board.bag), "players": players}
    market = {
        kind: {"tiles": stack.tiles, "price": list(stack.price), "holder": stack.holder}
        for kind, stack in board.market.items()
    }
    shared = {
        "bag": dict(board.bag),
        "market": market,
        "players": [_player(board, seat) for seat in range(len(board.hospitals))],
    }
    if not isinstance(board, Position):
        return {"tracking": "light", "phase": "play", "turn": None, **shared}
    return {
        "phase": board.phase,
        "turn": None if board.phase == "over" else board.seat,
        "box": dict(board.box),
        "grey_supply": board.grey_supply,
        "markers": board.markers,
        **shared,
    }


def _player(board: Board, seat: int) -> dict[str, Any]:
    hospital = board.hospitals[seat]
    player = board.players[seat] if isinstance(board, Position) else None
    tiles = []
    for cell in reading_order(hospital.rooms):
        room = hospital.rooms[cell]
        patients = {"patients": list(player.patients.get(cell, ()))} if player else {}
        tiles.append(
            {
                "at": list(cell),
                "tile": room.kind,
                "doors": room.doors,
                **patients,
                "quarantined": room.quarantined,
            }
        )
    own = (
        {"line": list(player.line), "cubes": dict(player.cubes), "markers": player.markers} if player else {}
    )
    return {"name": board.names[seat], **own, "aside": list(hospital.aside), "tiles": tiles}
