"""Going through a round's phases, and what the players count in it."""

from collections.abc import Iterator
from typing import Literal, Self

from msgspec.structs import replace

from assets.dice_hospital import PHASES, Phase
from assets.words import Phrase, _, n_
from companion.games.dice_hospital.moves.intake import chooses_next
from companion.games.dice_hospital.moves.kinds import (
    Index,
    OwnMove,
    Round,
    TableMove,
    wards_tracked,
    wrong_phase,
)
from companion.games.dice_hospital.moves.wards import neglect
from companion.games.dice_hospital.position import Position
from companion.games.dice_hospital.rework import carried_over, overflow_deaths
from companion.games.game import Refusal
from scoring.games.dice_hospital import BEDS, ROUNDS

Counted = Literal["discharged", "empty", "fatalities", "bonus", "blood-bags"]
LABELS: dict[Counted, Phrase] = {
    "discharged": _("Discharged"),
    "empty": _("Empty wards"),
    "fatalities": _("Fatalities"),
    "bonus": _("Administrator points"),
    "blood-bags": _("Blood bags"),
}
MOST: dict[Counted, int] = {
    "discharged": BEDS,
    "empty": 1,
    "fatalities": 2 * BEDS,
    "bonus": 99,
    "blood-bags": 99,
}
# What ward tracking works out by itself.
FROM_THE_WARDS = ("discharged", "empty", "fatalities")


class Begin(TableMove, frozen=True, tag="begin"):
    """Go on to a later phase. The neglected patients drop as Discharge begins."""

    phase: Phase

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if position.has_reached(self.phase) or (position.phase == "setup" and self.phase != "intake"):
            yield wrong_phase(position)
        elif position.phase == "setup":
            if waiting := [h.name for h in position.hospitals if position.options.wards and not h.patients]:
                yield Refusal("no-patients", _("No starting patients yet: {names}.", names=waiting))
        elif position.phase == "intake" and position.chooser is not None:
            yield Refusal("order-of-choice", chooses_next(position))

    def apply(self, position: Position) -> Position:
        return (neglect(position) if self.phase == "discharge" else position).in_phase(self.phase)

    def describe(self, position: Position) -> Phrase:
        return _("Round {n}: {phase}", n=position.round, phase=PHASES[self.phase])


class GiveBack(OwnMove, frozen=True, tag="give-back"):
    """An improvement, for a blood bag."""

    phases = ("improvement", "activation")

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        hospital = position.hospitals[self.seat]
        if hospital.gave_back:
            why = _("{name} has already given an improvement back this round.", name=hospital.name)
            yield Refusal("once-a-round", why)
        if hospital.has_treated:
            yield Refusal(
                "give-back-too-late", _("An improvement is given back before any patient is treated.")
            )

    def apply(self, position: Position) -> Position:
        blood_bags = position.hospitals[self.seat].blood_bags + 1
        return position.with_hospital(self.seat, blood_bags=blood_bags, gave_back=True)

    def describe(self, position: Position) -> Phrase:
        return _("{name} gives an improvement back for a blood bag", name=self.name(position))


class Count(OwnMove, frozen=True, tag="count"):
    """The round's figure, or the blood bags in hand. Naming the `round` makes it a correction of that
    figure alone, where `Recount` goes on to what followed from it."""

    of: Counted
    value: Index
    round: Round | None = None

    @property
    def is_correction(self) -> bool:
        return self.anyway or self.round is not None

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if self.value > MOST[self.of]:
            why = _(
                "{name}: “{column}” can be {most} at most, not {n}.",
                name=self.name(position),
                column=LABELS[self.of],
                most=MOST[self.of],
                n=self.value,
            )
            yield Refusal("too-many", why, impossible=True)
        if self.round is not None:
            if self.round > position.round:
                yield Refusal("later-round", _("That round hasn't been played yet."))
        elif position.phase == "over" or not position.has_reached("improvement"):
            yield wrong_phase(position)
        elif position.options.wards and self.of in FROM_THE_WARDS:
            yield wards_tracked()

    def apply(self, position: Position) -> Position:
        if self.of == "blood-bags":
            return position.with_hospital(self.seat, blood_bags=self.value)
        round_, value = self.round or position.round, bool(self.value) if self.of == "empty" else self.value
        # Agreeing with the count of patients goes back to following it.
        follows = self.of == "empty" and self.round is None and value == (position.staying(self.seat) <= 0)
        hospital = position.hospitals[self.seat].with_shift(round_, **{self.of: None if follows else value})
        if self.of == "discharged":
            # A count of the patients that came before this entry didn't allow for it.
            counted = {when.replace("discharges", "intake") for when in hospital.workings[round_ - 1].counted}
            hospital = hospital.with_workings(round_, is_told=True, counted=frozenset(counted))
        return position.with_hospital(self.seat, hospital)

    def refit(self, then: Position, now: Position) -> Self:
        """A stepper's figure includes what the app had put there: the blood bags won, or the overflow."""
        was, is_now = then.hospitals[self.seat], now.hospitals[self.seat]
        if self.of == "blood-bags" and self.round is None:
            return replace(self, value=max(self.value + is_now.blood_bags - was.blood_bags, 0))
        overflow = overflow_deaths(then, was, self.round or then.round)
        if self.of == "fatalities" and self.value >= overflow:
            return replace(
                self, value=self.value - overflow + overflow_deaths(now, is_now, self.round or now.round)
            )
        return self

    def describe(self, position: Position) -> Phrase:
        value = (_("yes") if self.value else _("no")) if self.of == "empty" else self.value
        told = _("{name}: {column} → {value}", name=self.name(position), column=LABELS[self.of], value=value)
        return _("{move} (round {n})", move=told, n=self.round) if self.round else told


class EndRound(TableMove, frozen=True, tag="end-round"):
    """Score the round, and change the shift."""

    phases = ("discharge",)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        for seat in position.seats:
            if why := mismatch(position, seat):
                yield Refusal("patient-count", why)

    def apply(self, position: Position) -> Position:
        if not position.has_reached("discharge"):
            position = Begin("discharge").apply(position)
        for seat, hospital in enumerate(position.hospitals):
            empty, staying = position.is_empty(seat), position.staying(seat)
            closed = hospital.with_shift(position.round, empty=empty).with_workings(
                position.round,
                left=staying,
                overruled=position.shift(seat).empty is not None,
                by_dice=position.options.wards,
                is_told=True,
            )
            position = position.with_hospital(seat, closed).with_staying(seat, carried_over(staying, empty))
        if position.round == ROUNDS:
            return position.in_phase("over")
        return replace(position.in_round(position.round + 1), first=position.next_first).in_phase("intake")

    def describe(self, position: Position) -> Phrase:
        return _("Round {n} is scored", n=position.round)


def mismatch(position: Position, seat: int) -> Phrase | None:
    """Why a player's entries don't fit the patients who have arrived."""
    name, staying = position.hospitals[seat].name, position.staying(seat)
    if staying < 0:
        return _("{name}: discharges and fatalities exceed the patients by {n}.", name=name, n=-staying)
    if staying > BEDS or position.is_empty(seat) != (staying == 0):
        return n_(
            "{name}: by the entries so far, the wards hold {n} patient.",
            "{name}: by the entries so far, the wards hold {n} patients.",
            staying,
            name=name,
        )
    return None
