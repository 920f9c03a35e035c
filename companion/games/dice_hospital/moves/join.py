"""Joining a game that is under way: the whole table, in one move."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from assets.dice_hospital import PHASES
from assets.words import Phrase, _
from companion.games.dice_hospital.hospital import Die, Hospital
from companion.games.dice_hospital.moves.corrections import Correction
from companion.games.dice_hospital.moves.kinds import Index, Round, TableMove, bag_refusals
from companion.games.dice_hospital.position import Position
from companion.games.dice_hospital.rework import carried_over
from companion.games.game import Refusal, malformed, no_such_player
from scoring.games.dice_hospital import BEDS, MOST_ARRIVALS, ROUNDS

Patients = Annotated[int, msgspec.Meta(ge=0, le=BEDS)]
Dice = Annotated[tuple[Die, ...], msgspec.Meta(max_length=BEDS)]
Deaths = Annotated[int, msgspec.Meta(ge=0, le=MOST_ARRIVALS)]
Tokens = Annotated[int, msgspec.Meta(ge=0, le=99)]
BY_ROUND = msgspec.Meta(max_length=ROUNDS)
# Before the round's ambulances are taken, or after.
Moment = Literal["intake", "improvement"]


class SoFar(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One hospital's game until now."""

    # With ward tracking, the dice.
    patients: Patients | Dice
    # In each earlier round.
    discharged: Annotated[tuple[Patients, ...], BY_ROUND]
    fatalities: Deaths
    blood_bags: Tokens
    bonus: Tokens
    # Whether each earlier round ended with empty wards. With None, it follows from the counts.
    empty: Annotated[tuple[bool | None, ...], BY_ROUND] = ()
    ambulance: Index | None = None

    @property
    def staying(self) -> int:
        return self.patients if isinstance(self.patients, int) else len(self.patients)

    @property
    def dice(self) -> tuple[Die, ...]:
        return () if isinstance(self.patients, int) else self.patients


class Join(Correction, TableMove, frozen=True, tag="join"):
    round: Round
    phase: Moment
    first: Index
    hospitals: Annotated[tuple[SoFar, ...], msgspec.Meta(max_length=9)]

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if self.first not in position.seats or len(self.hospitals) != len(position.hospitals):
            yield no_such_player()
            return
        if any(
            len(one.discharged) != self.round - 1 or len(one.empty) >= self.round for one in self.hospitals
        ):
            yield malformed(_("Give each player's discharges for every earlier round, and no others."))
        if any(isinstance(one.patients, int) == position.options.wards for one in self.hospitals):
            yield malformed(_("Patients are given as dice with ward tracking, and as a number without."))
        taken = [one.ambulance for one in self.hospitals if one.ambulance is not None]
        due = len(self.hospitals) * (self.phase != "intake")
        if not len(taken) == len(set(taken) & set(position.ambulances)) == due:
            yield malformed(_("After Intake, and only then, each player has a different ambulance."))
        emptied = replace(position, hospitals=tuple(Hospital(h.name) for h in position.hospitals), loaded=())
        yield from bag_refusals(emptied, (die.colour for one in self.hospitals for die in one.dice))
        for seat, so_far in enumerate(self.hospitals):
            if why := miscount(joined(position, self.round, self.phase, seat, so_far), seat):
                yield Refusal("patient-count", why)

    def apply(self, position: Position) -> Position:
        after = replace(position.in_round(self.round), phase=self.phase, first=self.first)
        for seat, so_far in enumerate(self.hospitals):
            after = after.with_hospital(
                seat, joined(position, self.round, self.phase, seat, so_far).hospitals[seat]
            )
        return after

    def describe(self, position: Position) -> Phrase:
        return _("The game is joined in round {n}: {phase}", n=self.round, phase=PHASES[self.phase])


def joined(position: Position, round_: int, phase: Moment, seat: int, so_far: SoFar) -> Position:
    """With one hospital as the table tells it. Deaths and points, of no known round, go in the latest."""
    options, last = position.options, round_ - 1
    name = position.hospitals[seat].name
    hospital = Hospital(name, blood_bags=so_far.blood_bags, ambulance=so_far.ambulance).admitting(so_far.dice)
    said, left = dict(enumerate(so_far.empty, 1)), len(options.starting_values)
    for earlier, discharged in enumerate(so_far.discharged, 1):
        left = min(left + options.arrivals, BEDS) - discharged
        if earlier == last:
            left = so_far.staying - options.arrivals * (phase != "intake")
        empty = left <= 0 if said.get(earlier) is None else bool(said[earlier])
        hospital = hospital.with_shift(earlier, discharged=discharged, empty=empty).with_workings(
            earlier,
            left=left,
            overruled=empty != (left <= 0),
            counted=frozenset({"after discharges"} if earlier == last else ()),
            is_told=True,
        )
        left = carried_over(left, empty)
    hospital = hospital.with_shift(max(last, 1), fatalities=so_far.fatalities, bonus=so_far.bonus)
    hospital = hospital.with_workings(round_, counted=frozenset({"before intake"}))
    position = replace(position, round=round_, phase=phase).with_hospital(seat, hospital)
    return position.with_staying(seat, so_far.staying)


def miscount(position: Position, seat: int) -> Phrase | None:
    """Why a hospital that was just joined doesn't add up."""
    hospital, arrivals = position.hospitals[seat], position.arrivals(seat)
    if not hospital.unaccounted:
        return None
    return _(
        "{name}: discharges, fatalities and patients add up to {n}, but {arrivals} have arrived.",
        name=hospital.name,
        n=arrivals - hospital.unaccounted,
        arrivals=arrivals,
    )
