"""Making the app agree with the table. `Recount` corrects the scores."""

from collections.abc import Iterator
from typing import Annotated, Self

import msgspec
from msgspec.structs import replace

from assets.dice_hospital import PHASES, Phase
from assets.words import Phrase, _
from companion.games.dice_hospital.hospital import NO_PATIENTS, Die, Patient, Wristband, die_name
from companion.games.dice_hospital.moves.kinds import (
    Bed,
    Index,
    Round,
    SeatMove,
    TableMove,
    bag_refusals,
    no_such_die,
    patient_gone,
    ward_refusals,
    wards_tracked,
)
from companion.games.dice_hospital.position import STAGES, Position, ambulance_of
from companion.games.dice_hospital.rewinding import rewound
from companion.games.dice_hospital.rework import reopened
from companion.games.game import Refusal
from scoring.games.dice_hospital import BEDS


class Correction:
    __slots__ = ()

    @property
    def is_correction(self) -> bool:
        return True


class SetRound(Correction, TableMove, frozen=True, tag="set-round"):
    round: Round
    phase: Phase
    # Going back takes away the overflow and the empty wards that will be worked out again.
    rework: bool = False
    # Going back takes away all that was played since, blood bags and dice included.
    rewind: bool = False

    def apply(self, position: Position) -> Position:
        if self.rewind and (self.round, STAGES.index(self.phase)) < position.moment:
            return rewound(position, self.round, self.phase)
        if self.rework and self.round < position.round:
            position = reopened(position, self.round, before_intake=self.phase == "intake")
        moved = position if self.round == position.round else position.in_round(self.round)
        return moved.in_phase(self.phase)

    def describe(self, position: Position) -> Phrase:
        return _("Round {n}: {phase}", n=self.round, phase=PHASES[self.phase])


class SetFirst(Correction, SeatMove, frozen=True, tag="set-first"):
    def apply(self, position: Position) -> Position:
        return replace(position, first=self.seat)

    def describe(self, position: Position) -> Phrase:
        return _("{name} is the first player", name=self.name(position))


class SetDie(Correction, TableMove, frozen=True, tag="set-die"):
    """A die in an ambulance."""

    place: Index
    die: Die

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        taken = ambulance_of(self.place) in position.takers
        if self.place >= len(position.loaded) or taken:
            yield no_such_die()
        elif self.die.colour != position.loaded[self.place].colour:
            yield from bag_refusals(position, [self.die.colour])

    def apply(self, position: Position) -> Position:
        dice = position.loaded
        return replace(position, loaded=(*dice[: self.place], self.die, *dice[self.place + 1 :]))

    def describe(self, position: Position) -> Phrase:
        return _(
            "{name}: {die} → {result}",
            name=_("Ambulance {n}", n=ambulance_of(self.place)),
            die=die_name(position.loaded[self.place]),
            result=die_name(self.die),
        )


class SetPatient(Correction, SeatMove, frozen=True, tag="set-patient"):
    """Put a die in a bed or, with none, clear it. That takes back this round's discharge or death from it."""

    bed: Bed
    die: Die | None = None
    treated: bool = False

    def _with(self, position: Position, patient: Patient | None) -> Position:
        hospital = position.hospitals[self.seat].with_patient(position.round, self.bed, patient)
        return position.with_hospital(self.seat, hospital)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from ward_refusals(position)
        if self.die:
            yield from bag_refusals(self._with(position, None), [self.die.colour])

    def apply(self, position: Position) -> Position:
        die, hospital = self.die, position.hospitals[self.seat]
        old = hospital.beds[self.bed]
        patient = None
        if die:
            # No ambulance brings so many twins, so this die is never taken for an arrival.
            new = Wristband(position.round, 0, self.bed, die, twins=BEDS + self.bed)
            patient = Patient(die.colour, die.value, self.treated, wristband=old.wristband if old else new)
        after = self._with(position, patient)
        unbedded = max(hospital.unbedded - bool(die and not old), 0)
        return after.with_hospital(self.seat, unbedded=unbedded).with_own_count(self.seat)

    def follow(self, then: Position, now: Position) -> Self | Refusal:
        was, hospital = then.hospitals[self.seat], now.hospitals[self.seat]
        free = (at for at in (self.bed, *range(BEDS)) if not hospital.beds[at])
        bed = hospital.bed_of(was, self.bed) if was.beds[self.bed] else next(free, None)
        if bed is None:
            return (
                patient_gone()
                if was.beds[self.bed]
                else Refusal("no-bed", _("No bed is free."), impossible=True)
            )
        return replace(self, bed=bed)

    def describe(self, position: Position) -> Phrase:
        return _(
            "{name}: {column} → {value}",
            name=self.name(position),
            column=_("Bed {n}", n=self.bed + 1),
            value=die_name(self.die) if self.die else _("free"),
        )


class SetPatients(Correction, SeatMove, frozen=True, tag="set-patients"):
    """How many there are, where the wards aren't tracked."""

    patients: Annotated[int, msgspec.Meta(ge=0, le=BEDS)]

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if position.options.wards:
            yield wards_tracked(impossible=True)

    def apply(self, position: Position) -> Position:
        return position.with_staying(self.seat, self.patients).with_own_count(self.seat)

    def describe(self, position: Position) -> Phrase:
        return _(
            "{name}: {column} → {value}", name=self.name(position), column=_("Patients"), value=self.patients
        )


class TrackWards(Correction, TableMove, frozen=True, tag="track-wards"):
    """Start, from empty beds, or stop, keeping the count of patients."""

    on: bool

    def apply(self, position: Position) -> Position:
        if self.on == position.options.wards:
            return position
        if position.phase != "setup":
            for seat in position.seats:
                staying = position.staying(seat)
                position = position.with_staying(seat, staying).with_own_count(seat)
                position = position.with_hospital(seat, unbedded=min(max(staying, 0), BEDS) * self.on)
        hospitals = tuple(replace(hospital, beds=NO_PATIENTS) for hospital in position.hospitals)
        return replace(position, hospitals=hospitals, options=replace(position.options, wards=self.on))

    def describe(self, position: Position) -> Phrase:
        return _("Ward tracking starts") if self.on else _("Ward tracking stops")
