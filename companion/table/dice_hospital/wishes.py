"""Taps that the server completes: by rolling dice, or by knowing whose choice it is."""

from typing import Annotated

from assets.errors import Problem
from assets.words import _
from companion.games.dice_hospital import bag
from companion.games.dice_hospital.hospital import Die
from companion.games.dice_hospital.moves import Load, Take
from companion.games.dice_hospital.moves.intake import LONGEST_LIST, sickest
from companion.games.dice_hospital.moves.kinds import Bed, Index
from companion.games.dice_hospital.position import Position
from companion.games.game import Move, no_such_player
from companion.table.dice_hospital.view_types import Crowding, Face
from companion.table.screen import Reveal, Wish


class Draw(Wish[Position], tag="deal"):
    seat: Index

    def granted(self, position: Position, secret: str) -> Move:
        if self.seat not in position.seats:
            raise Problem(no_such_player().message)
        return bag.deal(position, self.seat, secret)


class Roll(Wish[Position], tag="load"):
    # What the table rolled, in any order.
    dice: Annotated[tuple[Die, ...], LONGEST_LIST] | None = None

    def granted(self, position: Position, secret: str) -> Move:
        return Load.in_order(bag.roll(position, secret) if self.dice is None else self.dice)


class Choose(Wish[Position], tag="take"):
    ambulance: Index
    extra: Die | None = None
    morgue: Annotated[tuple[Bed, ...], LONGEST_LIST] | None = None

    def granted(self, position: Position, secret: str) -> Move | Reveal:
        if (seat := position.chooser) is None:
            raise Problem(_("Everybody has an ambulance."))
        extra = self.extra
        if extra is None and position.options.dice == "virtual":
            extra = bag.extra_die(position, seat, self.morgue or (), secret)
        take = Take(
            seat, self.ambulance, extra, sickest(position, seat) if self.morgue is None else self.morgue
        )
        if take.morgue and self.morgue is None and not any(take.choice_refusals(position)):
            return Reveal(Crowding(seat, take.morgue, [Face(d.colour, d.value) for d in take.dice(position)]))
        return take
