"""Changing an earlier move, and carrying the later ones over to the position that it leaves."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from assets.words import _
from companion.games.game import AnyGame, Move, Refusal
from companion.storage.log import Log, Node
from companion.storage.settings import recall, remember
from companion.storage.store import Store
from companion.table.calls import Number
from companion.table.wire import Text, View


class Edit(msgspec.Struct):
    """Put the tap's move, if it has one, in before an earlier move or in its place."""

    node: Number
    keep: bool = False
    # What to do with later moves that then break a rule: say so, allow them, or leave them behind.
    conflicts: Literal["name", "allow", "cut"] = "name"
    # In answer to a conflict: the moves before it, as they have been mended so far.
    onto: Number | None = None
    # History marks the move as changed. A quick amendment of the latest tap isn't.
    marked: bool = False


class Refit(View, frozen=True):
    move: Move
    text: Text


class Conflict(View, frozen=True):
    """A later move that no longer works. `node` and `onto` make the `Edit` that goes on from it."""

    number: int
    text: Text
    refusal: Refusal
    node: int
    onto: int
    move: Move
    refit: Refit | None


class _Step(NamedTuple):
    move: Move
    is_changed: bool


def changed_moves(store: Store, game_id: str) -> set[int]:
    return recall(store.database, f"changed/{game_id}", set[int]) or set()


def relocated(log: Log, edit: Edit) -> Edit:
    """The edit, of its move as that now stands: a change to an earlier one has stored it again."""
    edited = log.node(edit.node)
    standing = log.line(log.head, after=edited.depth - 1)[:1]
    return replace(edit, node=standing[0].id) if standing and standing[0].move == edited.move else edit


def before_edit(log: Log, edit: Edit) -> Node:
    """The move that the edit's own move follows."""
    edited = log.node(edit.node)
    if log.line(log.head, after=edited.depth - 1)[:1] != [edited]:
        raise Problem(_("This game has no such move."))
    return log.node(edited.parent if edit.onto is None else edit.onto)


def mend(store: Store, log: Log, edit: Edit, moves: Sequence[Move], device: str) -> Conflict | None:
    """At a conflict the game stays as it was, and what has been mended so far waits beside it."""
    game, after, changed = log.game, before_edit(log, edit), changed_moves(store, log.id)
    steps, position = [_Step(move, edit.marked) for move in moves], log.position(after)
    for move in moves:
        position = game.apply(position, move)
    later = log.line(log.head, after=log.node(edit.node).depth - edit.keep)
    then = log.position(log.node(later[0].parent)) if later else position
    for node in later:
        made = log.move(node)
        followed, refitted = game.follow(then, position, made), game.refit(then, position, made)
        meant, lost = (made, followed) if isinstance(followed, Refusal) else (followed, None)
        refitted = meant if refitted == meant or game.check(position, refitted) else refitted
        move, refusal = refitted, lost or game.check(position, meant)
        if refusal and edit.conflicts == "cut":
            break
        if refusal and edit.conflicts == "allow" and not lost:
            refusal = game.check(position, move := replace(meant, anyway=True))
        if move.anyway and _is_excused(game, then, made, position, move):
            move = replace(move, anyway=False)
        if refusal:
            onto = _grow(store, log, after, steps)
            refit = None if refitted is meant else Refit(refitted, game.describe(position, refitted))
            return Conflict(node.depth, game.describe(then, made), refusal, node.id, onto.id, meant, refit)
        steps.append(_Step(move, move != made or node.id in changed))
        then, position = game.apply(then, made), game.apply(position, move)
    end = _grow(store, log, after, steps)
    log.go(end, device, tip=end)
    return None


def _is_excused(game: AnyGame, then: object, made: Move, now: object, move: Move) -> bool:
    """Whether a move had to be allowed only because of the mistake that has been mended."""
    was_refused = made.anyway and game.check(then, replace(made, anyway=False))
    return bool(was_refused) and not game.check(now, replace(move, anyway=False))


def _grow(store: Store, log: Log, after: Node, steps: Sequence[_Step]) -> Node:
    end = log.branch([step.move for step in steps], after)
    nodes = log.line(end, after=after.depth)
    if marks := {node.id for node, step in zip(nodes, steps, strict=True) if step.is_changed}:
        remember(store.database, f"changed/{log.id}", changed_moves(store, log.id) | marks)
    return end
