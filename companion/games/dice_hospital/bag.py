"""The virtual bag. What it gives depends on the round and the secret, so undoing a roll changes nothing."""

from assets.dice_hospital import ARRIVING_VALUES, COLOURS, DICE_OF_A_COLOUR
from companion.games.chance import number, shuffled
from companion.games.dice_hospital.hospital import NO_PATIENTS, Die
from companion.games.dice_hospital.moves import Deal, Load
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


def load(position: Position, secret: str) -> Load:
    unloaded = position.in_round(position.round)
    dice = _rolled(unloaded, position.dice_to_load, secret, f"load/{position.round}")
    return Load(tuple(sorted(dice, key=lambda die: die.value)))


def extra_die(position: Position, seat: int, secret: str) -> Die | None:
    """National Epidemic's. It is the same whichever ambulance is taken."""
    if not position.extra_die_due:
        return None
    return _rolled(position, 1, secret, f"extra/{position.round}/{seat}")[0]
