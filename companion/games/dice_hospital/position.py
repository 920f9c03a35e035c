"""Where a game stands."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from assets.dice_hospital import AMBULANCE_SEATS, AMBULANCES, COLOURS, DICE_OF_A_COLOUR, PHASES, Colour, Phase
from companion.games.dice_hospital.hospital import DEAD, Die, Hospital, Shift
from companion.games.dice_hospital.setup import Options

Stage = Phase | Literal["setup", "over"]
STAGES: tuple[Stage, ...] = ("setup", *PHASES, "over")
Figure = Literal["discharged", "empty", "fatalities", "bonus"]


class Recounted(NamedTuple):
    seat: int
    round: int
    figure: Figure
    value: int


def ambulance_of(place: int) -> int:
    """The ambulance that holds this place among the loaded dice."""
    return place // AMBULANCE_SEATS + 1


class Position(msgspec.Struct, frozen=True):
    options: Options
    hospitals: tuple[Hospital, ...]
    round: int = 1
    phase: Stage = "setup"
    first: int = 0
    # The round's dice, from ambulance 1 on. Empty until they are rolled, or if the table doesn't say.
    loaded: tuple[Die, ...] = ()
    # How often the round has changed.
    passes: int = 0
    corrected: bool = False
    # The last position that the game can go back to, which has the one before it: see `rewinding`.
    earlier: "Position | None" = None
    # The corrections to rounds' figures so far, which going back doesn't take away.
    recounts: tuple[Recounted, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.hospitals))

    @property
    def turn_order(self) -> list[int]:
        return [*self.seats[self.first :], *self.seats[: self.first]]

    @property
    def chooser(self) -> int | None:
        """Who takes an ambulance next."""
        return next((seat for seat in self.turn_order if self.hospitals[seat].ambulance is None), None)

    @property
    def ambulances(self) -> range:
        return range(1, AMBULANCES[len(self.hospitals)] + 1)

    @property
    def dice_to_load(self) -> int:
        return len(self.ambulances) * AMBULANCE_SEATS

    @property
    def takers(self) -> dict[int, int]:
        """The seat that took each ambulance, from the lowest up."""
        return dict(sorted((h.ambulance, seat) for seat, h in enumerate(self.hospitals) if h.ambulance))

    @property
    def next_first(self) -> int:
        return next(iter(self.takers.values()), self.first)

    @property
    def bag(self) -> Counter[Colour]:
        """Without ward tracking nobody says which colours come back, so the wards' dice count as in it."""
        bag = Counter(dict.fromkeys(COLOURS, DICE_OF_A_COLOUR[len(self.hospitals)]))
        bag.subtract(p.colour for h in self.hospitals for p in h.beds if p and p.value != DEAD)
        bag.subtract(d.colour for n in self.ambulances if n not in self.takers for d in self.aboard(n))
        return bag

    def aboard(self, ambulance: int) -> tuple[Die, ...]:
        return self.loaded[(ambulance - 1) * AMBULANCE_SEATS : ambulance * AMBULANCE_SEATS]

    def has_reached(self, phase: Stage) -> bool:
        return STAGES.index(self.phase) >= STAGES.index(phase)

    @property
    def moment(self) -> tuple[int, int]:
        """The round and the phase, as a pair that grows as play goes on."""
        return self.round, STAGES.index(self.phase)

    def shift(self, seat: int) -> Shift:
        return self.hospitals[seat].shifts[self.round - 1]

    def arrivals(self, seat: int) -> int:
        """How many patients the rules have sent to a hospital so far."""
        intakes = self.round - 1 + self._has_admitted(seat)
        return len(self.options.starting_values) + self.options.arrivals * intakes

    def _has_admitted(self, seat: int) -> bool:
        return self.hospitals[seat].ambulance is not None or self.has_reached("improvement")

    def staying(self, seat: int) -> int:
        """How many patients are in the wards. Counted from wrong entries, it can be any number."""
        hospital = self.hospitals[seat]
        return len(hospital.patients) if self.options.wards else self.expected(seat) - hospital.unaccounted

    def expected(self, seat: int) -> int:
        """The arrivals who have neither been discharged nor died."""
        shifts = self.hospitals[seat].shifts[: self.round]
        return self.arrivals(seat) - sum(shift.discharged + shift.fatalities for shift in shifts)

    def overflow(self, seat: int, arriving: int) -> int:
        return self.options.overflow(self.staying(seat), arriving)

    def is_empty(self, seat: int) -> bool:
        said = self.shift(seat).empty
        return self.staying(seat) <= 0 if said is None else said

    def with_hospital(self, seat: int, hospital: Hospital | None = None, **changes: Any) -> "Position":
        changed = replace(hospital or self.hospitals[seat], **changes)
        return replace(self, hospitals=(*self.hospitals[:seat], changed, *self.hospitals[seat + 1 :]))

    def without(self, seat: int, beds: Iterable[int]) -> "Position":
        """With these beds cleared, and their dice back in the bag."""
        hospital = self.hospitals[seat]
        for bed in beds:
            hospital = hospital.with_bed(bed, None)
        return self.with_hospital(seat, hospital)

    def with_staying(self, seat: int, patients: int) -> "Position":
        return self.with_hospital(seat, unaccounted=self.expected(seat) - patients)

    def with_own_count(self, seat: int) -> "Position":
        """The table has just said who is in the wards, so no correction of an earlier figure changes that."""
        hospital = self.hospitals[seat]
        is_late = self.shift(seat).discharged or self.has_reached("discharge")
        when = (
            "after discharges" if is_late else "after intake" if self._has_admitted(seat) else "before intake"
        )
        counted = hospital.workings[self.round - 1].counted | {when}
        return self.with_hospital(seat, hospital.with_workings(self.round, counted=counted))

    def in_phase(self, phase: Stage) -> "Position":
        # The dice that nobody took go back to the bag.
        loaded = self.loaded if phase == self.phase else ()
        return replace(self, phase=phase, loaded=loaded)

    def in_round(self, round_: int) -> "Position":
        hospitals = tuple(hospital.after_shift_change() for hospital in self.hospitals)
        return replace(self, round=round_, hospitals=hospitals, loaded=(), passes=self.passes + 1)
