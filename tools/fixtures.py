"""Write games as this release stores them, for every later release to open.

    python -m tools.fixtures [FOLDER]

FOLDER is `tests/release/v1` unless given. Once a release is out, its folder is never written again.
"""

import json
import shutil
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from companion.games.shelf import GAMES
from companion.storage.database import FILE_NAME
from companion.storage.log import Log
from companion.storage.record import dump_record, parse_move
from companion.storage.store import Store
from harness.games import shown, whole_game

FOLDER = Path(__file__).parent.parent / "tests" / "release" / "v1"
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
