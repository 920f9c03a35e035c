"""The virtual bag. What it gives depends on the round and the secret, so undoing a roll changes nothing."""

from collections.abc import Iterable

from assets.dice_hospital import ARRIVING_VALUES, COLOURS, DICE_OF_A_COLOUR
from companion.games.chance import number, shuffled
from companion.games.dice_hospital.hospital import NO_PATIENTS, Die
from companion.games.dice_hospital.moves import Deal
from companion.games.dice_hospital.position import Position


def _rolled(position: Position, count: int, secret: str, label: str) -> list[Die]:
    # All the dice are shuffled, so that a correction to the wards changes as little as it can.
    every = [(colour, n) for colour in COLOURS for n in range(DICE_OF_A_COLOUR[len(position.hospitals)])]
    bag = position.bag
    drawn = [(colour, n) for colour, n in shuffled(every, secret, label) if n < bag[colour]][:count]
    return [
        Die(colour, ARRIVING_VALUES[number(secret, f"{label}/{colour}/{n}") % len(ARRIVING_VALUES)])
        for colour, n in drawn
    ]


def _hand(position: Position, seat: int, secret: str, label: str) -> Deal:
    emptied = position.with_hospital(seat, beds=NO_PATIENTS)
    dice = _rolled(emptied, len(position.options.starting_values), secret, f"{label}/{seat}")
    return Deal(seat, tuple(die.colour for die in dice))


def deal(position: Position, seat: int, secret: str) -> Deal:
    """A seat's starting patients. They are the same in whatever order the seats are dealt."""
    planned, hands = position, []
    for each in position.seats:
        planned = planned.with_hospital(each, beds=NO_PATIENTS)
    for each in position.seats:
        hands.append(_hand(planned, each, secret, "deal"))
        planned = hands[-1].apply(planned)
    if all(_colours(position, each) in ([], _colours(planned, each)) for each in {*position.seats} - {seat}):
        return hands[seat]
    # The table has entered a hand of its own, so the plan was made for another bag.
    return _hand(position, seat, secret, "deal again")


def _colours(position: Position, seat: int) -> list[str]:
    return sorted(patient.colour for patient in position.hospitals[seat].patients.values())


def _intake(position: Position, seats: Iterable[int]) -> int:
    """The intake's number. A round that is played again, with its first dice still in bed, gets a new one."""
    patients = (patient for seat in seats for patient in position.hospitals[seat].patients.values())
    is_repeated = any(one.wristband and one.wristband[0] >= position.round for one in patients)
    return position.passes + 1 if is_repeated else position.round


def roll(position: Position, secret: str) -> list[Die]:
    """The dice for this round's ambulances."""
    unloaded = position.in_round(position.round)
    return _rolled(unloaded, position.dice_to_load, secret, f"load/{_intake(position, position.seats)}")


def extra_die(position: Position, seat: int, morgue: Iterable[int], secret: str) -> Die | None:
    """National Epidemic's. It is the same whichever ambulance is taken."""
    if not position.options.epidemic:
        return None
    # Four full hospitals leave the bag empty until somebody has made room.
    source = position if position.bag.total() else position.without(seat, morgue)
    return next(iter(_rolled(source, 1, secret, f"extra/{_intake(position, [seat])}/{seat}")), None)
