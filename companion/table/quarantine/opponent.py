"""Quarantine's computer player, as the table asks for it."""

from collections.abc import Sequence
from typing import cast

from assets.errors import Problem
from assets.words import _
from companion.games.game import Move
from companion.games.quarantine.cubes import ALL_CUBES
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Board, Position
from companion.games.quarantine.setup import Setup
from companion.games.quarantine.virtual_bag import next_cube
from companion.opponent import instruction, next_step
from companion.table.quarantine.marks import Marks, marks
from companion.table.quarantine.reviewing import review_further
from companion.table.quarantine.thinking import thinking
from companion.table.screen import Computer
from companion.table.wire import Text, View


class ToldStep(View, frozen=True):
    say: Text
    marks: Marks


class Opponent(Computer[Board]):
    def is_seated(self, setup: Setup) -> bool:
        return any(setup.levels)

    def makes(self, position: Board, move: Move) -> bool:
        is_ordinary = isinstance(move, TurnMove) and not move.is_correction
        return is_ordinary and isinstance(position, Position) and bool(position.level)

    def move(self, position: Board, secret: str, drawn: str | None) -> Move:
        if not (isinstance(position, Position) and position.level):
            raise Problem(_("It isn't the computer's turn."))
        is_virtual = position.setup.bag == "virtual"
        cube = next((cube for cube in ALL_CUBES if cube == drawn), None)
        if drawn is not None and (is_virtual or not cube):
            raise Problem(_("Only a cube from a real bag can be drawn for the computer."))
        with thinking():
            step = next_step(position, position.level, cube)
            # It learns the cube only now that it has decided to draw.
            if step.move is None and is_virtual:
                step = next_step(position, position.level, next_cube(position, secret))
        if step.move is None:
            raise Problem(step.say)
        return step.move

    def told(self, position: Board, move: Move) -> ToldStep:
        before, made = cast(Position, position), cast(TurnMove, move)
        return ToldStep(instruction(before, made), marks(before, made))

    def review(self, setup: Setup, made: Sequence[Move]) -> View:
        return review_further(setup, made)
