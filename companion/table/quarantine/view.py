"""A Quarantine position as the table draws it, with every choice that the rules allow."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec.structs import asdict, replace

from assets.layouts import LAYOUTS
from assets.tileset import EXTRA_ROOMS, STARTING_ROOMS, Tile, is_special
from assets.words import _, say
from companion.games.game import Refusal
from companion.games.quarantine import moves, offers, report, turns
from companion.games.quarantine.cubes import CUBE_NAMES, PATIENTS
from companion.games.quarantine.grid import Cell, rotations
from companion.games.quarantine.hospital import Hospital, Room
from companion.games.quarantine.legal import LOWEST_PRICES, is_legal
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.position import Board, Position, opening
from companion.games.quarantine.setup import Setup
from companion.table.screen import Data
from scoring.quarantine import QUARANTINE, stations
from scoring.standings import standings
from tilegen.quarantine.sprites import sprites

ANY_TILE = "any-tile"
KEPT_HOSPITALS = 96


def fixed(board: Board, lang: str) -> Data:
    any_doors = board.options.doors == "any"
    layouts = {layout.name.say(lang): tuple(Lay(*lay) for lay in layout.lays) for layout in LAYOUTS}
    return {
        "sprites": sprites(board.tiles, lang),
        "tiles": {
            kind: {
                "name": say(tile.name, lang),
                "text": say(tile.text, lang),
                "doors": tile.doors,
                "shape": _shape(board, kind),
                "special": is_special(kind),
                "starting": kind in STARTING_ROOMS,
            }
            for kind, tile in board.tiles.items()
        },
        "colours": CUBE_NAMES,
        "lowestPrices": LOWEST_PRICES,
        "anyDoors": any_doors,
        "virtualBag": board.setup.bag == "virtual",
        # The ready layouts have our doors, which the published tiles and a changed set may lack.
        "layouts": [
            {"name": name, "lay": lay}
            for name, lay in layouts.items()
            if not any_doors and is_legal(opening(board.setup), moves.Layout(lay, 0))
        ],
    }


def view(board: Board) -> Data:
    in_bag = sum(board.bag.values())
    shared = {
        "bag": board.bag,
        "odds": {cube: count / (in_bag or 1) for cube, count in board.bag.items()},
        "players": [_player(board, seat) for seat in range(len(board.hospitals))],
        "market": [_stack(board, kind) for kind in board.market],
    }
    return shared | (_turn(board) if isinstance(board, Position) else {"light": True})


def hospital_view(board: Board, seat: int, hospital: Hospital) -> Data:
    patients = board.players[seat].patients if isinstance(board, Position) else {}
    return {
        "rooms": [
            {
                "at": cell,
                "tile": room.kind,
                "doors": room.doors,
                "quarantined": room.quarantined,
                "patients": patients.get(cell, ()),
            }
            for cell, room in hospital.rooms.items()
        ],
        "aside": hospital.aside,
        "unlaid": hospital.unlaid,
    }


def cell_offers(offered: Mapping[Cell, Refusal | None]) -> list[Data]:
    return [{"at": cell, "refusal": refusal} for cell, refusal in offered.items()]


def spot_list(spots: Mapping[Cell, offers.Spot]) -> list[Data]:
    return [{"at": cell, **asdict(spot)} for cell, spot in spots.items()]


def _shape(board: Board, kind: str) -> str:
    """Tiles of one shape fit in the same places."""
    return "N" if board.options.doors == "any" else min(rotations(board.tiles[kind].doors))


@lru_cache(KEPT_HOSPITALS)
def _spots(setup: bytes, rooms: tuple[tuple[Cell, Room], ...]) -> Data:
    """Where each shape of tile fits. Kept, because it is most of a view and few moves change a hospital."""
    board = opening(msgspec.json.decode(setup, type=Setup))
    board = board.with_hospital(0, replace(board.hospitals[0], rooms=dict(rooms)))
    spots = {}
    for shape in {_shape(board, kind) for kind in board.tiles}:
        stand_in = Tile(shape, name=_("This tile"))  # type: ignore[arg-type]
        trial = replace(board, tiles={**board.tiles, ANY_TILE: stand_in})
        spots[shape] = spot_list(offers.spots(trial, 0, ANY_TILE))
    return spots


def _player(board: Board, seat: int) -> Data:
    hospital = board.hospitals[seat]
    shared = hospital_view(board, seat, hospital) | {
        "spots": _spots(msgspec.json.encode(board.setup), tuple(hospital.rooms.items())),
        "stations": len(stations(hospital.rooms)),
        "deadEnd": offers.is_dead_end(board, seat),
    }
    if not isinstance(board, Position):
        return shared
    player = board.players[seat]
    return shared | {
        "line": player.line,
        "cubes": player.cubes,
        "markers": player.markers,
        "points": standings(QUARANTINE, [report.tally(board, seat)])[0].points,
        "emergencies": offers.emergency_beds(board, seat),
        "greyTargets": [
            {
                "at": cell,
                "refusal": refusal,
                "spread": () if refusal else offers.spread_targets(board, seat, cell),
            }
            for cell, refusal in offers.grey_targets(board, seat).items()
        ],
        "areas": [
            {"at": at, "cleans": len(cells)} for at, cells in offers.pathology_areas(board, seat).items()
        ],
    }


def _stack(board: Board, kind: str) -> Data:
    stack = board.market[kind]
    shared = {"tile": kind, "tiles": stack.tiles, "price": stack.price, "holder": stack.holder}
    is_for_sale = bool(stack.price) or kind in EXTRA_ROOMS
    if not isinstance(board, Position):
        return shared | {"offer": "build" if is_for_sale else "price"}
    if stack.holder == board.seat:
        return shared | {"offer": "collect", "refusal": offers.collect_refusal(board, kind)}
    if is_for_sale:
        return shared | {
            "offer": "buy",
            "refusal": offers.buy_refusal(board, kind),
            "cubes": offers.payment(board, kind),
        }
    refusal = offers.contract_refusal(board, kind)
    return shared | {"offer": "contract", "refusal": refusal, "cubes": offers.contract_price(board)}


def _turn(position: Position) -> Data:
    givers = (None, *range(len(position.players)))
    return {
        "phase": position.phase,
        "seat": position.seat,
        "drawsLeft": turns.draws_left(position),
        "actionsLeft": turns.actions_left(position),
        "drawn": position.turn.draws,
        "acted": position.turn.actions,
        "firstRound": position.first_round,
        "endedBy": position.ended_by,
        "box": position.box,
        "greySupply": position.grey_supply,
        "markers": position.markers,
        "working": sorted(position.hospital.working),
        "greyToSupply": offers.grey_goes_to_supply(position),
        "due": offers.due_contracts(position),
        "cafeteria": [giver for giver in givers if is_legal(position, moves.Cafeteria(giver))],
        "toClean": offers.likeliest_cleaning(position),
        "admits": len(offers.longest_admit(position)),
        "cures": {colour: len(moves.Cure(colour).cured(position)) for colour in PATIENTS},
        "refusals": {
            "action": offers.first(turns.action_refusals(position)),
            "marker": offers.first(moves.TakeMarker().judge(position)),
            "pharmacy": offers.first(moves.Pharmacy().judge(position)),
            "pathology": offers.first(moves.Pathology(0, (0, 0)).timing_refusals(position)),
            "renovate": offers.renovate_refusal(position),
        },
    }
