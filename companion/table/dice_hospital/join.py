"""The form for joining a game under way. The device keeps it, with None for whatever isn't known yet."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.dice_hospital import report
from companion.games.dice_hospital.game import DICE_HOSPITAL
from companion.games.dice_hospital.moves import Join
from companion.games.dice_hospital.moves.join import (
    BY_ROUND,
    Deaths,
    Dice,
    Moment,
    Patients,
    SoFar,
    Tokens,
    joined,
    miscount,
)
from companion.games.dice_hospital.moves.kinds import Index, Round
from companion.games.dice_hospital.position import Position
from companion.games.game import Move
from companion.table.screen import Question, Wish
from companion.table.wire import Text, View
from scoring.games.dice_hospital import early_discharges


class Line(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A player's part of the form. What it says of rounds that the game hasn't reached is passed over."""

    patients: Patients | Dice | None
    discharged: Annotated[tuple[Patients | None, ...], BY_ROUND]
    empty: Annotated[tuple[bool | None, ...], BY_ROUND]
    fatalities: Deaths | None
    blood_bags: Tokens | None
    bonus: Tokens | None
    ambulance: Index | None

    def so_far(self, round_: int, phase: Moment) -> SoFar | None:
        discharged = tuple(n for n in self.discharged[: round_ - 1] if n is not None)
        ambulance = None if phase == "intake" else self.ambulance
        if len(discharged) < round_ - 1 or (phase != "intake" and ambulance is None):
            return None
        if self.patients is None or self.fatalities is None or self.blood_bags is None or self.bonus is None:
            return None
        empty = self.empty[: round_ - 1]
        empty = empty if any(said is not None for said in empty) else ()
        return SoFar(
            self.patients, discharged, self.fatalities, self.blood_bags, self.bonus, empty, ambulance
        )


class JoinForm(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    round: Round | None
    phase: Moment
    first: Index | None
    lines: Annotated[tuple[Line, ...], msgspec.Meta(max_length=9)]


class Total(View, frozen=True):
    points: int
    # By earlier round.
    empty: Sequence[bool]
    doubt: Text | None


class Totals(View, frozen=True):
    # None for a player whose line has gaps.
    players: Sequence[Total | None]


class AddUp(Question[Position], frozen=True, tag="add-up"):
    form: JoinForm

    def answered(self, position: Position) -> Totals:
        lines = zip(position.seats, self.form.lines, strict=False)
        return Totals([self._total(position, seat, line) for seat, line in lines])

    def _total(self, position: Position, seat: int, line: Line) -> Total | None:
        round_, phase = self.form.round, self.form.phase
        if round_ is None or (so_far := line.so_far(round_, phase)) is None:
            return None
        after = joined(position, round_, phase, seat, so_far)
        counts = report.tally(after, seat).counts
        return Total(
            points=sum(part.points(counts) for part in DICE_HOSPITAL.scorer.parts),
            empty=[bool(shift.empty) for shift in report.shifts(after, seat)[:-1]],
            doubt=early_discharges(report.tally(after, seat)) or miscount(after, seat),
        )


class HandIn(Wish[Position], tag="join"):
    form: JoinForm

    def granted(self, position: Position, secret: str) -> Move:
        form = self.form
        known = [one for line in form.lines if form.round and (one := line.so_far(form.round, form.phase))]
        if form.round is None or form.first is None or len(known) < len(form.lines):
            raise Problem(_("The form still has gaps."))
        return Join(form.round, form.phase, form.first, tuple(known))
