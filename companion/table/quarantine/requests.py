"""The table's questions about a move in progress, and its wishes that only the server can make into moves."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from assets.errors import Problem
from assets.quarantine.tileset import Colour
from assets.words import _
from companion.games.game import Move
from companion.games.quarantine import bag_turns, offers, turns
from companion.games.quarantine.cubes import GREY
from companion.games.quarantine.market import stock_refusals
from companion.games.quarantine.moves import CountCube, Draw, EndTurn
from companion.games.quarantine.moves.kinds import (
    Cells,
    Lays,
    Patients,
    Seat,
    needs_full_tracking,
    seat_refusals,
)
from companion.games.quarantine.position import Board, Position
from companion.games.quarantine.virtual_bag import next_cube
from companion.table.quarantine.coach import AskHint, AskPriceHint
from companion.table.quarantine.join import AddUp, OpenJoin
from companion.table.quarantine.join_merging import MergeJoin
from companion.table.quarantine.prices import prices
from companion.table.quarantine.turn import next_turn, widest_admit
from companion.table.quarantine.view import cell_offers, hospital_view, spot_list
from companion.table.quarantine.view_types import BedOffers, PriceOffers, RenovationSteps, Shown
from companion.table.screen import Question, Reveal, Wish


class Beds(Question[Board], frozen=True, tag="beds"):
    chosen: Cells

    def answered(self, position: Board) -> BedOffers:
        return BedOffers(cell_offers(offers.beds(_with_turns(position), self.chosen)))


class Renovation(Question[Board], frozen=True, tag="renovation"):
    seat: Seat
    lift: Cells
    lay: Lays

    def answered(self, position: Board) -> RenovationSteps:
        if refusal := offers.first(seat_refusals(position, self.seat)):
            raise Problem(refusal.message)
        steps = offers.renovating(position, self.seat, self.lift, self.lay)
        return RenovationSteps(
            **asdict(hospital_view(position, self.seat, steps.hospital)),
            lifts=cell_offers(steps.lifts),
            spots={kind: spot_list(spots) for kind, spots in steps.spots.items()},
            refusal=steps.refusal,
        )


class _Prices(Question[Board], frozen=True, tag="prices"):
    tile: str
    more: Patients

    def answered(self, position: Board) -> PriceOffers:
        if refusal := offers.first(stock_refusals(position, self.tile)):
            raise Problem(refusal.message)
        return PriceOffers(list(prices(_with_turns(position), self.tile, self.more)))


class DrawNext(Wish[Board], tag="draw"):
    """From the virtual bag."""

    def granted(self, position: Board, secret: str) -> Move | Reveal:
        cube = next_cube(position, secret)
        if not isinstance(position, Position):
            if not bag_turns.draws_left(position):
                raise Problem(_("The game is ending, and no more cubes are drawn."))
            return CountCube(cube)
        if cube != GREY:
            return Draw(cube, position.seat)
        if offers.grey_goes_to_supply(position) or not turns.draws_left(position):
            return Draw(GREY)
        return Reveal(Shown(GREY))


class _DrawPatient(Wish[Board], tag="patient"):
    """For whoever's turn it is by then. It starts the next turn if this one is used up."""

    colour: Colour

    def granted(self, position: Board, secret: str) -> Move | list[Move]:
        position = _with_turns(position)
        if following := next_turn(position):
            return [EndTurn(), Draw(self.colour, following.seat)]
        return Draw(self.colour, position.seat)


class AdmitAll(Wish[Board], tag="admit"):
    def granted(self, position: Board, secret: str) -> Move:
        return widest_admit(_with_turns(position))


QUESTIONS: Sequence[Any] = (Beds, _Prices, Renovation, OpenJoin, MergeJoin, AddUp, AskHint, AskPriceHint)
WISHES: Sequence[Any] = (DrawNext, _DrawPatient, AdmitAll)


def _with_turns(board: Board) -> Position:
    if not isinstance(board, Position):
        raise Problem(needs_full_tracking().message)
    return board
