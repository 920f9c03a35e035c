"""What the screen may offer, worked out by the very rules that will judge the move.

An offer is a `Refusal` that says why not, or None where the choice is open.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

import msgspec

from assets.quarantine.tileset import LOBBY, TREATS
from companion.games.game import Refusal
from companion.games.quarantine import infection, placement, places, renovation
from companion.games.quarantine.cubes import (
    GREY,
    NO_CUBES,
    PATIENTS,
    Cube,
    Heap,
    lacking,
    listed,
    minus,
    plus,
)
from companion.games.quarantine.grid import (
    Cell,
    corners_around,
    frontier,
    reading_order,
    stations_with,
)
from companion.games.quarantine.hospital import Hospital
from companion.games.quarantine.market import LOWEST_PRICE
from companion.games.quarantine.moves import Buy, Collect, Contract, Draw, Pathology, Renovate
from companion.games.quarantine.moves.drawing import emergency_refusals
from companion.games.quarantine.moves.patients import bed_refusals
from companion.games.quarantine.moves.trading import cost
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.position import Board, Position


class Spot(msgspec.Struct, frozen=True):
    """What laying a tile on one cell would mean."""

    # The legal door layouts, those that leave the most doors usable first.
    doors: tuple[str, ...]
    # Why there is none.
    refusal: Refusal | None
    # The north-west cells of the stations that the tile would complete.
    stations: tuple[Cell, ...]
    # In a Renovate, the layouts that only a later step could make legal.
    pending: tuple[str, ...] = ()


class Renovation(msgspec.Struct, frozen=True):
    """The next steps of a Renovate in progress."""

    # As it lies now. Its `aside` is the hand: what would be set aside if the player stopped here.
    hospital: Hospital
    lifts: dict[Cell, Refusal | None]
    spots: dict[str, dict[Cell, Spot]]
    # Why the player may not stop here.
    refusal: Refusal | None


def first(*refusals: Iterable[Refusal]) -> Refusal | None:
    return next(chain(*refusals), None)


def spots(board: Board, seat: int, kind: str) -> dict[Cell, Spot]:
    """Every cell around a hospital, for any tile, whether or not its owner could get it."""
    hospital, layouts = board.hospitals[seat], defaultdict(list)
    for cell, doors in places.for_tile(board, seat, kind):
        layouts[cell].append(doors)
    return {
        cell: Spot(
            tuple(layouts[cell]),
            None if layouts[cell] else _why_not_there(board, hospital, kind, cell),
            tuple(stations_with(hospital.rooms, cell)),
        )
        for cell in frontier(hospital.rooms)
    }


def _why_not_there(board: Board, hospital: Hospital, kind: str, cell: Cell) -> Refusal:
    return first(placement.cell_refusals(board, hospital, kind, cell)) or _most_telling(
        first(placement.connection_refusals(board, hospital, kind, cell, doors))
        for doors in placement.door_layouts(board, kind)
    )


def _most_telling(refusals: Iterable[Refusal | None]) -> Refusal:
    # A door that only meets quarantine says more than the rotations that meet nothing.
    return min(filter(None, refusals), key=lambda refusal: refusal.rule == "path-to-lobby")


def _renovation_spot(hospital: Hospital, cell: Cell, verdicts: dict[str, Refusal | None], more: bool) -> Spot:
    legal = [doors for doors, refusal in verdicts.items() if refusal is None]
    pending = [doors for doors, refusal in verdicts.items() if refusal and more]
    for layouts in (legal, pending):
        if len(layouts) > 1:
            layouts.sort(key=lambda doors: -hospital.usable_doors(cell, doors))
    stations = tuple(stations_with(hospital.rooms, cell))
    return Spot(tuple(legal), None if legal else _most_telling(verdicts.values()), stations, tuple(pending))


def is_dead_end(board: Board, seat: int) -> bool:
    """Whether a starting room is still to be laid, and none has anywhere to go."""
    unlaid = board.hospitals[seat].unlaid
    return bool(unlaid) and not any(any(places.for_tile(board, seat, kind)) for kind in unlaid)


def grey_targets(position: Position, seat: int) -> dict[Cell, Refusal | None]:
    """Every tile of a hospital, for a grey cube drawn now."""
    return {cell: first(Draw(GREY, seat, cell).refusals(position)) for cell in position.hospitals[seat].rooms}


def spread_targets(position: Position, seat: int, cell: Cell) -> list[Cell]:
    """Where the disease may spread from a legal target."""
    return [spread for target, spread in places.for_grey(position, seat) if spread and target == cell]


def grey_goes_to_supply(position: Position) -> bool:
    return position.first_round or not any(infection.targets(position))


def emergency_beds(position: Position, seat: int) -> list[Cell]:
    """Where a patient sent to this seat may go instead of the line."""
    hospital = position.hospitals[seat]
    return [
        cell
        for cell, room in hospital.rooms.items()
        if hospital.ability(room.kind) == "emergency" and not first(emergency_refusals(position, seat, cell))
    ]


def beds(position: Position, chosen: Sequence[Cell] = ()) -> dict[Cell, Refusal | None]:
    """Every tile, for the next patient in line after those who have the `chosen` beds."""
    return {cell: first(bed_refusals(position, chosen, cell)) for cell in position.hospital.rooms}


def longest_admit(position: Position) -> tuple[Cell, ...]:
    """Beds for as many patients as can be admitted, which may be none."""
    chosen: tuple[Cell, ...] = ()
    while free := [cell for cell, refusal in beds(position, chosen).items() if refusal is None]:
        chosen = (*chosen, free[0])
    return chosen


def richest(cubes: Heap, count: int) -> list[Cube]:
    """Up to `count` patient cubes, each of the colour that is then most plentiful."""
    taken: list[Cube] = []
    while len(taken) < count and cubes[cube := max(PATIENTS, key=cubes.__getitem__)]:
        taken.append(cube)
        cubes = minus(cubes, [cube])
    return taken


def payment(position: Position, kind: str) -> tuple[Cube, ...]:
    """What to pay for a stack. If the player can't afford it, judging this payment says what is missing."""
    count, colours = cost(position, kind)
    own = position.player.cubes
    pairs = own[GREY] // 2 if "lab" in position.hospital.working else 0
    missing = lacking(own, colours) if colours else [PATIENTS[0]] * (count - len(richest(own, count)))
    held = listed(minus(plus(NO_CUBES, colours), missing)) if colours else richest(own, count)
    return (*held, *missing[pairs:], *[GREY] * 2 * len(missing[:pairs]))


