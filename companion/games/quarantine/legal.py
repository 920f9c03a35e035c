"""The legal moves, kind by kind, and a player who picks among them at random."""

from collections.abc import Callable, Hashable, Iterator
from itertools import combinations_with_replacement
from random import Random

from assets.quarantine.components import FEWEST_PLAYERS, MARKET_KINDS, MOST_PLAYERS
from assets.quarantine.tileset import EXTRA_ROOMS, TileSet, special_rooms
from companion.games.quarantine import moves, offers, places, turns
from companion.games.quarantine.cubes import ALL_CUBES, GREY, PATIENTS, Cube, listed
from companion.games.quarantine.grid import Cell, frontier
from companion.games.quarantine.market import LOWEST_PRICE
from companion.games.quarantine.moves.kinds import BoardMove
from companion.games.quarantine.placement import Lay, door_layouts, spare_laid
from companion.games.quarantine.position import Board, Position
from companion.games.quarantine.renovation import most_lifts, renovated
from companion.games.quarantine.setup import Options, Setup

Moves = Iterator[BoardMove]
NAMES = ("Ana", "Bence", "Chloe", "Dimitris")
LOWEST_PRICES = tuple(combinations_with_replacement(PATIENTS, LOWEST_PRICE))


def is_legal(board: Board, move: BoardMove) -> bool:
    return not any(move.refusals(board))


def draws_of(position: Position, cube: Cube) -> Iterator[moves.Draw]:
    if cube == GREY and offers.grey_goes_to_supply(position):
        yield moves.Draw(GREY)
        return
    for seat in range(len(position.players)):
        if cube != GREY:
            yield from (moves.Draw(cube, seat, at) for at in (None, *offers.emergency_beds(position, seat)))
        elif turns.draws_left(position) and position.bag[GREY]:
            yield from (moves.Draw(GREY, seat, *cells) for cells in places.for_grey(position, seat))


def _draws(position: Position) -> Moves:
    for cube, count in position.bag.items():
        if count and turns.draws_left(position):
            yield from draws_of(position, cube)


def _spares(position: Position) -> Moves:
    for kind in dict.fromkeys(position.hospital.unlaid + position.hospital.aside):
        yield from (moves.Place(kind, *place) for place in places.for_tile(position, position.seat, kind))


def _admits(position: Position) -> Moves:
    longest = offers.longest_admit(position)
    for count in range(len(longest)):
        free = [cell for cell, refusal in offers.beds(position, longest[:count]).items() if not refusal]
        yield from (moves.Admit((*longest[:count], cell)) for cell in free)


def _reorders(position: Position) -> Iterator[moves.Reorder]:
    """Each line that moving one patient can make."""
    line = position.player.line
    lines: dict[tuple[Cube, ...], None] = {}
    for old, patient in enumerate(line):
        if old and patient == line[old - 1]:
            continue
        rest = line[:old] + line[old + 1 :]
        lines.update({(*rest[:new], patient, *rest[new:]): None for new in range(len(line))})
    return (moves.Reorder(new) for new in lines if new != line)


def _cures(position: Position) -> Moves:
    return (moves.Cure(colour) for colour in PATIENTS)


def _contracts(position: Position) -> Moves:
    for kind in _affordable_stacks(position):
        if not offers.contract_refusal(position, kind):
            yield from (moves.Contract(kind, price) for price in LOWEST_PRICES)


def _collections(position: Position) -> Moves:
    for kind in offers.due_contracts(position):
        yield moves.Collect(kind)
        yield from (moves.Collect(kind, *place) for place in places.for_tile(position, position.seat, kind))


def _affordable_stacks(position: Position) -> list[str]:
    """Those with a tile left whose price, or the lowest, is no more cubes than the player has."""
    cubes = sum(position.player.cubes.values())
    stacks = position.market.items()
    return [kind for kind, stack in stacks if stack.tiles and cubes >= (len(stack.price) or LOWEST_PRICE)]


def _purchases(position: Position) -> Moves:
    for kind in _affordable_stacks(position):
        if (position.market[kind].price or kind in EXTRA_ROOMS) and not offers.buy_refusal(position, kind):
            pay = offers.payment(position, kind)
            yield moves.Buy(kind, pay)
            yield from (
                moves.Buy(kind, pay, *place) for place in places.for_tile(position, position.seat, kind)
            )


def _cleanings(position: Position) -> Moves:
    for seat, hospital in enumerate(position.hospitals):
        for keep in (False, True):
            yield from (moves.Decontaminate(seat, cell, keep) for cell in hospital.quarantined)
            if "pathology" in position.hospital.working:
                yield from (moves.Pathology(seat, at, keep) for at in offers.pathology_areas(position, seat))


def _abilities(position: Position) -> Moves:
    yield moves.Pharmacy()
    yield from (moves.GiftShop(colour) for colour in PATIENTS)
    yield from (moves.Cafeteria(seat) for seat in (None, *range(len(position.players))))


def _markers(position: Position) -> Moves:
    yield moves.TakeMarker()


def _ends(position: Position) -> Moves:
    yield moves.EndTurn()


def _single_renovations(board: Board, seat: int) -> Iterator[tuple[tuple[Cell], Iterator[tuple[Lay, ...]]]]:
    """Each tile that can be lifted, and the ways to lay one then, or none."""
    for cell, refusal in offers.lifts(board, seat).items():
        if not refusal:
            yield (cell,), places.after_lifting(board, seat, cell)


