"""Whole games of every kind, and what a stored one shows."""

import json
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

import msgspec

from assets.quarantine.pictures import picture_name
from companion.games.chance import shuffled
from companion.games.closing import Enter, Settle
from companion.games.game import Move, Playable
from companion.games.registry import find_game
from companion.games.score_only import Players
from companion.storage.store import Store
from companion.table import state

NAMES = ("Ana", "Χρήστος", "李", "<b>=1+1</b>")


@cache
def whole_game(kind: str, seed: int = 0) -> tuple[Any, Sequence[Move]]:
    """A set-up of any kind on the shelf, and moves that play it to its end."""
    rules, rng = find_game(kind).rules, Random(seed)
    moves: list[Move] = []
    if isinstance(rules, Playable):
        position = rules.start(setup := rules.random_setup(rng))
        while not rules.is_over(position):
            moves.append(rules.random_move(position, rng))
            position = rules.apply(position, moves[-1])
        return setup, moves
    assert rules.scorer
    seats = range(rules.scorer.fewest_players + seed % 2)
    for column in rules.scorer.columns:
        moves += [Enter(seat, column.key, min(column.most, seat + 1)) for seat in seats]
    return Players(NAMES[: len(seats)]), [*moves, Settle(anyway=True)]


def shown(store: Store, game_id: str) -> Any:
    """What a player would miss if it changed, as JSON values."""
    with store.open(game_id) as log:
        history, record = state.history(log), store.record(game_id)
        facts = {
            "game": record.game,
            "players": log.game.players(log.setup),
            "dates": (record.started, record.finished),
            "standings": record.standings,
            "moves": len(record.moves),
            "corrections": [move.number for move in history.moves[: log.head.depth] if move.correction],
            "undone": [move.number for move in history.moves if move.undone],
            "other lines": [line.number for line in history.others],
            "chance": shuffled(range(8), log.secret, "bag"),
            "position": log.game.report(log.position()),
        }
        # What release 1.0 didn't have is there only where it is used.
        changes = getattr(log.setup, "tiles", {})
        later = {
            "place": log.details().place,
            "note": log.details().note,
            "computers": getattr(log.setup, "computers", ()),
            "pictures": {kind: picture_name(tile.image) for kind, tile in changes.items() if tile.image},
        }
        facts |= {name: value for name, value in later.items() if value}
    return json.loads(msgspec.json.encode(facts))
