"""Each player's costliest turns. One turn is reviewed at each call, so that any host can show progress."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import msgspec

from companion.games.game import Move
from companion.games.quarantine import moves
from companion.games.quarantine.cubes import Cube, Heap
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Position
from companion.games.quarantine.setup import Setup
from companion.opponent import ReviewedTurn, costliest, instruction, review
from companion.table.quarantine.marks import Marks, marks
from companion.table.quarantine.thinking import thinking
from companion.table.quarantine.view import hospital_view
from companion.table.quarantine.view_types import Room
from companion.table.wire import Text, View

KEPT_REVIEWS = 4


class ReviewStep(View, frozen=True):
    say: Text
    why: Text
    marks: Marks
    # What the marked seat has once the step is made.
    rooms: Sequence[Room]
    line: Sequence[Cube]
    cubes: Heap
    markers: int


class CostlyTurn(View, frozen=True):
    number: int
    loss: float
    why: Text
    played: Sequence[ReviewStep]
    better: Sequence[ReviewStep]


class PlayerReview(View, frozen=True):
    seat: int
    # How many of their turns could be reviewed.
    reviewed: int
    turns: Sequence[CostlyTurn]


class Review(View, frozen=True):
    # From 0 to 1.
    progress: float
    # None until every turn has been reviewed: ask again.
    players: Sequence[PlayerReview] | None = None


class _Work:
    def __init__(self) -> None:
        self.done: list[ReviewedTurn] = []
        self.rest: Iterator[ReviewedTurn] | None = None


@lru_cache(KEPT_REVIEWS)
def _work_on(_game: bytes) -> _Work:
    return _Work()


def review_further(setup: Setup, made: Sequence[Move]) -> Review:
    persons = [seat for seat, level in enumerate(setup.levels) if not level]
    with thinking():
        work = _work_on(msgspec.json.encode((setup, made)))
        work.rest = work.rest or review(setup, made, persons)
        if turn := next(work.rest, None):
            work.done.append(turn)
            return Review((turn.index + len(turn.played)) / len(made))
    worst, seats = costliest(work.done), [turn.seat for turn in work.done]
    return Review(
        1, [PlayerReview(seat, seats.count(seat), [*map(_costly, worst.get(seat, []))]) for seat in persons]
    )


def _costly(turn: ReviewedTurn) -> CostlyTurn:
    played = _steps(turn.start, ((move, "") for move in turn.played))
    better = _steps(turn.start, ((step.move, step.why) for step in turn.better if step.move))
    return CostlyTurn(turn.number, round(turn.loss, 1), turn.why, list(played), list(better))


def _steps(position: Position, made: Iterable[tuple[TurnMove, Text]]) -> Iterator[ReviewStep]:
    for move, why in made:
        after = position if isinstance(move, moves.EndTurn) else QUARANTINE.apply(position, move)
        assert isinstance(after, Position)
        marked = marks(position, move)
        rooms = hospital_view(after, marked.seat, after.hospitals[marked.seat]).rooms
        own = after.players[marked.seat]
        yield ReviewStep(instruction(position, move), why, marked, rooms, own.line, own.cubes, own.markers)
        position = after