def _renovations(position: Position) -> Moves:
    if not offers.renovate_refusal(position):
        for lift, lays in _single_renovations(position, position.seat):
            yield from (moves.Renovate(lift, lay) for lay in lays)


def _light_moves(board: Board) -> Moves:
    yield from (moves.CountCube(cube) for cube in ALL_CUBES)
    if board.is_bag_only:
        return
    yield from (moves.Price(kind, price) for kind in board.market for price in LOWEST_PRICES)
    for seat, hospital in enumerate(board.hospitals):
        yield from (moves.Mark(seat, cell, not room.quarantined) for cell, room in hospital.rooms.items())
        for kind in dict.fromkeys((*hospital.unlaid, *hospital.aside, *board.market)):
            yield moves.Build(seat, kind)
            yield from (moves.Build(seat, kind, *place) for place in places.for_tile(board, seat, kind))
        for lift, lays in _single_renovations(board, seat):
            # A seed's random game depends on the candidates, and those always hold the lift alone.
            yield from (moves.Rebuild(seat, lift, lay) for lay in ((), *filter(None, lays)))


# Each kind of move, and how keen the random player is on it.
KINDS: dict[Callable[[Position], Moves], float] = {
    _draws: 8,
    _spares: 2,
    _admits: 8,
    _cures: 8,
    _contracts: 4,
    _collections: 6,
    _purchases: 6,
    _cleanings: 3,
    _abilities: 3,
    _markers: 1,
    _ends: 1,
    _reorders: 0.5,
    _renovations: 0.7,
}


def legal_moves(board: Board) -> Moves:
    """Every kind of move, with the lowest prices, the suggested payments and one-step rearrangements."""
    if isinstance(board, Position):
        candidates: Moves = (move for kind in KINDS for move in kind(board))
    else:
        candidates = _light_moves(board)
    verdicts: dict[Hashable, bool] = {}
    for move in candidates:
        if (family := _family(move)) not in verdicts:
            verdicts[family] = is_legal(board, move)
        if verdicts[family]:
            yield move


def _family(move: BoardMove) -> Hashable:
    """Candidates that differ only in what was checked as they were listed stand or fall together."""
    match move:
        case moves.Renovate():
            return moves.Renovate, len(move.lay)
        case moves.Rebuild() if move.lay:
            return moves.Rebuild, move.seat
        case moves.Draw():
            return moves.Draw, move.colour
        case moves.Reorder():
            return moves.Reorder
        case moves.Place() | moves.Buy() | moves.Collect() | moves.Build() if move.at:
            return type(move), move.tile, getattr(move, "seat", None)
        case moves.Contract():
            return moves.Contract, move.price
        case moves.Decontaminate():
            return type(move), move.keep
    return move


def leaves_a_way_on(position: Position, move: BoardMove) -> bool:
    return position.phase != "setup" or not offers.is_dead_end(move.apply(position), position.seat)


def random_move(board: Board, rng: Random) -> BoardMove:
    if not isinstance(board, Position):
        return _any_legal(board, _light_moves(board), rng) or moves.EmptyBag()
    for kind in sorted(KINDS, key=lambda kind: rng.expovariate(KINDS[kind])):
        candidates = kind(board)
        if kind is _draws and turns.draws_left(board):
            candidates = draws_of(board, rng.choice(listed(board.bag)))
        elif kind is _renovations:
            candidates = _random_renovations(board, rng)
        if move := _any_legal(board, candidates, rng):
            return move
    raise ValueError("no legal move")


def _any_legal(board: Board, candidates: Moves, rng: Random) -> BoardMove | None:
    shuffled = list(candidates)
    rng.shuffle(shuffled)
    for move in shuffled:
        if is_legal(board, move) and (not isinstance(board, Position) or leaves_a_way_on(board, move)):
            return move
    return None


def _random_renovations(position: Position, rng: Random) -> Moves:
    """A few blind tries, with any number of tiles."""
    hospital = position.hospital
    free = [cell for cell, refusal in offers.lifts(position, position.seat).items() if not refusal]
    for _try in range(12 if free and not offers.renovate_refusal(position) else 0):
        lift = tuple(rng.sample(free, rng.randint(1, min(len(free), most_lifts(hospital)))))
        rest = renovated(hospital, lift, ())
        lay: list[Lay] = []
        for kind in rng.sample(rest.aside, len(rest.aside) - (rng.random() < 0.15)):
            cell = rng.choice(frontier(rest.rooms) or lift)
            lay.append(Lay(kind, cell, rng.choice(door_layouts(position, kind))))
            rest = spare_laid(rest, lay[-1])
        yield moves.Renovate(lift, tuple(lay))


def random_setup(rng: Random, players: int, options: Options, tiles: TileSet | None = None) -> Setup:
    market = tuple(sorted(rng.sample(special_rooms(tiles or {}), MARKET_KINDS)))
    return Setup(NAMES[:players], market, options, tiles=dict(tiles or {}))


def random_variant(rng: Random) -> Setup:
    """A set-up with any number of players and any options."""
    options = Options(
        doors=rng.choice(("printed", "printed", "any")),
        duplicates=rng.choice(("never", "once-a-turn")),
        spread=rng.choice(("station", "adjacent")),
        bag_end=rng.choice(("last-cube", "last-patient")),
        quarantined_rooms_score=rng.choice((True, False)),
    )
    return random_setup(rng, rng.randint(FEWEST_PLAYERS, MOST_PLAYERS), options)
