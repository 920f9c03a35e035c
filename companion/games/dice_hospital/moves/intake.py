"""How patients arrive: at set-up, and by ambulance."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Annotated, Self

import msgspec
from msgspec.structs import replace

from assets.dice_hospital import ARRIVING_VALUES, Colour
from assets.words import Phrase, _, detailed, n_
from companion.games.dice_hospital.hospital import NO_PATIENTS, Die, die_name
from companion.games.dice_hospital.moves.kinds import (
    Bed,
    Index,
    SeatMove,
    TableMove,
    bag_refusals,
    no_such_die,
    patient_gone,
    ward_refusals,
)
from companion.games.dice_hospital.position import Position, ambulance_of
from companion.games.game import Refusal, malformed
from scoring.games.dice_hospital import BEDS

LONGEST_LIST = msgspec.Meta(max_length=99)


class Deal(SeatMove, frozen=True, tag="deal"):
    """A player's starting patients, from the lowest value up. Dealing again replaces them."""

    colours: Annotated[tuple[Colour, ...], LONGEST_LIST]
    phases = ("setup",)

    def dice(self, position: Position) -> list[Die]:
        return [Die(*die) for die in zip(self.colours, position.options.starting_values, strict=True)]

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from ward_refusals(position)
        yield from _count_refusals(len(self.colours), len(position.options.starting_values))
        yield from bag_refusals(position.with_hospital(self.seat, beds=NO_PATIENTS), self.colours)

    def apply(self, position: Position) -> Position:
        emptied = replace(position.hospitals[self.seat], beds=NO_PATIENTS)
        return position.with_hospital(self.seat, emptied.admitting(self.dice(position)))

    def describe(self, position: Position) -> Phrase:
        dice = [die_name(die) for die in self.dice(position)]
        return _("{name} starts with: {dice}", name=self.name(position), dice=dice)


class Load(TableMove, frozen=True, tag="load"):
    dice: Annotated[tuple[Die, ...], LONGEST_LIST]
    phases = ("intake",)

    @classmethod
    def in_order(cls, dice: Iterable[Die]) -> "Load":
        return cls(tuple(sorted(dice, key=lambda die: die.value)))

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from _count_refusals(len(self.dice), position.dice_to_load)
        yield from bag_refusals(replace(position, loaded=()), (die.colour for die in self.dice))
        if position.loaded or position.takers:
            yield Refusal("already-loaded", _("The ambulances are already loaded."))
        if any(die.value not in ARRIVING_VALUES for die in self.dice):
            yield Refusal("roll-again", _("Ones and sixes are rolled again."))
        if any(one.value > other.value for one, other in pairwise(self.dice)):
            yield _rising_order()

    def apply(self, position: Position) -> Position:
        return replace(position, loaded=self.dice)

    def describe(self, position: Position) -> Phrase:
        values = (
            " ".join(str(die.value) for die in self.apply(position).aboard(n)) for n in position.ambulances
        )
        return _("The ambulances are loaded: {values}", values=" | ".join(values))


class Swap(TableMove, frozen=True, tag="swap"):
    """The last player settles which colour goes where among equal values."""

    places: tuple[Index, Index]
    phases = ("intake",)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if max(self.places) >= len(position.loaded):
            yield no_such_die()
            return
        if any(ambulance_of(place) in position.takers for place in self.places):
            yield _ambulance_taken()
        if position.takers:
            yield Refusal("swap-too-late", _("Dice are swapped before anybody takes an ambulance."))
        if len({position.loaded[place].value for place in self.places}) > 1:
            yield _rising_order()

    def apply(self, position: Position) -> Position:
        dice, (one, other) = list(position.loaded), self.places
        dice[one], dice[other] = dice[other], dice[one]
        return replace(position, loaded=tuple(dice))

    def describe(self, position: Position) -> Phrase:
        return _("Swapped: {dice}", dice=[die_name(position.loaded[place]) for place in self.places])


