"""A player who does what looks best right now, much as a person would in a first game."""

from collections.abc import Iterator
from itertools import product
from random import Random

from assets.quarantine.tileset import EXTRA_ROOMS, LOBBY, TREATS
from companion.games.quarantine import legal, moves, offers, places, turns
from companion.games.quarantine.cubes import GREY, PATIENTS, listed
from companion.games.quarantine.grid import Cell, beside, frontier, stations_with
from companion.games.quarantine.hospital import Hospital
from companion.games.quarantine.moves.kinds import BoardMove, TurnMove
from companion.games.quarantine.placement import Lay, door_layouts
from companion.games.quarantine.position import Position

# An action, and what it is worth in cured patients.
Ideas = Iterator[tuple[float, TurnMove]]
STATION = 2
WORTH_A_MARKER = 1.8
LONG_LINE = 6


def greedy_move(position: Position, rng: Random) -> BoardMove:
    for move in _free_moves(position, rng):
        if legal.is_legal(position, move) and legal.leaves_a_way_on(position, move):
            return move
    if turns.draws_left(position):
        return _draw(position, rng)
    if not any(turns.action_refusals(position)):
        # Markers are worth nothing once the game is over.
        least = 0 if turns.actions_left(position) or position.ended_by is not None else WORTH_A_MARKER
        ideas = [*_care(position), *_shopping(position, rng), *_cleaning(position), *_renovating(position)]
        for worth, action in sorted(ideas, key=lambda idea: -idea[0] - rng.random() / 10):
            if worth > least and legal.is_legal(position, action):
                return action
    return moves.EndTurn()


def _free_moves(position: Position, rng: Random) -> Iterator[TurnMove]:
    hospital = position.hospital
    if "cafeteria" in hospital.working:
        yield from (moves.Cafeteria(seat) for seat in (None, *range(len(position.players))))
    for kind in offers.due_contracts(position):
        yield from (moves.Collect(kind, *place) for place in _best_places(position, kind, rng))
        yield moves.Collect(kind)
    for kind in hospital.unlaid + hospital.aside:
        yield from (moves.Place(kind, *place) for place in _best_places(position, kind, rng))


def _best_places(position: Position, kind: str, rng: Random) -> list[tuple[Cell, str]]:
    """Stations first, then a compact hospital with doors left to build on."""
    hospital = position.hospital

    def merit(place: tuple[Cell, str]) -> float:
        cell, doors = place
        neighbours = sum(other in hospital.rooms for other in beside(cell))
        stations = len(stations_with(hospital.rooms, cell))
        return 4 * stations + neighbours + hospital.usable_doors(cell, doors) / 2 + rng.random()

    return sorted(places.for_tile(position, position.seat, kind), key=merit, reverse=True)


def _draw(position: Position, rng: Random) -> moves.Draw:
    cube = rng.choice(listed(position.bag))
    choices = list(legal.draws_of(position, cube))
    if cube == GREY:
        return max(choices, key=lambda draw: _harm(position, draw) + rng.random())
    is_swamped = len(position.player.line) >= LONG_LINE and rng.random() < 0.4
    choices = [draw for draw in choices if (draw.to != position.seat) == is_swamped]
    return rng.choice([draw for draw in choices if draw.at is not None] or choices)


def _harm(position: Position, draw: moves.Draw) -> float:
    if draw.to is None:
        return 0
    hospital = position.hospitals[draw.to]
    harm = sum(_use(hospital, cell) for cell in (draw.at, draw.spread) if cell is not None)
    # The healthiest rival is the one to hit.
    return -100 - harm if draw.to == position.seat else harm - len(hospital.quarantined)


def _use(hospital: Hospital, cell: Cell) -> float:
    kind = hospital.rooms[cell].kind
    return 0.4 if kind == LOBBY else 1.2 if kind in TREATS else 0.7


def _care(position: Position) -> Ideas:
    line, beds = position.player.line, offers.longest_admit(position)
    yield len(beds) * 0.9, moves.Admit(beds)
    for colour in PATIENTS:
        # A bed that the next patient needs is the one to free.
        cured = len(moves.Cure(colour).cured(position))
        yield cured * (1.3 if colour in line[len(beds) : len(beds) + 1] else 1), moves.Cure(colour)
    if len(line) > len(beds) + 1:
        blocker = len(beds)
        reorder = moves.Reorder((*line[:blocker], *line[blocker + 1 :], line[blocker]))
        gain = len(offers.longest_admit(reorder.apply_tracked(position))) - len(beds)
        yield (len(beds) * 0.9 + 0.2 if gain > 1 else 0) + gain * 0.35, reorder
    yield 1.25, moves.Pharmacy()
    yield 1.1, moves.GiftShop(max(PATIENTS, key=position.box.__getitem__))
    if position.ended_by is None:
        yield 0.3, moves.TakeMarker()


def _shopping(position: Position, rng: Random) -> Ideas:
    """A room costs the point that two cubes would score, so it pays by its stations and its use."""
    is_early = position.ended_by is None and turns.cubes_to_draw(position) > 4 * len(position.players)
    for kind in position.market:
        if not offers.buy_refusal(position, kind):
            for cell, doors in _best_places(position, kind, rng)[:1]:
                stations = len(stations_with(position.hospital.rooms, cell))
                worth = STATION * stations + is_early * 1.5 - (kind in EXTRA_ROOMS) * 1.6
                yield worth, moves.Buy(kind, offers.payment(position, kind), cell, doors)
    if is_early and not position.turn.contracted and not position.hospital.aside:
        for kind in position.market:
            if not offers.contract_refusal(position, kind):
                yield 1.9, moves.Contract(kind, offers.contract_price(position))


def _cleaning(position: Position) -> Ideas:
    hospital, seat = position.hospital, position.seat
    keep = "lab" in hospital.working
    for cell in hospital.quarantined:
        is_needed = offers.holds_up_patients(position, cell)
        yield _use(hospital, cell) + is_needed * 0.7, moves.Decontaminate(seat, cell, keep)
    for corner, cells in offers.pathology_areas(position, seat).items():
        yield sum(_use(hospital, cell) for cell in cells), moves.Pathology(seat, corner, keep)


def _renovating(position: Position) -> Ideas:
    """Move a tile that is in no station to where it completes one."""
    rooms = position.hospital.rooms
    if offers.renovate_refusal(position):
        return
    gaps = [cell for cell in frontier(rooms) if stations_with(rooms, cell)]
    for cell, room in rooms.items():
        if not stations_with(rooms, cell):
            for gap, doors in product(gaps, door_layouts(position, room.kind)):
                if gain := len(stations_with(rooms.keys() - {cell}, gap)):
                    yield STATION * gain, moves.Renovate((cell,), (Lay(room.kind, gap, doors),))
