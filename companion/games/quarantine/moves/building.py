"""Laying tiles that a player already has: starting rooms, set-aside tiles, and those that Renovate lifts."""

from collections.abc import Iterator
from functools import reduce
from typing import ClassVar

from assets.quarantine.tileset import STARTING_ROOMS
from assets.words import Phrase, _
from companion.games.game import Refusal, malformed
from companion.games.quarantine import renovation
from companion.games.quarantine.accounts import balanced
from companion.games.quarantine.market import describe_lay
from companion.games.quarantine.moves import kinds
from companion.games.quarantine.moves.kinds import BoardMove, Cells, Lays, Seat, TurnMove
from companion.games.quarantine.placement import At, Doors, Lay, spare_laid, spare_refusals
from companion.games.quarantine.position import Board, Position


class Place(TurnMove, frozen=True, tag="place"):
    tile: str
    at: At
    doors: Doors

    in_setup: ClassVar[bool] = True

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        return spare_refusals(position, position.hospital, Lay(self.tile, self.at, self.doors))

    def apply_tracked(self, position: Position) -> Position:
        hospital = spare_laid(position.hospital, Lay(self.tile, self.at, self.doors))
        return position.with_hospital(position.seat, hospital)

    def describe_tracked(self, position: Position) -> Phrase:
        return describe_lay(position, position.seat, self.tile, self.at)


class Layout(BoardMove, frozen=True, tag="layout"):
    """All four starting rooms at once, in the order given."""

    lay: Lays
    seat: Seat | None = None

    def owner(self, board: Board) -> int:
        return board.seat if self.seat is None and isinstance(board, Position) else self.seat or 0

    def refusals(self, board: Board) -> Iterator[Refusal]:
        yield from kinds.tile_refusals(board)
        yield from kinds.seat_refusals(board, self.seat)
        if sorted(each.tile for each in self.lay) != sorted(STARTING_ROOMS):
            yield malformed(_("A layout lays each of the four starting rooms once."))
        if not isinstance(board, Position):
            if self.seat is None:
                yield malformed(_("In light tracking, a move must name its player."))
        elif board.phase == "setup" and self.owner(board) != board.seat:
            yield kinds.setup_first(board)
        hospital = board.hospitals[self.owner(board)]
        for each in self.lay:
            yield from spare_refusals(board, hospital, each)
            hospital = spare_laid(hospital, each)

    def apply(self, board: Board) -> Board:
        seat = self.owner(board)
        return board.with_hospital(seat, reduce(spare_laid, self.lay, board.hospitals[seat]))

    def describe(self, board: Board) -> Phrase:
        return _("{name} lays the starting rooms", name=board.names[self.owner(board)])


class Renovate(TurnMove, frozen=True, tag="renovate"):
    lift: Cells
    lay: Lays

    def is_action(self, position: Position) -> bool:
        return "maintenance" not in position.hospital.working

    def timing_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from super().timing_refusals(position)
        if position.turn.renovated:
            yield Refusal("once-a-turn", _("You can renovate only once a turn."))

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        return renovation.renovation_refusals(position, position.seat, self.lift, self.lay)

    def apply_tracked(self, position: Position) -> Position:
        hospital, patients = position.hospital, position.player.patients
        after = position.with_hospital(position.seat, renovation.renovated(hospital, self.lift, self.lay))
        if any(cell in patients or hospital.rooms[cell].quarantined for cell in self.lift):
            moved = renovation.destinations(hospital, self.lift, self.lay)
            carried = {to: patients.get(cell, ()) for cell, to in moved.items()}
            after = balanced(after.with_patients(position.seat, dict.fromkeys(self.lift, ()) | carried))
        return after.with_turn(renovated=True)

    def describe_tracked(self, position: Position) -> Phrase:
        return describe_renovation(position, position.seat, self.lift)


def describe_renovation(board: Board, seat: int, lift: Cells) -> Phrase:
    tiles = [board.name_at(seat, cell) for cell in lift]
    return _("{name} renovates, lifting {tiles}", name=board.names[seat], tiles=tiles)