class Take(SeatMove, frozen=True, tag="take"):
    ambulance: Index
    # National Epidemic's die.
    extra: Die | None = None
    # With ward tracking, the beds whose patients make room.
    morgue: Annotated[tuple[Bed, ...], msgspec.Meta(max_length=BEDS)] = ()
    phases = ("intake",)

    def dice(self, position: Position) -> tuple[Die, ...]:
        return position.aboard(self.ambulance) + ((self.extra,) if self.extra else ())

    def overflow(self, position: Position) -> int:
        options = position.options
        return position.overflow(self.seat, len(self.dice(position)) if options.wards else options.arrivals)

    def fatalities(self, position: Position) -> int:
        return len(self.morgue) if position.options.wards else self.overflow(position)

    def choice_refusals(self, position: Position) -> Iterator[Refusal]:
        """What stands against this ambulance, whoever then arrives or makes room."""
        if self.ambulance not in position.ambulances:
            yield malformed(_("The game has no such ambulance."))
        if self.ambulance in position.takers:
            yield _ambulance_taken()
        if position.hospitals[self.seat].ambulance:
            why = _("{name} already has an ambulance.", name=self.name(position))
            yield Refusal("one-ambulance", why, impossible=True)
        if position.options.wards and not position.loaded:
            yield Refusal("not-loaded", _("Load the ambulances first."), impossible=True)
        if position.chooser not in (None, self.seat):
            yield Refusal("order-of-choice", chooses_next(position))
        if self.seat == position.first and self.ambulance == 1:
            why = _("{name} is the first player, and may not take ambulance 1.", name=self.name(position))
            yield Refusal("first-player", why)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from self.choice_refusals(position)
        if self.extra:
            yield from bag_refusals(position.without(self.seat, self.morgue), [self.extra.colour])
            if not position.options.epidemic:
                yield Refusal("extra-die", _("Only National Epidemic brings one more die."))
        elif position.options.wards and position.options.epidemic:
            yield Refusal("extra-die", _("National Epidemic brings one more die."))
        if self.morgue:
            yield from ward_refusals(position)
        if len(position.hospitals[self.seat].patients.keys() & self.morgue) < len(self.morgue):
            yield no_such_die()
        if position.options.wards and len(self.morgue) != (overflow := self.overflow(position)):
            why = n_(
                "{name}: {n} patient must go to the morgue to make room.",
                "{name}: {n} patients must go to the morgue to make room.",
                overflow,
                name=self.name(position),
            )
            yield Refusal("overflow", why, impossible=len(self.morgue) < overflow)

    def apply(self, position: Position) -> Position:
        fatalities = position.shift(self.seat).fatalities + self.fatalities(position)
        hospital = position.without(self.seat, self.morgue).hospitals[self.seat]
        hospital = hospital.with_shift(position.round, fatalities=fatalities)
        if position.options.wards:
            hospital = hospital.admitting(self.dice(position), position.round, self.ambulance)
        else:
            hospital = hospital.with_workings(position.round, found=position.staying(self.seat))
        after = position.with_hospital(
            self.seat, hospital, ambulance=self.ambulance, arrived=self.dice(position)
        )
        if after.chooser is not None:
            return after
        lowest = after.next_first
        after = after.with_hospital(lowest, blood_bags=after.hospitals[lowest].blood_bags + 1)
        return after.in_phase("improvement") if after.phase == "intake" else after

    def follow(self, then: Position, now: Position) -> Self | Refusal:
        """Nobody goes to the morgue unasked in place of a patient who is gone."""
        chosen = self._morgue_now(then, now)
        if len(chosen) < len(self.morgue) and len(chosen) < self.overflow(now):
            return patient_gone()
        return replace(self, morgue=chosen)

    def _morgue_now(self, then: Position, now: Position) -> tuple[int, ...]:
        beds = (now.hospitals[self.seat].bed_of(then.hospitals[self.seat], bed) for bed in self.morgue)
        return tuple(bed for bed in beds if bed is not None)

    def refit(self, then: Position, now: Position) -> Self:
        """It was the app that said whose choice it was, and how many had to make room."""
        seat = now.chooser if self.seat == then.chooser and now.chooser is not None else self.seat
        take, hospital = replace(self, seat=seat), now.hospitals[seat]
        chosen = self._morgue_now(then, now) if seat == self.seat else ()
        if seat == self.seat and len(self.morgue) > self.overflow(then):
            return replace(take, morgue=chosen)
        beds = dict.fromkeys(bed for bed in (*chosen, *sickest(now, seat)) if bed in hospital.patients)
        return replace(take, morgue=tuple(beds)[: take.overflow(now)])

    def describe(self, position: Position) -> Phrase:
        told = _("{name} takes ambulance {n}", name=self.name(position), n=self.ambulance)
        if dice := self.dice(position):
            told = detailed(told, [die_name(die) for die in dice])
        if fatalities := self.fatalities(position):
            told = n_("{move}: {n} fatality", "{move}: {n} fatalities", fatalities, move=told)
        return told


def sickest(position: Position, seat: int) -> tuple[int, ...]:
    """The beds that a player would usually clear to make room for the round's arrivals."""
    patients, count = position.hospitals[seat].patients, position.overflow(seat, position.options.arrivals)
    return tuple(sorted(patients, key=lambda bed: patients[bed].value)[:count])


def chooses_next(position: Position) -> Phrase:
    assert position.chooser is not None
    return _("{name} takes an ambulance next.", name=position.hospitals[position.chooser].name)


def _count_refusals(given: int, due: int) -> Iterator[Refusal]:
    if given != due:
        yield Refusal("dice-count", _("That takes {due} dice, not {n}.", due=due, n=given), impossible=True)


def _rising_order() -> Refusal:
    return Refusal("rising-order", _("The dice go in rising order: only equal values can change places."))


def _ambulance_taken() -> Refusal:
    return Refusal("ambulance-taken", _("That ambulance has been taken."), impossible=True)
