"""Treating patients, and neglecting them."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

import msgspec
from msgspec.structs import replace

from assets.dice_hospital import COLOURS, Colour
from assets.words import Phrase, _
from companion.games.dice_hospital.hospital import DEAD, DISCHARGED, Patient, die_name
from companion.games.dice_hospital.moves.kinds import Bed, OwnMove, no_such_die, patient_gone, ward_refusals
from companion.games.dice_hospital.position import Position, Stage
from companion.games.game import Refusal
from scoring.games.dice_hospital import HIGHEST_FACE


class BedMove(OwnMove, frozen=True):
    """Something done for one patient."""

    bed: Bed
    phases: ClassVar[tuple[Stage, ...]] = ("activation",)

    def patient(self, position: Position) -> Patient:
        return position.hospitals[self.seat].patients[self.bed]

    def changed(self, patient: Patient) -> Patient:
        raise NotImplementedError

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from ward_refusals(position)
        patient = position.hospitals[self.seat].beds[self.bed]
        if patient is None:
            yield no_such_die()
        elif not patient.is_staying:
            yield patient_gone()

    def apply(self, position: Position) -> Position:
        hospital, patient = position.hospitals[self.seat], self.changed(self.patient(position))
        return position.with_hospital(
            self.seat,
            hospital.with_patient(position.round, self.bed, patient),
            has_treated=hospital.has_treated or patient.treated,
        )

    def follow(self, then: Position, now: Position) -> Self | Refusal:
        bed = now.hospitals[self.seat].bed_of(then.hospitals[self.seat], self.bed)
        return patient_gone() if bed is None else replace(self, bed=bed)

    def outcome(self, position: Position, result: object) -> Phrase:
        die = die_name(self.patient(position))
        return _("{name}: {die} → {result}", name=self.name(position), die=die, result=result)

    def describe(self, position: Position) -> Phrase:
        after = self.changed(self.patient(position))
        return self.outcome(position, after.value if after.is_staying else _("discharged"))


def _healed(patient: Patient, steps: int) -> Patient:
    return replace(patient, value=min(patient.value + steps, DISCHARGED), treated=True)


class Heal(BedMove, frozen=True, tag="heal"):
    steps: Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_FACE)] = 1

    def changed(self, patient: Patient) -> Patient:
        return _healed(patient, self.steps)


class BloodBag(BedMove, frozen=True, tag="blood-bag"):
    """Heal one step or, with `colour`, count as that colour for now."""

    colour: Colour | None = None

    def changed(self, patient: Patient) -> Patient:
        if self.colour is None:
            return _healed(patient, 1)
        return replace(
            patient, treated=True, recoloured=None if self.colour == patient.colour else self.colour
        )

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from super().own_refusals(position)
        if not position.hospitals[self.seat].blood_bags:
            yield Refusal("no-blood-bag", _("{name} has no blood bag.", name=self.name(position)))

    def apply(self, position: Position) -> Position:
        left = max(position.hospitals[self.seat].blood_bags - 1, 0)
        return super().apply(position).with_hospital(self.seat, blood_bags=left)

    def describe(self, position: Position) -> Phrase:
        told = self.outcome(position, COLOURS[self.colour]) if self.colour else super().describe(position)
        return _("{move}, for a blood bag", move=told)


class Spare(BedMove, frozen=True, tag="spare"):
    """An administrator spares a patient from neglect."""

    spared: bool = True
    phases = ("activation", "neglect")

    def changed(self, patient: Patient) -> Patient:
        return replace(patient, spared=self.spared)

    def describe(self, position: Position) -> Phrase:
        return self.outcome(position, _("spared") if self.spared else _("not spared"))


def after_neglect(position: Position, patient: Patient) -> Patient:
    if not patient.is_at_risk:
        return patient
    return replace(patient, value=max(patient.value - position.options.neglect, DEAD), neglected=True)


def neglect(position: Position) -> Position:
    for seat, hospital in enumerate(position.hospitals):
        for bed, patient in hospital.patients.items():
            hospital = hospital.with_patient(position.round, bed, after_neglect(position, patient))
        position = position.with_hospital(seat, hospital)
    return position
