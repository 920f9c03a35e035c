"""A photo, as the tiles that it shows. It is stored nowhere."""

from collections.abc import Mapping, Sequence
from typing import Any

from assets.errors import Problem
from assets.quarantine.tileset import Colour
from assets.words import LANGUAGES, Phrase, _
from companion.games.quarantine.grid import Cell
from companion.photo import is_available
from companion.photo.reading import DOUBTS, SeenTile
from companion.photo.worker import read_in_subprocess
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.storage.tile_sets import saved_names
from companion.table.calls import Call
from companion.table.photo.asked import Asked, has_standard_tiles
from companion.table.quarantine import view
from companion.table.wire import View

# A sentence by language. The device keeps a reading, through a change of language too.
Worded = Mapping[str, str]


class Kit(View, frozen=True):
    # Quarantine's, for drawing tiles.
    fixed: Any
    # To choose from, unless a game has tiles of its own.
    sets: Sequence[str]


class Guess(View, frozen=True):
    tile: str
    doors: str


class ReadTile(View, frozen=True):
    at: Cell
    tile: str
    doors: str
    quarantined: bool
    patients: Sequence[Colour]
    doubts: Sequence[Worded]
    runners_up: Sequence[Guess]


class Gap(View, frozen=True):
    at: Cell
    doubt: Worded


class Read(View, frozen=True):
    size: tuple[int, int]
    # The homography from cells to pixels, row by row.
    grid: Sequence[float]
    tiles: Sequence[ReadTile]
    gaps: Sequence[Gap]
    # A JPEG, if one was asked for.
    copy: bytes


class Photo(Asked):
    data: bytes
    # The browser can't show this kind of file.
    copy: bool = False


def kit(store: Store, call: Call) -> Kit:
    asked = parse_json(call.body, Asked)
    own = asked.own_setup(store)
    sets = [] if own and not has_standard_tiles(own) else saved_names(store.database)
    return Kit(view.fixed(asked.board(store), call.query.lang), sets)


def read(store: Store, call: Call) -> Read:
    if not is_available():
        raise Problem(_("Photos can be read only where Bedside runs on a computer."))
    photo = parse_json(call.body, Photo)
    reading, copy = read_in_subprocess(photo.data, photo.board(store).setup.tiles, photo.copy)
    gaps = [Gap(cell.at, _worded(cell.why)) for cell in reading.doubtful_cells]
    return Read(reading.size, reading.grid, list(map(_tile, reading.tiles)), gaps, copy)


def _tile(seen: SeenTile) -> ReadTile:
    others = dict.fromkeys(Guess(guess.kind, guess.doors) for guess in seen.runners_up)
    others.pop(Guess(seen.kind, seen.doors), None)
    doubts = [_worded(DOUBTS[doubt]) for doubt in seen.doubts]
    return ReadTile(seen.at, seen.kind, seen.doors, seen.quarantined, seen.patients, doubts, list(others))


def _worded(phrase: Phrase) -> Worded:
    return {lang: phrase.say(lang) for lang in LANGUAGES}
