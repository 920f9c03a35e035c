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


def deal(position: Position, seat: int, secret: str) -> Deal:
    emptied = position.with_hospital(seat, beds=NO_PATIENTS)
    dice = _rolled(emptied, len(position.options.starting_values), secret, f"deal/{seat}")
    return Deal(seat, tuple(die.colour for die in dice))


def roll(position: Position, secret: str) -> list[Die]:
    """The dice for this round's ambulances."""
    unloaded = position.in_round(position.round)
    return _rolled(unloaded, position.dice_to_load, secret, f"load/{position.round}")


def extra_die(position: Position, seat: int, morgue: Iterable[int], secret: str) -> Die | None:
    """National Epidemic's. It is the same whichever ambulance is taken."""
    if not position.options.epidemic:
        return None
    # Four full hospitals leave the bag empty until somebody has made room.
    source = position if position.bag.total() else position.without(seat, morgue)
    return next(iter(_rolled(source, 1, secret, f"extra/{position.round}/{seat}")), None)
