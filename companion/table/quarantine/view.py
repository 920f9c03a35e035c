"""A Quarantine position as the table draws it, with every choice that the rules allow."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import msgspec
from msgspec.structs import asdict, replace

from assets.quarantine.tileset import ANY_DOORS, EXTRA_ROOMS, STARTING_ROOMS, Tile, is_special
from assets.words import _, say
from companion.games.game import Refusal
from companion.games.quarantine import bag_turns, offers, report, turns
from companion.games.quarantine.cubes import CUBE_NAMES
from companion.games.quarantine.grid import Cell, rotations
from companion.games.quarantine.hospital import Hospital, Room
from companion.games.quarantine.legal import LOWEST_PRICES
from companion.games.quarantine.position import Board, Position, opening
from companion.games.quarantine.setup import Setup
from companion.photo import is_available
from companion.table.quarantine import view_types as views
from companion.table.quarantine.bag_view import bag_turn_view
from companion.table.quarantine.layouts import ready_layouts
from companion.table.quarantine.prices import payments
from companion.table.quarantine.turn import turn_view
from companion.table.wire import CachedJson
from scoring.games.quarantine import QUARANTINE, stations
from scoring.standings import standings
from tilegen.quarantine.sprites import sprites
from tilegen.quarantine.tiles import use_of

ANY_TILE = "any-tile"
KEPT_HOSPITALS = 96


def fixed(board: Board, lang: str) -> views.Fixed:
    any_doors = board.options.doors == "any"
    doors = {kind: tile.doors for kind, tile in board.tiles.items()}
    return views.Fixed(
        sprites=sprites(board.tiles, lang),
        tiles={kind: _tile_kind(board, kind, lang) for kind in board.tiles},
        colours=CUBE_NAMES,
        lowest_prices=LOWEST_PRICES,
        any_doors=any_doors,
        virtual_bag=board.setup.bag == "virtual",
        layouts=[] if any_doors else ready_layouts(doors, lang),
        rotations={doors: rotations(doors) for doors in ANY_DOORS},
        computers=[seat for seat, level in enumerate(board.setup.levels) if level],
        deal=board.setup.deal or None,
        photos=board.options.doors == "printed" and is_available(),
    )


def view(board: Board) -> views.BoardView:
    in_bag, seats = sum(board.bag.values()), range(len(board.hospitals))
    odds = {cube: count / (in_bag or 1) for cube, count in board.bag.items()}
    market = [_stack(board, kind) for kind in board.market]
    if isinstance(board, Position):
        market = list(map(_open_to(board), market))
        return turn_view(board, odds, [_player(board, seat) for seat in seats], market)
    players = [_hospital(board, seat) for seat in seats]
    return views.BoardView(
        light=True,
        bag=board.bag,
        odds=odds,
        players=players,
        market=market,
        bag_turn=bag_turn_view(board),
        last_drawer=bag_turns.last_drawer(board),
    )


def hospital_view(board: Board, seat: int, hospital: Hospital) -> views.Tiles:
    patients = board.players[seat].patients if isinstance(board, Position) else {}
    rooms = [
        views.Room(cell, room.kind, room.doors, room.quarantined, patients.get(cell, ()))
        for cell, room in hospital.rooms.items()
    ]
    return views.Tiles(rooms, hospital.aside, hospital.unlaid)


def cell_offers(offered: Mapping[Cell, Refusal | None]) -> list[views.CellOffer]:
    return [views.CellOffer(cell, refusal) for cell, refusal in offered.items()]


def spot_list(spots: Mapping[Cell, offers.Spot]) -> list[views.Spot]:
    return [views.Spot(cell, s.refusal, s.doors, s.stations, s.pending) for cell, s in spots.items()]


def _tile_kind(board: Board, kind: str, lang: str) -> views.TileKind:
    tile = board.tiles[kind]
    badge = use_of(kind, tile)
    return views.TileKind(
        name=say(tile.name, lang),
        text=say(tile.text, lang),
        doors=tile.doors,
        shape=_shape(board, kind),
        special=is_special(kind),
        starting=kind in STARTING_ROOMS,
        use=badge.caption if badge else None,
    )


def _shape(board: Board, kind: str) -> str:
    return "N" if board.options.doors == "any" else min(rotations(board.tiles[kind].doors))


@lru_cache(KEPT_HOSPITALS)
def _spots(setup: bytes, rooms: tuple[tuple[Cell, Room], ...]) -> dict[str, list[views.Spot]]:
    """Where each shape of tile fits. Kept, because it is most of a view and few moves change a hospital."""
    board = opening(msgspec.json.decode(setup, type=Setup))
    board = board.with_hospital(0, replace(board.hospitals[0], rooms=dict(rooms)))
    spots = {}
    for shape in {_shape(board, kind) for kind in board.tiles}:
        stand_in = Tile(shape, name=_("This tile"))  # type: ignore[arg-type]
        trial = replace(board, tiles={**board.tiles, ANY_TILE: stand_in})
        spots[shape] = spot_list(offers.spots(trial, 0, ANY_TILE))
    return CachedJson(spots)


def _hospital(board: Board, seat: int) -> views.Hospital:
    hospital = board.hospitals[seat]
    tiles = hospital_view(board, seat, hospital)
    return views.Hospital(
        tiles.rooms,
        tiles.aside,
        tiles.unlaid,
        spots=_spots(msgspec.json.encode(board.setup), tuple(hospital.rooms.items())),
        stations=stations(hospital.rooms),
        dead_end=offers.is_dead_end(board, seat),
    )


def _player(position: Position, seat: int) -> views.Player:
    player, hospital = position.players[seat], position.hospitals[seat]
    working = [
        room.kind for room in hospital.rooms.values() if is_special(room.kind) and not room.quarantined
    ]
    return views.Player(
        **asdict(_hospital(position, seat)),
        line=player.line,
        cubes=player.cubes,
        markers=player.markers,
        points=standings(QUARANTINE, [report.tally(position, seat)])[0].points,
        emergencies=offers.emergency_beds(position, seat),
        grey_targets=[
            views.GreyTarget(cell, refusal, () if refusal else offers.spread_targets(position, seat, cell))
            for cell, refusal in offers.grey_targets(position, seat).items()
        ],
        areas=[views.Area(at, len(cells)) for at, cells in offers.pathology_areas(position, seat).items()],
        abilities={hospital.ability(kind): kind for kind in working},
    )


def _open_to(position: Position) -> Callable[[views.Stack], views.Stack]:
    waiting = [
        turns.passed_to(position, seat) for seat in range(len(position.players)) if seat != position.seat
    ]

    def is_open(ahead: Position, stack: views.Stack) -> bool:
        if stack.holder == ahead.seat:
            return True
        refusal = offers.contract_refusal if stack.offer == "contract" else offers.buy_refusal
        # Most of the time most players have too few cubes for anything, which is quick to see.
        return sum(ahead.player.cubes.values()) >= len(LOWEST_PRICES[0]) and not refusal(ahead, stack.tile)

    return lambda stack: replace(stack, open_to=[ahead.seat for ahead in waiting if is_open(ahead, stack)])


def _stack(board: Board, kind: str) -> views.Stack:
    stack = board.market[kind]
    shown = (kind, stack.tiles, stack.price, stack.holder)
    is_for_sale = bool(stack.price) or kind in EXTRA_ROOMS
    if not isinstance(board, Position):
        return views.Stack(*shown, "build" if is_for_sale else "price")
    if stack.holder == board.seat:
        return views.Stack(*shown, "collect", offers.collect_refusal(board, kind))
    if is_for_sale:
        refusal = offers.buy_refusal(board, kind)
        ways = () if refusal else payments(board, kind)
        return views.Stack(*shown, "buy", refusal, offers.payment(board, kind), ways)
    return views.Stack(*shown, "contract", offers.contract_refusal(board, kind), offers.contract_price(board))
