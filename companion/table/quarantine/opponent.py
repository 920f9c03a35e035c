"""Quarantine's computer player, as the table asks for it."""

from collections.abc import Sequence
from typing import cast

from assets.errors import Problem
from assets.words import _
from companion.games.chance import number
from companion.games.game import Move
from companion.games.quarantine.cubes import ALL_CUBES, Cube
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Board, Position
from companion.games.quarantine.setup import Setup
from companion.games.quarantine.virtual_bag import next_cube, secret_of
from companion.opponent import Step, instructions, may_repeat, next_step, step_name
from companion.table.quarantine.marks import Marks, marks
from companion.table.quarantine.reviewing import review_further
from companion.table.quarantine.thinking import thinking
from companion.table.screen import Computer
from companion.table.wire import Text, View


class ToldStep(View, frozen=True):
    seat: int
    # Within that seat's turn, from 1.
    number: int
    # What it does, and which pieces a table moves for that.
    name: Text
    pieces: Sequence[Text]
    marks: Marks


class Opponent(Computer[Board]):
    def is_seated(self, setup: Setup) -> bool:
        return any(setup.levels)

    def characters(self, setup: Setup) -> list[str | None]:
        return [setup.character(seat) for seat in range(len(setup.players))]

    def makes(self, position: Board, move: Move) -> bool:
        is_ordinary = isinstance(move, TurnMove) and not move.is_correction
        return is_ordinary and isinstance(position, Position) and bool(position.level)

    def step(self, position: Board, secret: str, drawn: str | None) -> Sequence[Move]:
        cube = next((cube for cube in ALL_CUBES if cube == drawn), None)
        if drawn is not None and (position.setup.bag == "virtual" or not cube):
            raise Problem(_("Only a cube from a real bag can be drawn for the computer."))
        with thinking():
            return next_moves(position, secret, cube)

    def told(self, made: Sequence[tuple[Board, Move]]) -> list[tuple[int, View]]:
        steps: list[tuple[Position, list[TurnMove]]] = []
        for before, move in cast(Sequence[tuple[Position, TurnMove]], made):
            if steps and _goes_on(*steps[-1], before, move):
                steps[-1][1].append(move)
            else:
                steps.append((before, [move]))
        told: list[tuple[int, View]] = []
        for index, (start, step) in enumerate(steps):
            place = sum(earlier.passes == start.passes for earlier, _step in steps[: index + 1])
            words = step_name(start, step), instructions(start, step)
            told.append((len(step), ToldStep(start.seat, place, *words, marks(start, step[0]))))
        return told

    def review(self, setup: Setup, made: Sequence[Move]) -> View:
        return review_further(setup, made)


def next_moves(position: Board, secret: str, drawn: Cube | None = None) -> list[TurnMove]:
    """The moves of the computer's next step. `drawn` is the cube that a person drew for it."""
    if not (isinstance(position, Position) and position.level):
        raise Problem(_("It isn't the computer's turn."))
    level, character = position.level, position.setup.character(position.seat)
    # A hash of the secret, from which nothing about the bag follows.
    seed = str(number(secret_of(position, secret), "opening"))

    def choose(now: Board, cube: Cube | None = None) -> Step:
        return next_step(now, level, cube, character, seed)

    first = choose(position, drawn)
    # It learns the cube only now that it has decided to draw.
    if first.move is None and position.setup.bag == "virtual":
        first = choose(position, next_cube(position, secret))
    if first.move is None:
        raise Problem(first.say)
    step, now = [first.move], position
    while may_repeat(position, first.move):
        now = cast(Position, QUARANTINE.apply(now, step[-1]))
        move = choose(now).move if now.passes == position.passes else None
        if not (move and _goes_on(position, step, now, move)):
            break
        step.append(move)
    return step


def _goes_on(start: Position, step: Sequence[TurnMove], now: Position, move: TurnMove) -> bool:
    return now.passes == start.passes and type(move) is type(step[0]) and may_repeat(start, move)
