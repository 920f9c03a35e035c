"""What a tap at the table does. Each is carried out once, however often it is sent."""

from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from assets.errors import Problem
from assets.words import Phrase, _
from companion.games.closing import ClosingPosition, Settle, count_needed
from companion.games.game import Move, Refusal, malformed
from companion.storage.database import DatabaseProblem
from companion.storage.log import Log
from companion.storage.record import parse_move
from companion.storage.store import Store
from companion.table.calls import Number, Token
from companion.table.learn.lesson import NOT_YET, is_out_of_step
from companion.table.playing.computer import is_computers, redone, undone
from companion.table.playing.crossing import changed_by_others, is_apart
from companion.table.playing.mending import Conflict, Edit, before_edit, mend, relocated
from companion.table.screen import Reveal
from companion.table.screens import find_screen
from companion.table.wire import View, encode


class MakeMove(msgspec.Struct, tag="play"):
    move: msgspec.Raw = msgspec.Raw()
    wish: msgspec.Raw = msgspec.Raw()
    anyway: bool = False
    edit: Edit | None = None


class Undo(msgspec.Struct, tag="undo"):
    pass


class Redo(msgspec.Struct, tag="redo"):
    pass


class Go(msgspec.Struct, tag="go"):
    node: Number


class Tap(msgspec.Struct):
    id: Token
    device: Token
    # What the device was showing.
    revision: Number
    # None for a tap that means the same in any turn, made before the earlier ones were answered.
    turn: int | None
    action: MakeMove | Undo | Redo | Go


class Outcome(View, frozen=True):
    """Empty if the tap was carried out."""

    refusal: Refusal | UnsetType = UNSET
    conflict: Conflict | UnsetType = UNSET
    # What a wish revealed.
    shown: Any = UNSET


class _Made(msgspec.Struct):
    """What is stored in place of an empty `Outcome`."""

    node: int | None = None


class Taken(NamedTuple):
    # An `Outcome`.
    answer: msgspec.Raw
    # The move that the tap made. It needn't be the last, by the time a device hears of it.
    node: int | None


def take(store: Store, game_id: str, tap: Tap, lang: str) -> Taken:
    """Carry the tap out and commit it. The answer is stored with it, and a repeat gets the same one."""
    with store.writing():
        if not (answer := store.answer_to(game_id, tap.id)):
            with store.open(game_id) as log:
                try:
                    with store.writing():
                        outcome = _carry_out(store, log, tap)
                except DatabaseProblem:
                    raise
                except Problem as problem:
                    outcome = Outcome(malformed(problem.phrase))
            answer = encode(outcome, lang)
            store.keep_answer(game_id, tap.id, answer)
    node = msgspec.json.decode(answer, type=_Made).node
    return Taken(msgspec.Raw(answer if node is None else b"{}"), node)


def _carry_out(store: Store, log: Log, tap: Tap) -> Outcome | _Made:
    action = tap.action
    if isinstance(action, MakeMove) and action.edit:
        action = replace(action, edit=relocated(log, action.edit))
    # A device is ahead of the log if the database has been restored from a copy.
    if tap.revision > log.revision or _is_overtaken(log, replace(tap, action=action)):
        return _stale(
            _("Another device moved first, so that tap wasn't used. Check the table and tap again.")
        )
    match action:
        case MakeMove() if tap.turn not in (None, log.game.turn(log.position())):
            return _stale(_("That tap was for a turn that is over, so it wasn't used."))
        case MakeMove() as play:
            return _play(store, log, play, tap.device)
        case Undo() if node := undone(log):
            log.go(log.node(node.parent), tap.device)
        case Redo() if node := redone(log):
            log.go(node, tap.device)
        case Go(node_id) if node_id != log.head.id:
            node = log.node(node_id)
            on_this_line = not node.depth or node in log.line(log.tip, after=node.depth - 1)
            log.go(node, tap.device, tip=None if on_this_line else node)
    return Outcome()


def _is_overtaken(log: Log, tap: Tap) -> bool:
    """Whether another device has changed something that the tap rests on."""
    unseen, play = changed_by_others(log, tap.device, tap.revision), tap.action
    if not unseen or not isinstance(play, MakeMove):
        return bool(unseen)
    try:
        wanted = _wanted(log, log.position(before_edit(log, play.edit) if play.edit else None), play)
    except DatabaseProblem:
        raise
    except Problem:
        return True
    if isinstance(wanted, Reveal) or (play.edit and play.edit.marked):
        return True
    replaced = [log.move(log.node(play.edit.node))] if play.edit else []
    return not is_apart(log.game.rules, [*wanted, *replaced], unseen)


def _stale(why: Phrase) -> Outcome:
    return Outcome(Refusal("stale", why, impossible=True))


def _play(store: Store, log: Log, play: MakeMove, device: str) -> Outcome | _Made:
    position = log.position(before_edit(log, play.edit) if play.edit else None)
    moves: list[Move] = []
    if play.move or play.wish or not play.edit:
        wanted = _wanted(log, position, play)
        if isinstance(wanted, Reveal):
            return Outcome(shown=wanted.shown)
        for move in wanted:
            position = log.game.apply(position, moves[-1]) if moves else position
            if not play.edit and is_computers(log, position.play, move):
                return _stale(_("It is the computer's turn, so that tap wasn't used."))
            is_settling = isinstance(move, Settle) and log.game.is_scoring(position)
            if is_settling and (lacking := log.game.lacking(position)):
                return Outcome(count_needed(lacking[0]))
            if refusal := log.game.check(position, move):
                return Outcome(refusal)
            moves.append(move)
    if is_out_of_step(log, moves, play.edit.node if play.edit else None):
        return Outcome(NOT_YET)
    if not play.edit:
        log.append(moves, device)
        return _Made(log.head.id)
    depth = before_edit(log, play.edit).depth + len(moves)
    if conflict := mend(store, log, play.edit, moves, device):
        return Outcome(conflict=conflict)
    return _Made(log.line(log.head, after=depth - 1)[0].id) if moves else Outcome()


def _wanted(log: Log, position: ClosingPosition, play: MakeMove) -> list[Move] | Reveal:
    screen = find_screen(log.game.id)
    if play.wish and screen:
        granted = screen.resolve(position.play, play.wish, log.secret)
    else:
        granted = parse_move(log.game, play.move)
    if isinstance(granted, Reveal):
        return granted
    *earlier, last = map(log.game.up_to_date, granted if isinstance(granted, list) else [granted])
    return [*earlier, replace(last, anyway=True) if play.anyway else last]
