"""Playing with the bag alone, and the bag's turns in light tracking."""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import Refusal, malformed
from companion.games.quarantine import bag_turns, turns
from companion.games.quarantine.moves.corrections import Correction, describe_ending
from companion.games.quarantine.moves.kinds import (
    BoardMove,
    Seat,
    needs_light_tracking,
    seat_refusals,
    tile_refusals,
)
from companion.games.quarantine.position import Board, Position

Draws = Annotated[int, msgspec.Meta(ge=0, le=turns.DRAWS)]


class GoBag(BoardMove, frozen=True, tag="go-bag"):
    """The tiles stay as they were last known, and joining starts from them."""

    def refusals(self, board: Board) -> Iterator[Refusal]:
        return tile_refusals(board)

    def apply(self, board: Board) -> Board:
        after = bag_turns.untracked(board)
        sold_out = not any(stack.tiles for stack in board.market.values())
        after = replace(after, is_bag_only=True, passes=board.passes + 1)
        return bag_turns.changed(after, sold_out=sold_out)

    def describe(self, board: Board) -> Phrase:
        return _("The table switches to the bag only")


class SoldOut(BoardMove, frozen=True, tag="sold-out"):
    """A player has taken the market's last tile, which the bag alone can't know."""

    seat: Seat

    def refusals(self, board: Board) -> Iterator[Refusal]:
        yield from seat_refusals(board, self.seat)
        if not board.is_bag_only:
            yield malformed(_("The market is tracked, so its last tile ends the game by itself."))

    def apply(self, board: Board) -> Board:
        return bag_turns.with_end_noted(bag_turns.changed(board, sold_out=True), self.seat)

    def describe(self, board: Board) -> Phrase:
        return _("{name} takes the market's last tile", name=board.names[self.seat])


class SetBagTurn(Correction, frozen=True, tag="set-bag-turn"):
    """Whatever is left out stays as it is. The draws start afresh if the turn changes hands."""

    seat: Seat
    draws: Draws | None = None
    first_round: bool | None = None
    ended_by: Seat | None = None

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        if isinstance(board, Position):
            yield needs_light_tracking()
        yield from seat_refusals(board, self.seat)
        yield from seat_refusals(board, self.ended_by)

    def change(self, board: Board) -> Board:
        turn = board.bag_turn
        draws = turn.draws if self.seat == turn.seat else 0
        return bag_turns.changed(
            board,
            seat=self.seat,
            draws=draws if self.draws is None else self.draws,
            first_round=turn.first_round if self.first_round is None else self.first_round,
            ended_by=turn.ended_by if self.ended_by is None else self.ended_by,
            recent=turn.recent if self.seat == turn.seat else (),
        )

    def describe(self, board: Board) -> Phrase:
        if self.ended_by is not None:
            return describe_ending(board, self.ended_by)
        draws = self.change(board).bag_turn.draws
        return _("The bag is set to {name} (draws: {draws})", name=board.names[self.seat], draws=draws)
