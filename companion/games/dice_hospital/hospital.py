"""One player's patients, and what each round brought."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from assets.dice_hospital import COLOURS, Colour
from assets.words import Phrase, _
from scoring.games.dice_hospital import BEDS, HIGHEST_FACE, ROUNDS

# A die that has left stays on show in its bed, with one of these values, until the shift changes.
DEAD, DISCHARGED = 0, HIGHEST_FACE + 1


class Die(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    colour: Colour
    value: Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_FACE)]


class Patient(msgspec.Struct, frozen=True):
    colour: Colour
    value: int
    # The rest lasts for the round.
    treated: bool = False
    spared: bool = False
    neglected: bool = False
    recoloured: Colour | None = None
    # For good: the round of arrival and the place among the arrivals, whichever bed a correction gives.
    wristband: tuple[int, int] | None = None

    @property
    def is_staying(self) -> bool:
        return DEAD < self.value < DISCHARGED

    @property
    def is_at_risk(self) -> bool:
        return self.is_staying and not (self.treated or self.spared or self.neglected)


def die_name(die: Die | Patient) -> Phrase:
    return _("{colour} {value}", colour=COLOURS[die.colour], value=die.value)


class Shift(msgspec.Struct, frozen=True):
    """A hospital's round."""

    discharged: int = 0
    fatalities: int = 0
    bonus: int = 0
    # None until the round ends or the table says otherwise: it follows from the patients.
    empty: bool | None = None


class _Workings(msgspec.Struct, frozen=True):
    """How a round's figures came about, so that a correction can work them out again."""

    # The patients that the arrivals found there, where the app worked out the overflow from that.
    found: int | None = None
    # The patients that the round ended with, and whether the table said otherwise about empty wards.
    left: int | None = None
    overruled: bool = False
    # When the table counted its patients itself.
    counted: frozenset[Literal["before intake", "after intake", "after discharges"]] = frozenset()
    # Whether the discharges are known. Until then they are not 0, although they score nothing.
    is_told: bool = False


Beds = tuple[Patient | None, ...]
NO_PATIENTS: Beds = (None,) * BEDS


class Hospital(msgspec.Struct, frozen=True):
    name: str
    # All free unless the wards are tracked.
    beds: Beds = NO_PATIENTS
    shifts: tuple[Shift, ...] = (Shift(),) * ROUNDS
    blood_bags: int = 0
    # How many fewer patients the table says there are than follows from the entries.
    unaccounted: int = 0
    # The rest lasts for the round.
    ambulance: int | None = None
    arrived: tuple[Die, ...] = ()
    gave_back: bool = False
    has_treated: bool = False
    # Patients who were only counted when ward tracking started, and have no bed yet.
    unbedded: int = 0
    # By round, like `shifts`.
    workings: tuple[_Workings, ...] = (_Workings(),) * ROUNDS

    @property
    def patients(self) -> dict[int, Patient]:
        """By bed, without those who have left."""
        return {bed: patient for bed, patient in enumerate(self.beds) if patient and patient.is_staying}

    def with_shift(self, round_: int, **changes: Any) -> "Hospital":
        shifts = list(self.shifts)
        shifts[round_ - 1] = replace(shifts[round_ - 1], **changes)
        return replace(self, shifts=tuple(shifts))

    def with_workings(self, round_: int, **changes: Any) -> "Hospital":
        workings = list(self.workings)
        workings[round_ - 1] = replace(workings[round_ - 1], **changes)
        return replace(self, workings=tuple(workings))

    def bed_of(self, earlier: "Hospital", bed: int) -> int:
        """Where the patient lies who had this bed before a correction. The same bed, if they aren't here."""
        wristband = (patient := earlier.beds[bed]) and patient.wristband
        found = (at for at, one in enumerate(self.beds) if one and wristband and one.wristband == wristband)
        return next(found, bed)

    def with_bed(self, bed: int, patient: Patient | None) -> "Hospital":
        return replace(self, beds=(*self.beds[:bed], patient, *self.beds[bed + 1 :]))

    def with_patient(self, round_: int, bed: int, patient: Patient | None) -> "Hospital":
        """Change a bed, and the round's discharges and fatalities with it."""
        old, new = (one and one.value for one in (self.beds[bed], patient))
        shift = self.shifts[round_ - 1]
        discharged = shift.discharged + (new == DISCHARGED) - (old == DISCHARGED)
        fatalities = shift.fatalities + (new == DEAD) - (old == DEAD)
        return self.with_bed(bed, patient).with_shift(
            round_, discharged=min(max(discharged, 0), BEDS), fatalities=max(fatalities, 0)
        )

    def admitting(self, dice: Iterable[Die], round_: int = 0) -> "Hospital":
        """Arrivals take the first free beds."""
        hospital = self
        for place, die in enumerate(dice):
            free = min(set(range(BEDS)) - set(hospital.patients))
            hospital = hospital.with_bed(free, Patient(die.colour, die.value, wristband=(round_, place)))
        return hospital

    def after_shift_change(self) -> "Hospital":
        beds = tuple(
            Patient(p.colour, p.value, wristband=p.wristband) if p and p.is_staying else None
            for p in self.beds
        )
        return Hospital(
            self.name, beds, self.shifts, self.blood_bags, self.unaccounted, workings=self.workings
        )
