"""Write games as this release stores them, for every later release to open.

    python -m tools.fixtures [FOLDER]

FOLDER is `tests/release/v1` unless given. Once a release is out, its folder is never written again.
"""

import json
import shutil
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.app import state
from companion.games.chance import shuffled
from companion.games.closing import Enter, Settle
from companion.games.game import Move, Playable
from companion.games.score_only import Players
from companion.games.shelf import GAMES, find_game
from companion.storage.database import FILE_NAME
from companion.storage.log import Log
from companion.storage.record import dump_record, parse_move
from companion.storage.store import Store

FOLDER = Path(__file__).parent.parent / "tests" / "release" / "v1"
NAMES = ("Ana", "Χρήστος", "李", "<b>=1+1</b>")
CORRECTIONS = {
    "quarantine": [
        '{"do": "set-markers", "seat": 0, "count": 1}',
        '{"do": "set-line", "seat": 1, "line": ["red", "blue"]}',
        '{"do": "end-turn", "anyway": true}',
    ],
    "dice-hospital": ['{"do": "set-first", "seat": 0}'],
    "pandemic": ['{"do": "set-cubes", "city": "Lima", "colour": "yellow", "cubes": 2}'],
}
LIGHT_FROM_THE_START = [
    '{"do": "build", "seat": 1, "tile": "red-start", "at": [0, 1], "doors": "NEW", "anyway": true}',
    '{"do": "build", "seat": 0, "tile": "red-extra", "at": [1, 0], "doors": "EW", "anyway": true}',
    '{"do": "count", "colour": "grey"}',
]
LIGHT_FROM_MID_GAME = [
    '{"do": "go-light"}',
    '{"do": "mark", "seat": 0, "at": [0, 0], "quarantined": true}',
    '{"do": "count", "colour": "red"}',
    '{"do": "finish"}',
    '{"do": "enter", "seat": 1, "column": "cubes", "value": 6}',
    '{"do": "sketch", "seat": 0, "at": [3, 4], "room": "special"}',
    '{"do": "settle", "anyway": true}',
]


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
            "corrections": [
                move["number"] for move in history["moves"][: log.head.depth] if move["correction"]
            ],
            "undone": [move["number"] for move in history["moves"] if move["undone"]],
            "other lines": [line["number"] for line in history["others"]],
            "chance": shuffled(range(8), log.secret, "bag"),
            "position": log.game.report(log.position()),
        }
    return json.loads(msgspec.json.encode(facts))


def make(log: Log, texts: Sequence[str]) -> None:
    for text in texts:
        move = parse_move(log.game, text)
        if refusal := log.game.check(log.position(), move):
            sys.exit(f"{log.id}: {text}: {refusal.message}")
        log.append([move], "tablet")


def fill(store: Store) -> list[str]:
    games = []
    for kind in GAMES:
        games.append(store.create(kind, *whole_game(kind), game_id=f"{kind}-finished"))
        setup, moves = whole_game(kind, 1)
        half = len(moves) // 2
        games.append(store.create(kind, setup, moves[: half + 3], game_id=f"{kind}-unfinished"))
        with store.open(games[-1], write=True) as log:
            # A line that was left behind, corrections, and a move to redo.
            log.append(moves[half : half + 1], "phone", after=log.line(log.head)[half - 1])
            make(log, CORRECTIONS.get(kind, []))
            make(log, CORRECTIONS.get(kind, [])[:1])
            log.go(log.node(log.head.parent), "tablet")
    setup, moves = whole_game("quarantine", 2)
    games.append(store.create("quarantine", replace(setup, tracking="light"), game_id="light-unfinished"))
    with store.open(games[-1], write=True) as log:
        make(log, LIGHT_FROM_THE_START)
    games.append(
        store.create("quarantine", replace(setup, bag="virtual"), moves[:60], game_id="light-finished")
    )
    with store.open(games[-1], write=True) as log:
        make(log, LIGHT_FROM_MID_GAME)
    return games


def main(folder: Path) -> None:
    if (folder / "records").exists():
        shutil.rmtree(folder / "records")
        (folder / FILE_NAME).unlink(missing_ok=True)
    (folder / "records").mkdir(parents=True)
    with closing(Store(folder)) as store:
        games = fill(store)
        for game_id in games:
            (folder / "records" / f"{game_id}.json").write_bytes(dump_record(store.record(game_id)))
        lines = [f'"{game_id}": {json.dumps(shown(store, game_id), ensure_ascii=False)}' for game_id in games]
    (folder / "expected.json").write_bytes(("{" + ",\n".join(lines) + "}\n").encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
