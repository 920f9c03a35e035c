"""Corrections to the hospitals and the market. They work in light tracking too, and check no placement."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from assets.quarantine.tileset import LOBBY, STARTING_ROOMS, in_order
from assets.words import Phrase, _
from companion.games.game import Refusal, malformed
from companion.games.quarantine import market, placement, renovation
from companion.games.quarantine.accounts import BAG_FIRST, BAG_LAST
from companion.games.quarantine.moves.corrections import Correction, too_few
from companion.games.quarantine.moves.kinds import Count, Patients, Seat, seat_refusals, tile_refusals
from companion.games.quarantine.moves.light import Build, Mark
from companion.games.quarantine.placement import At, Doors
from companion.games.quarantine.position import Board, Pool, Position


class _TileCorrection(Correction, frozen=True):
    def refusals(self, board: Board) -> Iterator[Refusal]:
        yield from tile_refusals(board)
        yield from super().refusals(board)


class AddTile(_TileCorrection, frozen=True, tag="add-tile"):
    """Light tracking's `build`, with only the components to answer to."""

    seat: Seat
    tile: str
    at: At | None = None
    doors: Doors | None = None
    source: Literal["market"] | None = None

    def _build(self) -> Build:
        return Build(self.seat, self.tile, self.at, self.doors, self.source)

    def _stocked(self, board: Board) -> Board:
        """With a copy that was out of the game put on an empty stack, if it is needed."""
        stack = board.market.get(self.tile)
        if stack and stack.unused and not stack.tiles and self._build().is_from_market(board):
            return board.with_stack(self.tile, replace(stack, tiles=1, unused=stack.unused - 1))
        return board

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.seat)
        yield from (
            refusal for refusal in self._build().own_refusals(self._stocked(board)) if refusal.impossible
        )

    def change(self, board: Board) -> Board:
        return self._build().apply(self._stocked(board))

    def describe(self, board: Board) -> Phrase:
        return self._build().describe(board)


class RemoveTile(_TileCorrection, frozen=True, tag="remove-tile"):
    """Take the tile `at` a cell, or a set-aside `tile`, back where it came from; or set the first aside."""

    seat: Seat
    at: At | None = None
    tile: str | None = None
    aside: bool = False

    def _kind(self, board: Board) -> str:
        return board.hospitals[self.seat].rooms[self.at].kind if self.at else self.tile or ""

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.seat)
        hospital = board.hospitals[self.seat]
        if (self.at is None) == (self.tile is None):
            yield malformed(_("Name either a tile in the hospital or one that is set aside."))
        if self.at is not None:
            yield from placement.vacancy_refusals(hospital, self.at)
        elif self.tile not in hospital.aside:
            yield placement.not_yours(board, self._kind(board))
        if self._kind(board) == LOBBY:
            yield renovation.lobby_stays()

    def change(self, board: Board) -> Board:
        kind, hospital = self._kind(board), board.hospitals[self.seat]
        hospital = hospital.without_rooms(self.at) if self.at else hospital.without_spare(kind)
        if self.at and isinstance(board, Position):
            board = board.with_patients(self.seat, {self.at: ()})
        if self.aside:
            hospital = hospital.with_aside(kind)
        elif kind in STARTING_ROOMS:
            unlaid = tuple(room for room in STARTING_ROOMS if room in (kind, *hospital.unlaid))
            hospital = replace(hospital, unlaid=unlaid)
        else:
            board = board.with_stack(kind, replace(board.market[kind], tiles=board.market[kind].tiles + 1))
        return board.with_hospital(self.seat, hospital)

    def describe(self, board: Board) -> Phrase:
        kind = self._kind(board)
        if self.aside:
            return market.describe_lay(board, self.seat, kind, None)
        return _("{name} puts {tile} back", name=board.names[self.seat], tile=board.tile_name(kind))


class MoveTile(_TileCorrection, frozen=True, tag="move-tile"):
    """Move a tile with whatever lies on it, or change its doors, or both."""

    seat: Seat
    at: At
    to: At | None = None
    doors: Doors | None = None

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.seat)
        hospital = board.hospitals[self.seat]
        yield from placement.vacancy_refusals(hospital, self.at)
        yield from placement.taken_refusals(board, hospital.without_rooms(self.at), self.to or self.at)

    def change(self, board: Board) -> Board:
        hospital, to = board.hospitals[self.seat], self.to or self.at
        room = hospital.rooms[self.at]
        room = replace(room, doors=in_order(self.doors or room.doors))
        if isinstance(board, Position):
            patients = board.players[self.seat].patients.get(self.at, ())
            board = board.with_patients(self.seat, {self.at: (), to: patients})
        return board.with_hospital(self.seat, hospital.without_rooms(self.at).with_room(to, room))

    def describe(self, board: Board) -> Phrase:
        tile, owner = board.name_at(self.seat, self.at), board.names[self.seat]
        if self.to in (None, self.at):
            return _("{tile} ({owner}) has its doors changed", tile=tile, owner=owner)
        return _("{tile} ({owner}) is moved", tile=tile, owner=owner)


class SetQuarantine(_TileCorrection, frozen=True, tag="set-quarantine"):
    seat: Seat
    at: At
    quarantined: bool
    # The grey cube comes from the bag, or goes back into it.
    bag: bool = False

    def pools(self, position: Position) -> Sequence[Pool]:
        return BAG_FIRST if self.bag else BAG_LAST

    def _mark(self) -> Mark:
        return Mark(self.seat, self.at, self.quarantined)

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        return (refusal for refusal in self._mark().own_refusals(board) if refusal.impossible)

    def change(self, board: Board) -> Board:
        return self._mark().apply(board)

    def describe(self, board: Board) -> Phrase:
        return self._mark().describe(board)


class SetStack(_TileCorrection, frozen=True, tag="set-stack"):
    """Whatever is left out stays as it is. A `holder` of null puts the stack back in the market."""

    tile: str
    tiles: Count | None = None
    price: Patients | None = None
    holder: Seat | UnsetType | None = UNSET

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        if self.tile not in board.market:
            yield market.not_on_market(board, self.tile)
        stack, holder = board.market[self.tile], None if self.holder is UNSET else self.holder
        yield from seat_refusals(board, holder)
        if (self.tiles or 0) > stack.tiles + stack.unused:
            tile = board.tile_name(self.tile)
            yield too_few(_("The game has only two of {tile}: take one from a player first.", tile=tile))
        if self.price or holder is not None:
            yield from market.contract_refusals(self.tile)
            yield from market.stock_refusals(self.change(board), self.tile)

    def change(self, board: Board) -> Board:
        stack = board.market[self.tile]
        if self.tiles is not None:
            stack = replace(stack, tiles=self.tiles, unused=stack.unused + stack.tiles - self.tiles)
        if self.price is not None:
            stack = replace(stack, price=tuple(sorted(self.price)))
        if self.holder is not UNSET:
            stack = replace(stack, holder=self.holder)
        return board.with_stack(self.tile, stack)

    def describe(self, board: Board) -> Phrase:
        return _("The stack of {tile} is corrected", tile=board.tile_name(self.tile))
