"""Taps that the server completes: by rolling dice, or by knowing whose choice it is."""

from typing import Annotated, cast

import msgspec
from msgspec.structs import asdict

from assets.errors import Problem
from assets.words import _
from companion.games.dice_hospital import bag
from companion.games.dice_hospital.hospital import Die
from companion.games.dice_hospital.moves import Load, Take
from companion.games.dice_hospital.moves.intake import LONGEST_LIST, sickest
from companion.games.dice_hospital.moves.kinds import Bed, Index
from companion.games.dice_hospital.position import Position
from companion.games.game import Move, no_such_player
from companion.table.screen import Reveal


class Wish(msgspec.Struct, forbid_unknown_fields=True, tag_field="do"):
    def granted(self, position: Position, secret: str) -> Move | Reveal:
        raise NotImplementedError


class Draw(Wish, tag="deal"):
    seat: Index

    def granted(self, position: Position, secret: str) -> Move:
        if self.seat not in position.seats:
            raise Problem(no_such_player().message)
        return bag.deal(position, self.seat, secret)


class Roll(Wish, tag="load"):
    # What the table rolled, in any order.
    dice: Annotated[tuple[Die, ...], LONGEST_LIST] | None = None

    def granted(self, position: Position, secret: str) -> Move:
        return Load.in_order(bag.roll(position, secret) if self.dice is None else self.dice)


class Choose(Wish, tag="take"):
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
            return Reveal(
                {"seat": seat, "morgue": take.morgue, "arriving": [*map(asdict, take.dice(position))]}
            )
        return take


WISH = cast("type[Wish]", Draw | Roll | Choose)
