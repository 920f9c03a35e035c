"""What Dice Hospital's scripts draw."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import UNSET, UnsetType

from assets.dice_hospital import Colour, Phase
from companion.games.dice_hospital.moves import Begin, EndRound
from companion.games.dice_hospital.position import Stage
from companion.games.game import Refusal
from companion.table.wire import Text, View

Left = Literal["dead", "discharged"] | None


class Limit(View, frozen=True):
    label: Text
    most: int


class Section(View, frozen=True):
    title: Text
    lines: Sequence[Text]


class Fixed(View, frozen=True):
    colours: Mapping[Colour, Text]
    phases: Mapping[Phase, Text]
    counts: Mapping[str, Limit]
    rounds: int
    beds: int
    faces: Sequence[int]
    arriving_values: Sequence[int]
    starting_values: Sequence[int]
    discharge_points: Sequence[int]
    dice_to_load: int
    virtual: bool
    epidemic: bool
    checklist: Sequence[Text]
    rules: Sequence[Section]


class Face(View, frozen=True):
    colour: Colour
    value: int


class Aboard(Face, frozen=True):
    place: int


class Fall(View, frozen=True):
    value: int
    left: Left


class InBed(Face, frozen=True):
    treated: bool
    spared: bool
    neglected: bool
    recoloured: Colour | None
    left: Left
    # What Neglect is about to do.
    falls: Fall | UnsetType = UNSET


class Ambulance(View, frozen=True):
    number: int
    dice: Sequence[Aboard]
    taker: int | None
    # Why whoever chooses next may not take it.
    refusal: Refusal | None


class Scored(View, frozen=True):
    discharged: int
    fatalities: int
    bonus: int
    empty: bool
    points: int
    # Whether the discharges are known.
    is_told: bool


class Player(View, frozen=True):
    seat: int
    name: str
    rank: int
    points: int
    parts: Mapping[str, int]
    blood_bags: int
    patients: int
    beds: Sequence[InBed | None]
    ambulance: int | None
    arrived: Sequence[Face]
    lowest: bool
    may_give_back: bool
    rounds: Sequence[Scored]
    mismatch: Text | None


class WayOn(View, frozen=True):
    move: Begin | EndRound
    label: Text
    legal: bool


class Hospitals(View, frozen=True):
    round: int
    phase: Stage
    wards: bool
    first: int
    last: int
    chooser: int | None
    loaded: bool
    ambulances: Sequence[Ambulance]
    pick_order: Sequence[int]
    swaps: Sequence[tuple[int, int]]
    advice: Sequence[Text]
    open: Sequence[Phase]
    next: WayOn | None
    players: Sequence[Player]


class Crowding(View, frozen=True):
    """Arrivals who don't fit, and the beds that would usually be cleared for them."""

    seat: int
    morgue: Sequence[int]
    arriving: Sequence[Face]
