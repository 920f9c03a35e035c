"""After a game: how each turn compares with the one that the expert makes of the same cubes."""

from collections.abc import Iterable, Iterator

import msgspec

from assets.words import Phrase, _
from companion.games.game import Move
from companion.games.quarantine import moves
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves.kinds import BoardMove, TurnMove
from companion.games.quarantine.position import Position
from companion.games.quarantine.setup import Setup
from companion.opponent.coach.advice import Step, next_step
from companion.opponent.coach.reasons import TERM_NAMES, greatest_gain, played
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.levels import SKILLS
from companion.opponent.search.node import Node

# In points. A smaller loss is within the evaluation's own error.
SLIGHT = 0.25


class ReviewedTurn(msgspec.Struct, frozen=True):
    seat: int
    # Which of that player's turns it was, from 1.
    number: int
    # How many of the game's moves came before it.
    index: int
    start: Position
    played: tuple[TurnMove, ...]
    # The expert's whole turn from `start`. Every step has its move.
    better: tuple[Step, ...]
    # An estimate, in points, and never below 0.
    loss: float
    why: Phrase


def review(setup: Setup, made: Iterable[Move], seats: Iterable[int] | None = None) -> Iterator[ReviewedTurn]:
    """Each whole turn of these seats, worked out as it is asked for.

    Turns with a correction or an overruled move are left out, and so are any without full tracking.
    """
    position = start = QUARANTINE.start(setup)
    wanted = set(range(len(setup.players)) if seats is None else seats)
    turn: list[BoardMove] = []
    numbers = [0] * len(setup.players)
    for index, move in enumerate(made, 1):
        if not isinstance(move, BoardMove):
            return
        turn.append(move)
        position = QUARANTINE.apply(position, move)
        if position.passes == start.passes:
            continue
        if isinstance(start, Position) and start.phase == "play" and isinstance(move, moves.EndTurn):
            numbers[start.seat] += 1
            ordinary = tuple(each for each in turn if isinstance(each, TurnMove) and not each.is_correction)
            if start.seat in wanted and len(ordinary) == len(turn) and not any(one.anyway for one in turn):
                yield from _compared(start, ordinary, numbers[start.seat], index - len(turn))
        start, turn = position, []


def costliest(reviewed: Iterable[ReviewedTurn], most: int = 3) -> dict[int, list[ReviewedTurn]]:
    """By seat, the worst first. A player who lost next to nothing has fewer, or none."""
    worst: dict[int, list[ReviewedTurn]] = {}
    for turn in sorted(reviewed, key=lambda turn: (turn.seat, -turn.loss)):
        own = worst.setdefault(turn.seat, [])
        if turn.loss >= SLIGHT and len(own) < most:
            own.append(turn)
    return worst


def _compared(start: Position, made: tuple[TurnMove, ...], number: int, index: int) -> Iterator[ReviewedTurn]:
    """Nothing, if the expert would draw more cubes than the player did."""
    # The expert learns each cube only by drawing it, as the player did.
    cubes = iter([move.colour for move in made if isinstance(move, moves.Draw)])
    position, better = start, list[Step]()
    while not better or not isinstance(better[-1].move, moves.EndTurn):
        step = next_step(position)
        if not step.move:
            if not (cube := next(cubes, None)):
                return
            step = next_step(position, cube=cube)
        better.append(step)
        assert better[-1].move
        position = played(position, better[-1].move)
    evaluator = Evaluator(Node.of(start), SKILLS["expert"].weights)
    own, best = Node.of(played(start, *made)), Node.of(position)
    loss, term = max(0, evaluator.value(best) - evaluator.value(own)), greatest_gain(evaluator, own, best)
    if loss < SLIGHT:
        why = _("The computer finds nothing much better.")
    elif not own.market.stacks and best.market.stacks:
        why = _("Emptying the market ended the game too soon.")
    else:
        why = _(
            "By the computer's estimate, the difference lies mostly in {term}.",
            term=TERM_NAMES[term or "rivals"],
        )
    yield ReviewedTurn(start.seat, number, index, start, made, tuple(better), loss, why)
