"""Correcting a round's figure, and working out again whatever the app had derived from the wrong one."""

from msgspec.structs import replace

from companion.games.dice_hospital.hospital import Hospital
from companion.games.dice_hospital.position import Figure, Position, Recounted
from scoring.games.dice_hospital import BEDS


def carried_over(left: int, empty: bool) -> int:
    """The patients who start the next round. The table is right about its wards, so that one slip isn't
    questioned in every later round."""
    return 0 if empty else min(max(left, 1), BEDS)


def overflow_deaths(position: Position, hospital: Hospital, round_: int) -> int:
    """Those of a round's fatalities that the app worked out from its count of the patients."""
    found = hospital.workings[round_ - 1].found
    return 0 if found is None else position.options.overflow(found)


def reworked(
    position: Position, seat: int, round_: int, figure: Figure, value: int, *, keep: bool
) -> Position:
    """Set a round's figure, and carry the difference in patients on until the table's own count takes over.

    With `keep`, the dice take over too: a round that ended with tracked wards ended as they showed.
    """
    hospital, said_empty, more = position.hospitals[seat], None, 0
    if figure == "empty":
        said_empty = bool(value)
    else:
        more = 0 if figure == "bonus" else getattr(hospital.shifts[round_ - 1], figure) - value
        hospital = hospital.with_shift(round_, **{figure: value})
    if figure == "discharged":
        hospital = hospital.with_workings(round_, is_told=True)
    for later in range(round_, position.round + 1):
        if later > round_:
            hospital, more = _intake(position, hospital, later, more)
        workings = hospital.workings[later - 1]
        if "after discharges" in workings.counted or (keep and workings.by_dice):
            more = 0
        hospital, more = _close(position, hospital, later, more, said_empty if later == round_ else None)
        more = 0 if keep and workings.by_dice else more
    staying = position.expected(seat) - position.hospitals[seat].unaccounted + more
    position = replace(position, recounts=(*position.recounts, Recounted(seat, round_, figure, value)))
    return position.with_hospital(seat, hospital).with_staying(seat, staying)


def with_fatalities(position: Position, seat: int, total: int, *, keep: bool) -> Position:
    """A total doesn't say when, so the difference goes to the latest rounds that can take it."""
    for round_ in range(position.round, 0, -1):
        deaths = [shift.fatalities for shift in position.hospitals[seat].shifts[: position.round]]
        value = max(deaths[round_ - 1] + total - sum(deaths), 0)
        if value != deaths[round_ - 1]:
            position = reworked(position, seat, round_, "fatalities", value, keep=keep)
    return position


def reopened(position: Position, round_: int, *, before_intake: bool) -> Position:
    """Ready to be played again from an earlier round: without what the app has worked out since then."""
    for seat, hospital in enumerate(position.hospitals):
        for again in range(round_, position.round + 1):
            shift, workings = hospital.shifts[again - 1], hospital.workings[again - 1]
            if workings.left is not None and not workings.overruled:
                hospital = hospital.with_shift(again, empty=None)
            if again > round_ or before_intake:
                deaths = max(shift.fatalities - overflow_deaths(position, hospital, again), 0)
                hospital = hospital.with_shift(again, fatalities=deaths).with_workings(again, found=None)
        position = position.with_hospital(seat, hospital)
    return position


def _intake(position: Position, hospital: Hospital, round_: int, more: int) -> tuple[Hospital, int]:
    workings, deaths = hospital.workings[round_ - 1], hospital.shifts[round_ - 1].fatalities
    if "before intake" in workings.counted:
        return hospital, 0
    if workings.found is not None:
        wrong = overflow_deaths(position, hospital, round_)
        # A table that counted fewer deaths has overruled the app.
        hospital = hospital.with_workings(round_, found=None if deaths < wrong else workings.found + more)
        if deaths >= wrong:
            change = overflow_deaths(position, hospital, round_) - wrong
            hospital, more = hospital.with_shift(round_, fatalities=deaths + change), more - change
    return hospital, 0 if "after intake" in workings.counted else more


def _close(
    position: Position, hospital: Hospital, round_: int, more: int, said: bool | None
) -> tuple[Hospital, int]:
    workings, was_empty = hospital.workings[round_ - 1], bool(hospital.shifts[round_ - 1].empty)
    if round_ == position.round and position.phase != "over":
        return hospital, more
    if workings.left is None:
        return hospital if said is None else hospital.with_shift(round_, empty=said), more
    left = workings.left + more
    overruled = workings.overruled if said is None else said != (left <= 0)
    empty = said if said is not None else was_empty if overruled else left <= 0
    hospital = hospital.with_shift(round_, empty=empty).with_workings(round_, left=left, overruled=overruled)
    return hospital, carried_over(left, empty) - carried_over(workings.left, was_empty)
