"""Correcting a round's score."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.dice_hospital import report
from companion.games.dice_hospital.moves.kinds import Round
from companion.games.dice_hospital.moves.rounds import Count
from companion.games.dice_hospital.position import Figure, Position
from companion.games.dice_hospital.rework import reworked
from companion.games.game import Refusal
from scoring.games.dice_hospital import early_discharges


class Recount(Count, frozen=True, tag="recount"):
    """A round's figure, and with it the empty wards, the overflow and the patients that followed from it."""

    of: Figure
    round: Round
    # The dice decide how a round with tracked wards ended, and a figure must fit the patients.
    keep: bool = False

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from super().own_refusals(position)
        was = getattr(position.hospitals[self.seat].shifts[self.round - 1], self.of) or 0
        if self.keep and self.of in ("discharged", "fatalities") and was < self.value:
            after = replace(self, round=min(self.round, position.round)).apply(position)
            if why := early_discharges(report.tally(after, self.seat)) or self._shortage(position, after):
                yield Refusal("patient-count", why)

    def _shortage(self, before: Position, after: Position) -> Phrase | None:
        """Name the first round that the correction leaves with fewer patients than none."""
        for round_, (old, new) in enumerate(zip(self._left(before), self._left(after), strict=True), 1):
            if new < min(old, 0):
                why = _(
                    "{name}: discharges and fatalities exceed the patients by {n}.",
                    name=self.name(after),
                    n=-new,
                )
                return _("{move} (round {n})", move=why, n=round_)
        return None

    def _left(self, position: Position) -> list[int]:
        *closed, last = (one.left or 0 for one in position.hospitals[self.seat].workings[: position.round])
        return [*closed, last if position.phase == "over" else position.staying(self.seat)]

    def apply(self, position: Position) -> Position:
        if self.of == "empty" and self.round == position.round and position.phase != "over":
            return Count(self.seat, self.of, self.value).apply(position)
        return reworked(position, self.seat, self.round, self.of, self.value, keep=self.keep)
