"""Write games as this release stores them, for every later release to open.

    python -m tools.fixtures tests/release/vN

Once a release is out, its folder is never written again.
"""

import json
import shutil
import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from functools import reduce
from io import BytesIO
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from assets.quarantine.pictures import read_picture
from assets.quarantine.tileset_files import read_tile_set
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.setup import Setup
from companion.games.registry import GAMES
from companion.games.score_only import Players
from companion.history.edits import edit_play
from companion.storage.database import FILE_NAME
from companion.storage.log import Log
from companion.storage.record import dump_record, parse_move
from companion.storage.store import Store
from companion.storage.tile_sets import save_set
from companion.table.quarantine.join import last_known
from companion.transfer.archive import export_games, kept_games
from companion.transfer.importing import File, import_files
from harness.folders import EXAMPLES
from harness.games import shown, whole_game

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
BAG_ONLY = [
    *(
        f'{{"do": "count", "colour": "{colour}"}}'
        for colour in ("red", "grey", "blue", "red", "green", "red")
    ),
    '{"do": "set-bag-turn", "seat": 1, "draws": 2}',
    '{"do": "sold-out", "seat": 1}',
]
OWN_ROOMS = [
    '{"do": "build", "seat": 0, "tile": "chapel", "at": [0, 1], "doors": "NS", "anyway": true}',
    '{"do": "finish"}',
    '{"do": "settle", "anyway": true}',
]
GUIDED_COUNT = [
    *(
        f'{{"do": "enter", "seat": {seat}, "column": "{column}", "value": {value + seat}}}'
        for seat in (0, 1)
        for column, value in (("special rooms", 2), ("stations", 3), ("cubes", 5))
    ),
    '{"do": "show-of-hands", "column": "lab", "none": [0, 1]}',
    '{"do": "show-of-hands", "column": "waiting", "some": [0], "none": [1]}',
    '{"do": "settle"}',
]
TOTALS_ONLY = b"""<plays><play id="1" date="2021-03-04" quantity="1" location="Home">
<item name="Quarantine" objecttype="thing" objectid="109764"/>
<players><player name="Ana" score="17" win="1"/><player name="Bence" score="12" win="0"/>
</players></play></plays>"""
UNDATED = b"""<plays><play id="2" date="0000-00-00" quantity="1">
<item name="Quarantine" objecttype="thing" objectid="109764"/>
<players><player name="Ana" score="0" win="0"/><player name="Chloe" score="0" win="0"/>
</players></play></plays>"""


def make(log: Log, texts: Sequence[str]) -> None:
    for text in texts:
        move = parse_move(log.game, text)
        if refusal := log.game.check(log.position(), move):
            sys.exit(f"{log.id}: {text}: {refusal.message}")
        log.append([move], "tablet")


def fill(store: Store) -> None:
    for kind in GAMES:
        store.create(kind, *whole_game(kind), game_id=f"{kind}-finished")
        setup, moves = whole_game(kind, 1)
        half = len(moves) // 2
        game_id = store.create(kind, setup, moves[: half + 3], game_id=f"{kind}-unfinished")
        with store.open(game_id, write=True) as log:
            # A line that was left behind, corrections, and a move to redo.
            log.append(moves[half : half + 1], "phone", after=log.line(log.head)[half - 1])
            make(log, CORRECTIONS.get(kind, []))
            make(log, CORRECTIONS.get(kind, [])[:1])
            log.go(log.node(log.head.parent), "tablet")
    setup, moves = whole_game("quarantine", 2)
    game_id = store.create("quarantine", replace(setup, tracking="light"), game_id="light-unfinished")
    with store.open(game_id, write=True) as log:
        make(log, LIGHT_FROM_THE_START)
    game_id = store.create("quarantine", replace(setup, bag="virtual"), moves[:60], game_id="light-finished")
    with store.open(game_id, write=True) as log:
        make(log, LIGHT_FROM_MID_GAME)


def fill_further(store: Store) -> None:
    """With each thing that only some games have."""
    setup, moves = whole_game("quarantine", 3)
    bag = Setup(setup.players, bag="virtual", tracking="bag")
    with store.open(store.create("quarantine", bag, game_id="bag-unfinished"), write=True) as log:
        make(log, BAG_ONLY)

    join = last_known(reduce(QUARANTINE.apply, moves[:90], QUARANTINE.start(setup)), "full")
    store.create("quarantine", bag, [join], game_id="joined-unfinished")

    computers = (None, *["medium"] * (len(setup.players) - 1))
    store.create("quarantine", replace(setup, computers=computers), moves[:40], game_id="computer-unfinished")

    alone = Setup(
        ("Ana", "Bot"),
        setup.market,
        bag="virtual",
        computers=(None, "expert"),
        characters=(None, "healer"),
        deal=date(2026, 12, 31),
    )
    store.create("quarantine", alone, game_id="deal-unfinished")

    no_doors = replace(setup, tracking="light", options=replace(setup.options, doors="ignored"))
    store.create("quarantine", no_doors, game_id="no-doors-unfinished")

    counted = store.create("quarantine-score", Players(("Ana", "Bence")), game_id="counted-finished")
    with store.open(counted, write=True) as log:
        make(log, GUIDED_COUNT)

    tiles = read_tile_set(EXAMPLES / "night-shift.toml")
    Image.new("RGB", (30, 20), "teal").save(picture := BytesIO(), "PNG")
    tiles["chapel"] = replace(tiles["chapel"], icon="", image=read_picture(picture.getvalue()))
    save_set(store.database, "Night Shift", tiles)
    own = replace(setup, tiles=tiles, market=("chapel", "maternity", *setup.market[2:]), tracking="light")
    with store.open(store.create("quarantine", own, game_id="own-rooms-finished"), write=True) as log:
        make(log, OWN_ROOMS)
    edit_play(
        store, "own-rooms-finished", names={0: "Νίκος"}, day=date(2026, 12, 24), place="Club", note="Close"
    )

    import_files(store, [File("plays.xml", TOTALS_ONLY), File("undated.xml", UNDATED)])


def main(folder: Path) -> None:
    if (folder / "records").exists():
        shutil.rmtree(folder / "records")
        (folder / FILE_NAME).unlink(missing_ok=True)
    (folder / "records").mkdir(parents=True)
    with closing(Store(folder, backups=False)) as store:
        fill(store)
        fill_further(store)
        games = sorted(kept_games(store))
        (folder / "export.zip").write_bytes(export_games(store)[0])
        for game_id in games:
            (folder / "records" / f"{game_id}.json").write_bytes(dump_record(store.record(game_id)))
        lines = [f'"{game_id}": {json.dumps(shown(store, game_id), ensure_ascii=False)}' for game_id in games]
    (folder / "expected.json").write_bytes(("{" + ",\n".join(lines) + "}\n").encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
