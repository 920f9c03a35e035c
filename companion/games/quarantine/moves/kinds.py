"""The kinds of move. A kind's `refusals`, `apply` and `describe` do all that its moves share.

A move adds its `own_refusals`. One that needs a fully tracked `Position` has `apply_tracked` and
`describe_tracked` too.
"""

from collections.abc import Iterator
from typing import Annotated, ClassVar

import msgspec

from assets.quarantine.tileset import Colour
from assets.words import Phrase, _
from companion.games.game import Purchase, Refusal, RuledMove, game_over, no_such_player
from companion.games.quarantine import turns
from companion.games.quarantine.cubes import Cube
from companion.games.quarantine.placement import At, Lay
from companion.games.quarantine.position import Board, Position

LONGEST_LIST = 128

Seat = Annotated[int, msgspec.Meta(ge=0)]
Count = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_LIST)]
Cubes = Annotated[tuple[Cube, ...], msgspec.Meta(max_length=LONGEST_LIST)]
Patients = Annotated[tuple[Colour, ...], msgspec.Meta(max_length=LONGEST_LIST)]
Cells = Annotated[tuple[At, ...], msgspec.Meta(max_length=LONGEST_LIST)]
Lays = Annotated[tuple[Lay, ...], msgspec.Meta(max_length=LONGEST_LIST)]


class BoardMove(RuledMove[Board], frozen=True):
    """Any move of Quarantine."""

    def purchase(self, board: Board) -> Purchase | None:
        return None


class TurnMove(BoardMove, frozen=True):
    """A move of the player whose turn it is."""

    in_setup: ClassVar[bool] = False

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        raise NotImplementedError

    def apply_tracked(self, position: Position) -> Position:
        raise NotImplementedError

    def describe_tracked(self, position: Position) -> Phrase:
        raise NotImplementedError

    def is_action(self, position: Position) -> bool:
        return False

    def form_refusals(self, position: Position) -> Iterator[Refusal]:
        """What makes the move malformed. That is named before any rule of the game."""
        return iter(())

    def timing_refusals(self, position: Position) -> Iterator[Refusal]:
        if position.phase == "over":
            yield game_over()
        elif position.phase == "setup" and not self.in_setup:
            yield setup_first(position)
        if self.is_action(position):
            yield from turns.action_refusals(position)

    def refusals(self, board: Board) -> Iterator[Refusal]:
        if not isinstance(board, Position):
            yield needs_full_tracking()
            return
        yield from self.form_refusals(board)
        yield from self.timing_refusals(board)
        yield from self.own_refusals(board)

    def apply(self, board: Board) -> Board:
        assert isinstance(board, Position)
        position = turns.action_paid(board) if self.is_action(board) else board
        if position.turn.loans or not position.turn.has_moved:
            position = position.with_turn(has_moved=True, loans=())
        return self.apply_tracked(position)

    def describe(self, board: Board) -> Phrase:
        assert isinstance(board, Position)
        return self.describe_tracked(board)


class Action(TurnMove, frozen=True):
    """One of a turn's four, or paid for with a marker."""

    def is_action(self, position: Position) -> bool:
        return True


def setup_first(position: Position) -> Refusal:
    return Refusal("setup-first", _("{name} must lay the starting rooms first.", name=position.name))


def needs_full_tracking() -> Refusal:
    why = _("Light tracking keeps no turns, lines, patients, own cubes or markers.")
    return Refusal("needs-full-tracking", why, impossible=True)


def needs_light_tracking() -> Refusal:
    return Refusal("needs-light-tracking", _("That move belongs to light tracking."), impossible=True)


def tile_refusals(board: Board) -> Iterator[Refusal]:
    if board.is_bag_only:
        why = _("With the bag only, the market and the hospitals aren't tracked.")
        yield Refusal("needs-light-tracking", why, impossible=True)


def seat_refusals(board: Board, seat: int | None) -> Iterator[Refusal]:
    if seat is not None and seat >= len(board.hospitals):
        yield no_such_player()


def room_refusals(position: Position, kind: str, rule: str = "room-not-working") -> Iterator[Refusal]:
    """The rule against using the ability of a special room that isn't working."""
    hospital, tile = position.hospital, position.ability_name(position.seat, kind)
    if kind in hospital.working:
        return
    if hospital.kind_with(kind):
        yield Refusal(rule, _("{tile} doesn't work while it is quarantined.", tile=tile))
    else:
        yield Refusal(rule, _("That needs {tile} in your hospital.", tile=tile))
