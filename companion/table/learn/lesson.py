"""Where a learner is in the first game. That follows from the log, so Undo and a reload need nothing more."""

from collections.abc import Sequence

from msgspec.structs import asdict

from assets.words import _
from companion.games.game import Move, Refusal
from companion.games.quarantine.moves import Draw
from companion.games.quarantine.setup import Setup
from companion.storage.log import START, Log
from companion.storage.store import Store
from companion.table.learn.script import FAREWELL, LEARNER, MARKET, RIVALS, STEPS, WELCOME, Subject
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
    # What the words point to, which is kept in view.
    about: Subject | None = None
    # The patient for a rival has been drawn, and is in the learner's own line.
    is_on_the_way: bool = False
    # The node to go back to, if the log has left the script.
    back_to: int | None = None
    is_over: bool = False


def begin(store: Store, game_id: str, lang: str) -> str:
    setup = Setup((_("Trainee").say(lang), *RIVALS), MARKET)
    return store.create("quarantine", setup, game_id=game_id, example=True)


def guidance(log: Log) -> Guidance | None:
    if not _is_lesson(log):
        return Guidance(WELCOME) if log.is_example else None
    line = log.line(log.head)
    made = [log.move(node) for node in line]
    done = _followed(made)
    if done == len(_MOVES):
        return Guidance(FAREWELL, is_over=True)
    _move, index = _MOVES[done]
    step, left = STEPS[index], [move for move, step in _MOVES[done:] if step == index]
    is_on_the_way = len(made) == done + 1 and _is_on_the_way(made[-1], done)
    last_followed = line[done - 1].id if done else START
    back_to = last_followed if len(made) > done and not is_on_the_way else None
    return Guidance(
        step.words, index + 1, len(STEPS), left, step.is_watched, step.about, is_on_the_way, back_to
    )


def is_out_of_step(log: Log, moves: Sequence[Move], amended: int | None) -> bool:
    """`amended` is the node that the moves take the place of."""
    if not _is_lesson(log):
        return False
    made = [log.move(node) for node in log.line(log.head)]
    if amended is not None and (amended != log.head.id or not moves):
        return True
    if _followed(made) == len(_MOVES):
        return False
    *before, last = (*(made if amended is None else made[:-1]), *moves)
    if _followed(before) < len(before) or len(before) == len(_MOVES):
        return True
    wanted, _step = _MOVES[len(before)]
    return not (_is_on_the_way(last, len(before)) or _is_as_wanted(last, wanted))


def _is_on_the_way(move: Move, done: int) -> bool:
    """A patient whom the learner draws for a rival joins the learner's own line first."""
    wanted, step = _MOVES[done]
    return not STEPS[step].is_watched and isinstance(wanted, Draw) and move == Draw(wanted.colour, LEARNER)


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
