"""One player's patients, and what each round brought."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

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


class Wristband(NamedTuple):
    """How a patient arrived. It tells them apart, whichever bed a correction gives them."""

    round: int
    ambulance: int | None
    # Among the arrivals.
    place: int
    die: Die
    # How many identical dice arrived ahead of it.
    twins: int = 0

    def is_same_die(self, other: "Wristband") -> bool:
        return (self.round, self.die, self.twins) == (other.round, other.die, other.twins)

    def is_misread_as(self, other: "Wristband") -> bool:
        """Whether the two differ only in the die's colour, or only in its value."""
        is_alike = self.die.colour == other.die.colour or self.die.value == other.die.value
        return is_alike and (self.round, self.ambulance) == (other.round, other.ambulance)


class Patient(msgspec.Struct, frozen=True):
    colour: Colour
    value: int
    # The rest lasts for the round.
    treated: bool = False
    spared: bool = False
    neglected: bool = False
    recoloured: Colour | None = None
    # This lasts for good.
    wristband: Wristband | None = None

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
    # The wards were tracked as the round ended, so `left` is what the dice showed.
    by_dice: bool = False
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

    def bed_of(self, earlier: "Hospital", bed: int) -> int | None:
        """Where the patient lies who had this bed before a correction, or None if they are gone."""
        before, here = earlier.wristbands, self.wristbands
        if bed not in before:
            return None
        wanted = before[bed]
        if same := [at for at, one in here.items() if one.is_same_die(wanted)]:
            return bed if bed in same else same[0]
        # The correction may have been to this very die.
        new = {at: one for at, one in here.items() if not any(map(one.is_same_die, before.values()))}
        alike = [at for at, one in new.items() if wanted.is_misread_as(one)]
        return min(alike, key=lambda at: abs(here[at].place - wanted.place), default=None)

    @property
    def wristbands(self) -> dict[int, Wristband]:
        return {bed: one.wristband for bed, one in enumerate(self.beds) if one and one.wristband}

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

    def admitting(self, dice: Sequence[Die], round_: int = 0, ambulance: int | None = None) -> "Hospital":
        """Arrivals take the first free beds."""
        hospital = self
        for place, die in enumerate(dice):
            wristband = Wristband(round_, ambulance, place, die, dice[:place].count(die))
            free = min(set(range(BEDS)) - set(hospital.patients))
            hospital = hospital.with_bed(free, Patient(die.colour, die.value, wristband=wristband))
        return hospital

    def after_shift_change(self) -> "Hospital":
        beds = tuple(
            Patient(p.colour, p.value, wristband=p.wristband) if p and p.is_staying else None
            for p in self.beds
        )
        return Hospital(
            self.name, beds, self.shifts, self.blood_bags, self.unaccounted, workings=self.workings
        )
