"""Setting a whole hospital as it lies on the table, as one correction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from assets.quarantine.tileset import LOBBY, STARTING_ROOMS, in_order
from assets.words import Phrase, _
from companion.games.game import Refusal
from companion.games.quarantine import placement
from companion.games.quarantine.accounts import BAG_FIRST
from companion.games.quarantine.hospital import Room
from companion.games.quarantine.moves.corrections import Correction, too_few
from companion.games.quarantine.moves.join import SeenTile
from companion.games.quarantine.moves.kinds import LONGEST_LIST, Seat, seat_refusals, tile_refusals
from companion.games.quarantine.moves.tile_corrections import AddTile, RemoveTile
from companion.games.quarantine.position import Board, Pool, Position

_SHORT = msgspec.Meta(max_length=LONGEST_LIST)


class SetHospital(Correction, frozen=True, tag="set-hospital"):
    """New tiles come as in `add-tile`. Those that are gone go back, unless they are listed in `aside`."""

    seat: Seat
    tiles: Annotated[tuple[SeenTile, ...], _SHORT]
    aside: Annotated[tuple[str, ...], _SHORT] = ()

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from tile_refusals(board)
        yield from seat_refusals(board, self.seat)
        kinds, name = Counter(each.tile for each in self.tiles), board.names[self.seat]
        if kinds[LOBBY] != 1 or any(kinds[kind] > 1 for kind in STARTING_ROOMS):
            yield too_few(_("{name} has one lobby, and one starting room of each colour.", name=name))
        if len({each.at for each in self.tiles}) < len(self.tiles):
            yield Refusal("cell-taken", _("Two tiles lie on one cell."), impossible=True)
        for each in self.tiles:
            if not each.doors:
                yield from placement.layout_refusals(board, each.tile, each.doors)
        board, additions = self._without_the_new(board)
        for addition in additions:
            yield from addition.own_refusals(board)
            board = addition.change(board)

    def change(self, board: Board) -> Board:
        board, additions = self._without_the_new(board)
        for addition in additions:
            board = addition.change(board)
        rooms = {each.at: _room(each) for each in self.tiles}
        board = board.with_hospital(self.seat, replace(board.hospitals[self.seat], rooms=rooms))
        if not isinstance(board, Position):
            return board
        patients = {each.at: each.patients for each in self.tiles if each.patients}
        return board.with_player(self.seat, patients=patients)

    def givers(self, position: Position) -> Sequence[Pool]:
        # What is new in a hospital was drawn, though what has left it was cured or cleaned.
        return BAG_FIRST

    def describe(self, board: Board) -> Phrase:
        return _("The hospital is set as it lies: {name}", name=board.names[self.seat])

    def _without_the_new(self, board: Board) -> tuple[Board, list[AddTile]]:
        """With the tiles that are gone taken away, and the rest in their places; and what is left to lay."""
        wanted, aside, kept = list(self.tiles), list(self.aside), {}
        for cell, room in board.hospitals[self.seat].rooms.items():
            if same := next((each for each in wanted if each.tile == room.kind), None):
                wanted.remove(same)
                kept[same.at] = _room(same)
                continue
            if is_aside := room.kind in aside:
                aside.remove(room.kind)
            board = RemoveTile(self.seat, cell, aside=is_aside).change(board)
        board = board.with_hospital(self.seat, replace(board.hospitals[self.seat], rooms=kept))
        return board, [AddTile(self.seat, each.tile, each.at, each.doors) for each in wanted]


def _room(seen: SeenTile) -> Room:
    return Room(seen.tile, in_order(seen.doors), seen.quarantined)
