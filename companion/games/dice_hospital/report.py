"""A position as a score, and as `bedside replay --json` prints it."""

from typing import Any

from msgspec.structs import asdict, replace

from companion.games.dice_hospital.hospital import Shift
from companion.games.dice_hospital.position import Position
from scoring.games.dice_hospital import (
    ARRIVALS,
    BEDS,
    EACH_ROUND,
    EMPTY_WARDS_POINTS,
    ROUND_KEYS,
    STARTING,
    discharge_points,
)
from scoring.scorer import Tally


def shifts(position: Position, seat: int) -> list[Shift]:
    """The rounds so far. This one's wards count as empty only once the patients have been treated."""
    *earlier, this = position.hospitals[seat].shifts[: position.round]
    empty = position.has_reached("activation") and position.is_empty(seat)
    return [*(replace(shift, empty=bool(shift.empty)) for shift in earlier), replace(this, empty=empty)]


def is_told(position: Position, seat: int, round_: int) -> bool:
    """Whether a round's discharges are known."""
    hospital = position.hospitals[seat]
    is_tracked = position.options.wards and round_ == position.round
    return is_tracked or hospital.workings[round_ - 1].is_told or hospital.shifts[round_ - 1].discharged > 0


def shift_points(shift: Shift) -> int:
    """What goes on the score track. Blood bags and fatalities count at the end."""
    return discharge_points(shift.discharged) + EMPTY_WARDS_POINTS * bool(shift.empty) + shift.bonus


def patients_left(position: Position, seat: int) -> int:
    return min(max(position.staying(seat), 0), BEDS)


def tally(position: Position, seat: int) -> Tally:
    hospital, played, left = position.hospitals[seat], shifts(position, seat), patients_left(position, seat)
    counts = dict.fromkeys(ROUND_KEYS, 0) | {
        **{key: shift.discharged for key, shift in zip(ROUND_KEYS, played, strict=False)},
        "empty rounds": sum(bool(shift.empty) for shift in played),
        "bonus": sum(shift.bonus for shift in played),
        "blood bags": hospital.blood_bags,
        "fatalities": sum(shift.fatalities for shift in played),
        "patients left": left,
        ARRIVALS: position.arrivals(seat),
    }
    if position.options.variants:
        counts |= {STARTING: len(position.options.starting_values), EACH_ROUND: position.options.arrivals}
    if position.options.wards or not left:
        counts["pips left"] = sum(patient.value for patient in hospital.patients.values())
    return Tally(hospital.name, counts)


def report(position: Position) -> dict[str, Any]:
    players = []
    for seat, hospital in enumerate(position.hospitals):
        wards = {bed: [patient.colour, patient.value] for bed, patient in hospital.patients.items()}
        players.append(
            {
                "name": hospital.name,
                "ambulance": hospital.ambulance,
                "blood_bags": hospital.blood_bags,
                "patients": patients_left(position, seat),
                "beds": [wards.get(bed) for bed in range(BEDS)] if position.options.wards else None,
                "rounds": [asdict(shift) for shift in shifts(position, seat)],
            }
        )
    return {
        "phase": position.phase,
        "round": position.round,
        "first": position.first,
        "turn": position.chooser if position.phase == "intake" else None,
        "loaded": [[die.colour, die.value] for die in position.loaded],
        "players": players,
    }
