"""Where a learner is in the first game. That follows from the log, so Undo and a reload need nothing more."""

from collections.abc import Sequence

from msgspec.structs import asdict

from assets.words import _
from companion.games.game import Move, Refusal
from companion.games.quarantine.moves import Draw
from companion.games.quarantine.setup import Setup
from companion.storage.log import Log
from companion.storage.store import Store
from companion.table.learn.script import FAREWELL, LEARNER, MARKET, RIVALS, STEPS, WELCOME
from companion.table.wire import Text, View

# Each move, with the index of its step.
_MOVES = [(move, index) for index, step in enumerate(STEPS) for move in step.moves]
NOT_YET = Refusal("lesson", _("Not yet. The lesson waits for the move that is marked."), impossible=True)


class Guidance(View, frozen=True):
    words: Text
    # Of how many steps. Both are 0 where there is only something to read.
    step: int = 0
    steps: int = 0
    # What is left of the step.
    moves: Sequence[Move] = ()
    is_watched: bool = False


def begin(store: Store, game_id: str, lang: str) -> str:
    setup = Setup((_("Trainee").say(lang), *RIVALS), MARKET)
    return store.create("quarantine", setup, game_id=game_id, example=True)


def guidance(log: Log) -> Guidance | None:
    if not _is_lesson(log):
        return Guidance(WELCOME) if log.is_example else None
    done = _followed([log.move(node) for node in log.line(log.head)])
    if done == len(_MOVES):
        return Guidance(FAREWELL)
    _move, index = _MOVES[done]
    left = [move for move, step in _MOVES[done:] if step == index]
    return Guidance(STEPS[index].words, index + 1, len(STEPS), left, STEPS[index].is_watched)


def is_out_of_step(log: Log, moves: Sequence[Move], amended: int | None) -> bool:
    """`amended` is the node that the moves take the place of."""
    if not _is_lesson(log):
        return False
    made = [log.move(node) for node in log.line(log.head)]
    if _followed(made) == len(_MOVES):
        return False
    if amended is not None and (amended != log.head.id or not moves):
        return True
    *before, last = (*(made if amended is None else made[:-1]), *moves)
    if _followed(before) < len(before):
        return True
    wanted, _step = _MOVES[len(before)]
    # A patient for a rival joins the learner's own line first.
    is_on_the_way = isinstance(wanted, Draw) and last == Draw(wanted.colour, LEARNER)
    return not (is_on_the_way or _is_as_wanted(last, wanted))


def _is_lesson(log: Log) -> bool:
    return log.is_example and isinstance(log.setup, Setup) and tuple(log.setup.market) == MARKET


def _followed(made: Sequence[Move]) -> int:
    pairs = list(zip(made, _MOVES, strict=False))
    return next(
        (n for n, (move, (wanted, _step)) in enumerate(pairs) if not _is_as_wanted(move, wanted)), len(pairs)
    )


def _is_as_wanted(move: Move, wanted: Move) -> bool:
    """A tile may be turned any way that the rules allow."""
    return type(move) is type(wanted) and asdict(move) | {"doors": None} == asdict(wanted) | {"doors": None}
