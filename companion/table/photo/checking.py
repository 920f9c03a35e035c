"""What the rules say of a hospital as it lies, with no game behind it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from assets.errors import Problem
from assets.quarantine.components import COPIES
from assets.quarantine.tileset import EXTRA_ROOMS, STARTING_ROOMS, in_order, is_special
from assets.words import Phrase, _
from companion.games.quarantine import infection, offers, placement, renovation, report
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.hospital import Room
from companion.games.quarantine.moves.join import SeenTile
from companion.games.quarantine.position import Board
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.photo.asked import Asked, Tiles, check_tiles
from companion.table.wire import Text, View
from scoring.games.quarantine import QUARANTINE, stations

# The score's parts that a photo shows.
SHOWN = ("special_rooms", "stations")


class Check(Asked):
    tiles: Tiles
    # A tile to find places for.
    trying: str | None = None


class Place(View, frozen=True):
    at: Cell
    # Each way that the tile may lie here. With none, `why` says what is against it.
    doors: Sequence[str]
    why: Text | None
    stations: int


class Checked(View, frozen=True):
    faults: Sequence[Text]
    # What is odd, but may be lawful.
    remarks: Sequence[Text]
    parts: Sequence[tuple[Text, int]]
    points: int
    # The north-west cell of each.
    stations: Sequence[Cell]
    places: Sequence[Place]
    # For the score form: what a sketch calls each tile, and the counts that no sketch gives.
    sketch: Sequence[str]
    counts: Mapping[str, int]


def check(store: Store, call: Call) -> Checked:
    asked = parse_json(call.body, Check)
    empty = asked.board(store)
    check_tiles(empty, asked.tiles)
    if asked.trying is not None and asked.trying not in empty.tiles:
        raise Problem(placement.unknown_tile("no-such-component").message)
    board = board_with(empty, asked.tiles)
    rooms = board.hospitals[0].rooms
    counts = report.tally(board, 0).counts
    parts = [(part.label, part.points(counts)) for part in QUARANTINE.parts if part.key in SHOWN]
    return Checked(
        faults=list(faults(board)),
        remarks=list(remarks(board)),
        parts=parts,
        points=sum(points for _label, points in parts),
        stations=stations(rooms),
        places=list(_places(board, asked.trying)) if asked.trying else [],
        sketch=["special" if report.scores(board, rooms[each.at]) else "room" for each in asked.tiles],
        counts={"lab": counts["lab"]},
    )


def board_with(empty: Board, tiles: Sequence[SeenTile]) -> Board:
    """A board on which these tiles are the first player's hospital."""
    # Of two lobbies, the photo's own comes first.
    ordered = sorted(tiles, key=lambda each: each.at != (0, 0))
    rooms = {each.at: Room(each.tile, in_order(each.doors), each.quarantined) for each in ordered}
    hospital = replace(empty.hospitals[0], rooms=rooms, unlaid=())
    return replace(empty, is_bag_only=False).with_hospital(0, hospital)


def _places(board: Board, kind: str) -> Iterator[Place]:
    too_many = None
    if board.hospitals[0].owned.count(kind) >= (most := _most(board, kind)):
        too_many = _("{tile} is here already, and the most is {most}.", tile=board.tile_name(kind), most=most)
    for cell, spot in offers.spots(board, 0, kind).items():
        if too_many:
            yield Place(cell, (), too_many, 0)
        else:
            yield Place(cell, spot.doors, spot.refusal.message if spot.refusal else None, len(spot.stations))


def _most(board: Board, kind: str) -> int:
    """How many tiles of a kind one hospital may have."""
    may_repeat = kind in EXTRA_ROOMS or (is_special(kind) and board.options.duplicates != "never")
    return COPIES if may_repeat else 1


def faults(board: Board) -> Iterator[Phrase]:
    hospital = board.hospitals[0]
    for kind, count in Counter(hospital.owned).items():
        if count > (most := _most(board, kind)):
            name = board.tile_name(kind)
            tile = _("{tile} (starting room)", tile=name) if kind in STARTING_ROOMS else name
            yield _("{tile} lies here {n} times, and the most is {most}.", tile=tile, n=count, most=most)
    # As after a renovation that moved nothing: with a Helipad, a tile may have been laid without a path.
    yield from (one.message for one in renovation.result_refusals(board, hospital, hospital, (), ()))
    for cell in hospital.quarantined:
        clean = board.with_hospital(0, hospital.with_quarantine(cell, quarantined=False))
        yield from (one.message for one in infection.immunity_refusals(clean, 0, cell, "immune"))


def remarks(board: Board) -> Iterator[Phrase]:
    if lacking := [kind for kind in STARTING_ROOMS if kind not in board.hospitals[0].owned]:
        yield _(
            "These starting rooms aren't here, so they should be set aside: {tiles}.",
            tiles=list(map(board.tile_name, lacking)),
        )