def buy_refusal(position: Position, kind: str) -> Refusal | None:
    """Why the player can't buy from a stack, wherever the tile would go."""
    move = Buy(kind, payment(position, kind))
    return first(
        move.timing_refusals(position), move.stack_refusals(position), move.payment_refusals(position)
    )


def contract_price(position: Position) -> tuple[Cube, ...]:
    return tuple(richest(position.player.cubes, LOWEST_PRICE))


def contract_refusal(position: Position, kind: str) -> Refusal | None:
    """Why the player can't put even the lowest price on a stack."""
    return first(Contract(kind, contract_price(position)).refusals(position))


def collect_refusal(position: Position, kind: str) -> Refusal | None:
    move = Collect(kind)
    return first(move.timing_refusals(position), move.stack_refusals(position))


def due_contracts(position: Position) -> list[str]:
    held = [kind for kind, stack in position.market.items() if stack.holder == position.seat]
    return [kind for kind in held if not collect_refusal(position, kind)]


def holds_up_patients(position: Position, cell: Cell) -> bool:
    """Whether the player's own tile has a patient, or is the room for one of the next two in line."""
    player = position.player
    return cell in player.patients or TREATS.get(position.hospital.rooms[cell].kind) in player.line[:2]


def likeliest_cleaning(position: Position) -> Cell | None:
    """The player's own quarantined tile that holds up their patients the most."""
    hospital = position.hospital

    def urgency(cell: Cell) -> tuple[bool, ...]:
        kind = hospital.rooms[cell].kind
        return holds_up_patients(position, cell), kind in TREATS, kind != LOBBY

    return max(hospital.quarantined, key=urgency, default=None)


def pathology_areas(position: Position, seat: int) -> dict[Cell, list[Cell]]:
    """The north-west cell of each area with a grey cube in it, and the tiles that it cleans."""
    corners = {corner for cell in position.hospitals[seat].quarantined for corner in corners_around(cell)}
    return {corner: Pathology(seat, corner).cleaned(position) for corner in reading_order(corners)}


def renovate_refusal(board: Board) -> Refusal | None:
    """Why no Renovate can be made now."""
    return first(Renovate((), ()).timing_refusals(board)) if isinstance(board, Position) else None


def lifts(board: Board, seat: int, lift: Sequence[Cell] = ()) -> dict[Cell, Refusal | None]:
    """Every tile that is still where it was, for lifting next."""
    return {
        cell: first(renovation.step_refusals(board, seat, (*lift, cell), ()))
        for cell in board.hospitals[seat].rooms
        if cell not in lift
    }


def renovating(board: Board, seat: int, lift: Sequence[Cell] = (), lay: Sequence[Lay] = ()) -> Renovation:
    """The next steps after these. Steps that can't be carried out at all leave none, and say why."""
    before = board.hospitals[seat]
    if refusal := first(step for step in renovation.step_refusals(board, seat, lift, lay) if step.impossible):
        return Renovation(before, {}, {}, refusal)
    now = renovation.renovated(before, lift, lay)
    may_lift = lifts(board, seat, lift)
    more = len(now.aside) > 1 or None in may_lift.values()
    cells = reading_order({*frontier(now.rooms), *lift} - now.rooms.keys())
    laid = [each.at for each in lay]

    def spot(kind: str, cell: Cell) -> Spot:
        # Layouts that make the same connections stand or fall together.
        judged: dict[tuple[Cell, ...], Refusal | None] = {}
        verdicts = {}
        for doors in placement.door_layouts(board, kind):
            links = tuple(now.connected(cell, doors))
            if links not in judged:
                after = placement.spare_laid(now, Lay(kind, cell, doors))
                judged[links] = first(renovation.result_refusals(board, before, after, lift, [*laid, cell]))
            verdicts[doors] = judged[links]
        return _renovation_spot(now, cell, verdicts, more)

    spots = {kind: {cell: spot(kind, cell) for cell in cells} for kind in dict.fromkeys(now.aside)}
    refusal = renovate_refusal(board) or first(renovation.renovation_refusals(board, seat, lift, lay))
    return Renovation(now, may_lift, spots, refusal)
