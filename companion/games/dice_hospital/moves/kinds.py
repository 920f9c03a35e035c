"""The kinds of move. A kind's `refusals` are those that its moves share, and each adds its `own_refusals`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Self

import msgspec

from assets.dice_hospital import COLOURS, PHASES, Colour
from assets.words import _
from companion.games.dice_hospital.position import Position, Stage
from companion.games.game import Refusal, RuledMove, game_over, no_such_player
from scoring.games.dice_hospital import BEDS, ROUNDS

Index = Annotated[int, msgspec.Meta(ge=0, le=999)]
Bed = Annotated[int, msgspec.Meta(ge=0, lt=BEDS)]
Round = Annotated[int, msgspec.Meta(ge=1, le=ROUNDS)]


class TableMove(RuledMove[Position], frozen=True):
    """Any move of Dice Hospital."""

    # When it may be made. With none, at any time.
    phases: ClassVar[tuple[Stage, ...]] = ()

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from ()

    def follow(self, then: Position, now: Position) -> Self | Refusal:
        """See `Game.follow`."""
        return self

    def refit(self, then: Position, now: Position) -> Self:
        """See `Game.refit`."""
        followed = self.follow(then, now)
        return self if isinstance(followed, Refusal) else followed

    def refusals(self, position: Position) -> Iterator[Refusal]:
        if self.phases and position.phase not in self.phases:
            yield wrong_phase(position)
        yield from self.own_refusals(position)


class SeatMove(TableMove, frozen=True):
    """A move that says whose it is."""

    seat: Index

    def name(self, position: Position) -> str:
        return position.hospitals[self.seat].name

    def refusals(self, position: Position) -> Iterator[Refusal]:
        if self.seat in position.seats:
            yield from super().refusals(position)
        else:
            yield no_such_player()


class OwnMove(SeatMove, frozen=True):
    """A move that touches no other hospital, so players can make them at once, each on a phone."""

    @property
    def own_seat(self) -> int:
        return self.seat


def wrong_phase(position: Position) -> Refusal:
    if position.phase == "over":
        return game_over()
    if position.phase == "setup":
        return Refusal("wrong-phase", _("The first round hasn't begun."))
    return Refusal(
        "wrong-phase", _("That doesn't belong in this phase: {phase}.", phase=PHASES[position.phase])
    )


def ward_refusals(position: Position) -> Iterator[Refusal]:
    if not position.options.wards:
        yield Refusal("needs-ward-tracking", _("The wards aren't being tracked."), impossible=True)


def bag_refusals(position: Position, drawn: Iterable[Colour]) -> Iterator[Refusal]:
    bag = position.bag
    for colour, wanted in Counter(drawn).items():
        if wanted > bag[colour]:
            why = _("Too few dice in the bag ({colour}: {n}).", colour=COLOURS[colour], n=max(bag[colour], 0))
            yield Refusal("not-in-bag", why, impossible=True)


def no_such_die() -> Refusal:
    return Refusal("no-such-die", _("There is no die there."), impossible=True)


def patient_gone() -> Refusal:
    return Refusal("patient-left", _("That patient has left the wards."), impossible=True)


def wards_tracked(*, impossible: bool = False) -> Refusal:
    return Refusal("wards-tracked", _("With ward tracking, that follows from the dice."), impossible)
