"""The legal moves, and a game that plays itself."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from assets.dice_hospital import COLOURS, DICE_OF_A_COLOUR, PHASES, VARIANTS
from companion.games.dice_hospital import bag
from companion.games.dice_hospital.moves import (
    Begin,
    BloodBag,
    Count,
    EndRound,
    GiveBack,
    Heal,
    Load,
    Spare,
    Swap,
    Take,
)
from companion.games.dice_hospital.moves.intake import sickest
from companion.games.dice_hospital.moves.kinds import TableMove
from companion.games.dice_hospital.position import Position
from companion.games.dice_hospital.setup import Options, Setup
from scoring.games.dice_hospital import BEDS

NAMES = ("Ana", "Bence", "Cili", "Dora")


def random_setup(rng: Random) -> Setup:
    variants = tuple(variant for variant in VARIANTS if rng.random() < 0.3)
    options = Options(variants, rng.choice(("virtual", "real")), wards=rng.random() < 0.5)
    return Setup(NAMES[: rng.choice(list(DICE_OF_A_COLOUR))], options)


def legal_moves(position: Position) -> Iterator[TableMove]:
    """One roll stands for all that the dice could show."""
    return (move for move in _candidates(position, "") if is_legal(position, move))


def random_move(position: Position, rng: Random) -> TableMove:
    moves = list(_candidates(position, str(rng.random())))
    rng.shuffle(moves)
    # Most of the time, treat somebody, so that hospitals empty as well as overflow.
    if position.phase == "activation" and rng.random() < 0.8:
        moves.sort(key=lambda move: not isinstance(move, Heal))
    return next(move for move in moves if is_legal(position, move))


def is_legal(position: Position, move: TableMove) -> bool:
    return next(move.refusals(position), None) is None


def _candidates(position: Position, secret: str) -> Iterator[TableMove]:
    yield from (Begin(phase) for phase in PHASES)
    yield EndRound()
    if position.phase == "setup":
        yield from (bag.deal(position, seat, secret) for seat in position.seats)
    elif position.phase == "intake":
        yield from _intake(position, secret)
    else:
        for seat in position.seats:
            yield from _in_hospital(position, seat)


def _intake(position: Position, secret: str) -> Iterator[TableMove]:
    if not position.takers:
        if not position.loaded:
            yield Load.in_order(bag.roll(position, secret))
        yield from (Swap(places) for places in combinations(range(len(position.loaded)), 2))
    if (seat := position.chooser) is not None:
        morgue = sickest(position, seat)
        extra = bag.extra_die(position, seat, morgue, secret)
        yield from (Take(seat, ambulance, extra, morgue) for ambulance in position.ambulances)


def _in_hospital(position: Position, seat: int) -> Iterator[TableMove]:
    shift, staying = position.shift(seat), position.staying(seat)
    yield GiveBack(seat)
    yield Count(seat, "bonus", int(not shift.bonus))
    yield Count(seat, "blood-bags", max(position.hospitals[seat].blood_bags - 1, 0))
    yield from (Count(seat, "discharged", n) for n in range(min(shift.discharged + staying, BEDS) + 1))
    if staying > 0:
        yield Count(seat, "fatalities", shift.fatalities + 1)
    for bed, patient in position.hospitals[seat].patients.items():
        yield from (Heal(seat, bed), Heal(seat, bed, 3), Spare(seat, bed, not patient.spared))
        yield from (BloodBag(seat, bed, colour) for colour in (None, *COLOURS))


def miscounts(position: Position) -> Iterator[str]:
    yield from (f"{-n} {colour} dice too many" for colour, n in position.bag.items() if n < 0)
    # A correction may add a patient or remove one.
    if position.options.wards and position.phase != "setup" and not position.corrected:
        for seat in position.seats:
            if (staying := position.staying(seat)) != (expected := position.expected(seat)):
                yield f"seat {seat} has {staying} patients, not {expected}"
