"""Correcting a round's score."""

from companion.games.dice_hospital.moves.kinds import Round
from companion.games.dice_hospital.moves.rounds import Count
from companion.games.dice_hospital.position import Position
from companion.games.dice_hospital.rework import Figure, reworked


class Recount(Count, frozen=True, tag="recount"):
    """A round's figure, and with it the empty wards, the overflow and the patients that followed from it."""

    of: Figure
    round: Round

    def apply(self, position: Position) -> Position:
        if self.of == "empty" and self.round == position.round and position.phase != "over":
            return Count(self.seat, self.of, self.value).apply(position)
        return reworked(position, self.seat, self.round, self.of, self.value)
