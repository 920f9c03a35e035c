"""Light tracking: each move names its seat. Prices and quarantine are marks, and use no cubes."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec.structs import replace

from assets.quarantine.tileset import LOBBY, STARTING_ROOMS
from assets.words import Phrase, _
from companion.games.game import Purchase, Refusal
from companion.games.quarantine import bag_turns, infection, market, placement, renovation
from companion.games.quarantine.cubes import CUBE_NAMES, Cube, named
from companion.games.quarantine.moves.building import describe_renovation
from companion.games.quarantine.moves.drawing import not_in_bag
from companion.games.quarantine.moves.kinds import (
    BoardMove,
    Cells,
    Cubes,
    Lays,
    Seat,
    needs_full_tracking,
    needs_light_tracking,
    seat_refusals,
    tile_refusals,
)
from companion.games.quarantine.placement import At, Doors
from companion.games.quarantine.position import Board, Position


class GoLight(BoardMove, frozen=True, tag="go-light"):
    def refusals(self, board: Board) -> Iterator[Refusal]:
        if not isinstance(board, Position):
            yield needs_full_tracking()

    def apply(self, board: Board) -> Board:
        return replace(bag_turns.untracked(board), passes=board.passes + 1)

    def describe(self, board: Board) -> Phrase:
        return _("The table switches to light tracking")


class LightMove(BoardMove, frozen=True):
    needs_tiles: ClassVar[bool] = True

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        raise NotImplementedError

    def refusals(self, board: Board) -> Iterator[Refusal]:
        if isinstance(board, Position):
            yield needs_light_tracking()
        if self.needs_tiles:
            yield from tile_refusals(board)
        yield from self.own_refusals(board)


class Build(LightMove, frozen=True, tag="build"):
    """Lay a tile or, with no cell, set one from the market aside."""

    seat: Seat
    tile: str
    at: At | None = None
    doors: Doors | None = None
    # Left out, a player's own copy is laid before one from the market.
    source: Literal["market"] | None = None

    def is_from_market(self, board: Board) -> bool:
        hospital = board.hospitals[self.seat]
        if self.tile in (LOBBY, *STARTING_ROOMS):
            return False
        return self.source == "market" or self.at is None or self.tile not in hospital.aside

    def stack_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.seat)
        hospital = board.hospitals[self.seat]
        if self.is_from_market(board):
            yield from market.stock_refusals(board, self.tile)
            yield from market.duplicate_refusals(board, self.seat, self.tile)
        elif self.tile not in hospital.aside + hospital.unlaid:
            yield placement.not_yours(board, self.tile)

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from placement.doorless_refusals(self.at, self.doors)
        yield from self.stack_refusals(board)
        yield from market.delivery_refusals(board, self.seat, self.tile, self.at, self.doors)

    def apply(self, board: Board) -> Board:
        if self.is_from_market(board):
            after = market.delivered(board, self.seat, self.tile, self.at, self.doors)
            return after if isinstance(after, Position) else bag_turns.with_end_noted(after, self.seat)
        hospital = board.hospitals[self.seat].without_spare(self.tile)
        return board.with_hospital(self.seat, placement.laid(hospital, self.tile, self.at, self.doors))

    def describe(self, board: Board) -> Phrase:
        return market.describe_lay(board, self.seat, self.tile, self.at)

    def purchase(self, board: Board) -> Purchase | None:
        return market.purchase(board, self.seat, self.tile) if self.is_from_market(board) else None


class Rebuild(LightMove, frozen=True, tag="rebuild"):
    seat: Seat
    lift: Cells
    lay: Lays

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.seat)
        yield from renovation.renovation_refusals(board, self.seat, self.lift, self.lay)

    def apply(self, board: Board) -> Board:
        return board.with_hospital(
            self.seat, renovation.renovated(board.hospitals[self.seat], self.lift, self.lay)
        )

    def describe(self, board: Board) -> Phrase:
        return describe_renovation(board, self.seat, self.lift)


class Price(LightMove, frozen=True, tag="price"):
    tile: str
    price: Cubes
    holder: Seat | None = None

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.holder)
        yield from market.stock_refusals(board, self.tile)
        yield from market.contract_refusals(self.tile)
        yield from market.price_refusals(self.price)

    def apply(self, board: Board) -> Board:
        stack = replace(board.market[self.tile], price=tuple(sorted(self.price)), holder=self.holder)
        return board.with_stack(self.tile, stack)

    def describe(self, board: Board) -> Phrase:
        tile, price = board.tile_name(self.tile), named(self.price)
        if self.holder is None:
            return _("{tile} is priced at {price}", tile=tile, price=price)
        return _("{name} contracts {tile} for {price}", name=board.names[self.holder], tile=tile, price=price)


class Mark(LightMove, frozen=True, tag="mark"):
    """Says how the tile is to be, so that a double tap or a second device can't flip it back."""

    seat: Seat
    at: At
    quarantined: bool

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.seat)
        yield from placement.vacancy_refusals(board.hospitals[self.seat], self.at)
        if self.quarantined and not board.hospitals[self.seat].rooms[self.at].quarantined:
            yield from infection.immunity_refusals(board, self.seat, self.at, "grey-target")

    def apply(self, board: Board) -> Board:
        hospital = board.hospitals[self.seat].with_quarantine(self.at, quarantined=self.quarantined)
        return board.with_hospital(self.seat, hospital)

    def describe(self, board: Board) -> Phrase:
        tile, owner = board.name_at(self.seat, self.at), board.names[self.seat]
        if self.quarantined:
            return _("{tile} ({owner}) is quarantined", tile=tile, owner=owner)
        return _("{tile} ({owner}) is clean", tile=tile, owner=owner)


class CountCube(LightMove, frozen=True, tag="count"):
    colour: Cube

    needs_tiles: ClassVar[bool] = False

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        if not board.bag[self.colour]:
            yield not_in_bag(self.colour, impossible=True)
        # Light tracking's count is optional, so its turns refuse nothing.
        if board.is_bag_only and not bag_turns.draws_left(board):
            yield Refusal("no-draw-left", _("The game is ending, and no more cubes are drawn."))

    def apply(self, board: Board) -> Board:
        return bag_turns.counted(board, self.colour)

    def describe(self, board: Board) -> Phrase:
        if board.is_bag_only:
            name = board.names[board.bag_turn.seat]
            return _("{name} draws {colour}", name=name, colour=CUBE_NAMES[self.colour])
        return _("A {colour} cube leaves the bag", colour=CUBE_NAMES[self.colour])
