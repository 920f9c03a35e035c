"""How a hospital in a photo differs from the one that was entered."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from assets.quarantine.tileset import SIDES, Colour, in_order
from assets.words import Phrase, _
from companion.games.quarantine.cubes import CUBE_NAMES
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.moves.join import SeenTile
from companion.games.quarantine.position import Board
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.photo.asked import Asked, Tiles, check_tiles
from companion.table.photo.checking import board_with, faults, remarks
from companion.table.wire import Text, View


class Compare(Asked):
    tiles: Tiles
    before: Tiles
    # Light tracking has none.
    patients: bool = True


class Laid(View, frozen=True):
    tile: str
    at: Cell
    doors: str
    quarantined: bool
    patients: Sequence[Colour]


class Difference(View, frozen=True):
    # In the photo.
    at: Cell
    text: Text


class Compared(View, frozen=True):
    # The photo's, turned and moved to lie over the earlier ones.
    tiles: Sequence[Laid]
    differences: Sequence[Difference]
    # The earlier tiles that the photo lacks.
    gone: Sequence[str]
    # As in `Checked`.
    faults: Sequence[Text]
    remarks: Sequence[Text]
    # The rooms of a chosen tile set that the game was set up without, and so can't take.
    foreign: Sequence[Text]


def compare(store: Store, call: Call) -> Compared:
    asked = parse_json(call.body, Compare)
    board = asked.board(store)
    for tiles in (asked.tiles, asked.before):
        check_tiles(board, tiles)
    seen = [each if asked.patients else replace(each, patients=()) for each in asked.tiles]
    laid = _aligned(seen, asked.before)
    earlier, left = _paired(laid, asked.before)
    lying = board_with(board, seen)
    in_game = replace(asked, set="").board(store).tiles if asked.game else board.tiles
    return Compared(
        [Laid(each.tile, each.at, each.doors, each.quarantined, each.patients) for each in laid],
        [
            Difference(shown.at, text)
            for shown, now in zip(seen, laid, strict=True)
            for text in _changes(board, earlier.get(now.at), now)
        ],
        [each.tile for each in left],
        list(faults(lying)),
        [] if left else list(remarks(lying)),
        [
            _(
                "{tile} isn't among this game's tiles. Make it another room, or remove it.",
                tile=board.tile_name(kind),
            )
            for kind in dict.fromkeys(each.tile for each in seen)
            if kind not in in_game
        ],
    )


def _aligned(tiles: Sequence[SeenTile], before: Sequence[SeenTile]) -> list[SeenTile]:
    """The lobby may have moved, or have been entered with its arrow another way."""
    kinds = {(each.at, each.tile) for each in before}
    exact = {(each.at, each.tile, in_order(each.doors)) for each in before}

    def agreement(way: list[SeenTile]) -> int:
        return sum(((one.at, one.tile) in kinds) + ((one.at, one.tile, one.doors) in exact) for one in way)

    def ways() -> Iterator[list[SeenTile]]:
        turned = [replace(each, doors=in_order(each.doors)) for each in tiles]
        for _turn in range(4):
            pairs = ((old.at, new.at) for old in before for new in turned if old.tile == new.tile)
            for east, south in dict.fromkeys((old[0] - new[0], old[1] - new[1]) for old, new in pairs):
                yield [replace(each, at=(each.at[0] + east, each.at[1] + south)) for each in turned]
            turned = list(map(_turned, turned))

    return max(ways(), key=agreement)


def _turned(tile: SeenTile) -> SeenTile:
    doors = in_order([SIDES[(SIDES.index(side) + 1) % 4] for side in tile.doors])
    return replace(tile, at=(-tile.at[1], tile.at[0]), doors=doors)


def _paired(
    tiles: Sequence[SeenTile], before: Sequence[SeenTile]
) -> tuple[dict[Cell, SeenTile], list[SeenTile]]:
    """The earlier self of the tile on each cell, those that stayed put first; and the earlier tiles left."""
    earlier: dict[Cell, SeenTile] = {}
    left = list(before)
    for may_move in (False, True):
        for now in tiles:
            same = (old for old in left if old.tile == now.tile and (may_move or old.at == now.at))
            if now.at not in earlier and (old := next(same, None)):
                earlier[now.at] = old
                left.remove(old)
    return earlier, left


def _changes(board: Board, old: SeenTile | None, now: SeenTile) -> Iterator[Phrase]:
    tile = board.tile_name(now.tile)
    if old is None:
        yield _("{tile}: new", tile=tile)
    elif old.at != now.at:
        yield _("{tile}: moved", tile=tile)
    elif in_order(old.doors) != now.doors:
        yield _("{tile}: turned", tile=tile)
    if now.quarantined and not (old and old.quarantined):
        yield _("{tile}: quarantined", tile=tile)
    elif old and old.quarantined and not now.quarantined:
        yield _("{tile}: no longer quarantined", tile=tile)
    if sorted(now.patients) != sorted(old.patients if old else ()):
        colours = [CUBE_NAMES[colour] for colour in now.patients]
        yield (
            _("{tile}: the patients are now {colours}", tile=tile, colours=colours)
            if colours
            else _("{tile}: no patients now", tile=tile)
        )
