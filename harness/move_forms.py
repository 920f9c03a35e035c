"""Every move of the forms that each game's `legal_moves` promises, whether or not the rules accept it.

They are spelled out from the components, so that a gap in a game's own lists can't hide here too.
"""

from itertools import combinations, combinations_with_replacement, product

from assets.dice_hospital import COLOURS as DICE_COLOURS
from assets.dice_hospital import PHASES
from assets.pandemic.cards import ROLES
from assets.pandemic.world import CITIES
from assets.quarantine.tileset import STARTING_ROOMS
from companion.games.dice_hospital import moves as dice
from companion.games.pandemic import moves as pandemic
from companion.games.pandemic.bench import SAMPLES
from companion.games.pandemic.lab import ROUTES
from companion.games.pandemic.position import FOLLOWED
from companion.games.quarantine import moves as quarantine
from companion.games.quarantine import offers
from companion.games.quarantine.cubes import ALL_CUBES, PATIENTS
from companion.games.quarantine.placement import Lay, door_layouts
from companion.games.quarantine.position import Position
from scoring.games.dice_hospital import BEDS

PRICES = list(combinations_with_replacement(PATIENTS, 2))


def _around(hospital):
    return sorted({(x + dx, y + dy) for x, y in hospital.rooms for dx, dy in product((-1, 0, 1), repeat=2)})


def _places(board, hospital, kind):
    return product(_around(hospital), door_layouts(board, kind))


def _one_tile_renovations(board, hospital):
    for cell, room in hospital.rooms.items():
        yield (cell,), ()
        for kind in {room.kind, *hospital.aside} if len(hospital.rooms) > 1 else ():
            yield from (((cell,), (Lay(kind, *place),)) for place in _places(board, hospital, kind))


def _quarantine(board, _played):
    """With the lowest prices, the suggested payments and beds, and one patient or tile moved at a time."""
    if not isinstance(board, Position):
        yield from _light_quarantine(board)
        return
    hospital, line = board.hospital, board.player.line
    yield from (quarantine.EndTurn(), quarantine.TakeMarker(), quarantine.Pharmacy(), quarantine.Cafeteria())
    for cube in ALL_CUBES:
        yield from (quarantine.Draw(cube), quarantine.Cure(cube), quarantine.GiftShop(cube))
    for seat, other in enumerate(board.hospitals):
        yield quarantine.Cafeteria(seat)
        yield from (quarantine.Draw(cube, seat, at) for cube in ALL_CUBES for at in (None, *other.rooms))
        yield from (quarantine.Draw("grey", seat, *cells) for cells in product(other.rooms, repeat=2))
        for kind in (quarantine.Decontaminate, quarantine.Pathology):
            yield from (kind(seat, cell, keep) for cell in _around(other) for keep in (False, True))
    beds = offers.longest_admit(board)
    yield from (quarantine.Admit((*beds[:n], cell)) for n in range(len(beds) + 1) for cell in hospital.rooms)
    for old, new in product(range(len(line)), repeat=2):
        moved = list(line)
        moved.insert(new, moved.pop(old))
        yield quarantine.Reorder(tuple(moved))
    for kind in {*STARTING_ROOMS, *hospital.aside}:
        yield from (quarantine.Place(kind, *place) for place in _places(board, hospital, kind))
    for kind in board.market:
        yield from (quarantine.Contract(kind, price) for price in PRICES)
        pay = offers.payment(board, kind)
        for place in ((), *_places(board, hospital, kind)):
            yield from (quarantine.Collect(kind, *place), quarantine.Buy(kind, pay, *place))
    yield from (quarantine.Renovate(*steps) for steps in _one_tile_renovations(board, hospital))


def _light_quarantine(board):
    yield from map(quarantine.CountCube, ALL_CUBES)
    yield from (quarantine.Price(kind, price) for kind in board.market for price in PRICES)
    for seat, hospital in enumerate(board.hospitals):
        yield from (
            quarantine.Mark(seat, cell, not room.quarantined) for cell, room in hospital.rooms.items()
        )
        for kind in (*STARTING_ROOMS, *board.market):
            yield from (
                quarantine.Build(seat, kind, *place) for place in ((), *_places(board, hospital, kind))
            )
        yield from (quarantine.Rebuild(seat, *steps) for steps in _one_tile_renovations(board, hospital))


def _dice_hospital(position, played):
    """Nobody discharges more patients than they have, although the rules leave that count to the table."""
    yield from filter(None, (played, dice.EndRound(), *map(dice.Begin, PHASES)))
    yield from map(dice.Swap, combinations(range(len(position.loaded)), 2))
    for seat in position.seats:
        patients = position.shift(seat).discharged + position.staying(seat)
        yield dice.GiveBack(seat)
        yield from (dice.Take(seat, ambulance) for ambulance in range(7))
        yield from (dice.Count(seat, "discharged", n) for n in range(min(patients, BEDS) + 1))
        for bed in range(BEDS):
            yield from (dice.Heal(seat, bed), dice.Heal(seat, bed, 3), dice.Spare(seat, bed))
            yield from (dice.BloodBag(seat, bed, colour) for colour in (None, *DICE_COLOURS))


def _one_roll(move):
    match move:
        case dice.Load():
            return dice.Load
        case dice.Deal():
            return dice.Deal, move.seat
        case dice.Take():
            return dice.Take, move.seat, move.ambulance
        case dice.Spare():
            return dice.Spare, move.seat, move.bed
    return move


def _pandemic(position, played):
    """Only the pawns that the app follows are moved: the move of any other changes nothing."""
    colours, lines = position.setup.colours, range(2)
    yield from filter(None, (played, pandemic.PlayerCard(), pandemic.PlayerCard(2), pandemic.Mutation()))
    yield from (pandemic.OneQuietNight(), pandemic.SequencingBreakthrough(), pandemic.CdcDone())
    yield from map(pandemic.Cure, colours)
    for seat in range(len(position.roles)):
        yield from (pandemic.InfectionZoneBan(seat), pandemic.ImprovedSanitation(seat))
    for city in CITIES:
        yield from (pandemic.Infect(city), pandemic.Mutation(city), pandemic.Epidemic(city))
        yield from (pandemic.Station(city), pandemic.ResilientPopulation(city))
        yield from (pandemic.Pawn(role, city) for role in FOLLOWED)
        yield from (pandemic.SwapRole(role, city) for role in ROLES)
        yield from (pandemic.Treat(city, *how) for how in product(colours, (1, 2, 3), (None, *SAMPLES)))
    yield from (pandemic.Process(*how) for how in product(ROUTES, (*ROUTES, *lines), (None, *colours)))
    yield from (pandemic.Characterize(*how) for how in product(lines, colours))
    yield from (pandemic.TryCure(*how) for how in product(lines, (None, *CITIES)))


def _one_shuffle(move):
    match move:
        case pandemic.Epidemic():
            return pandemic.Epidemic, move.city
        case pandemic.DrawMutationEvent():
            return pandemic.DrawMutationEvent, move.card
        case pandemic.Forecast():
            return pandemic.Forecast
        case pandemic.DrawSequence():
            return pandemic.DrawSequence, move.line
    return move


# For each game: the moves to try in a position, given the one that was played there; and what a listed move
# stands for, where one outcome of chance is listed for all.
FORMS = {
    "quarantine": (_quarantine, lambda move: move),
    "dice-hospital": (_dice_hospital, _one_roll),
    "pandemic": (_pandemic, _one_shuffle),
}
