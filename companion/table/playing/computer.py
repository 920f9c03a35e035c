"""Seats that the computer plays. A device asks for each step, so a host needs no thread or timer."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.game import Move
from companion.storage.log import Log, Node
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call, Number, Token
from companion.table.screen import Computer
from companion.table.screens import find_screen
from companion.table.wire import View


class _Asked(msgspec.Struct, forbid_unknown_fields=True):
    device: Token
    # What the device was showing. Any later one means that the step has been made, or isn't wanted.
    revision: Number
    # What a person drew for it.
    drawn: str | None = None
    # Wait again after this one.
    single: bool = False


class ComputerState(View, frozen=True):
    # Each step that it has made since a person's last, as `Computer.told` gives it.
    steps: Sequence[Any]
    # It makes no step until somebody taps for one.
    waits: bool
    # The move before its latest step.
    back: int | None
    # For each seat, the character that it plays there.
    characters: Sequence[str | None]


def step(store: Store, call: Call) -> View:
    asked = parse_json(call.body, _Asked)
    with store.open(call.game) as log:
        computer, position = _computer_of(log), log.position()
    if log.revision != asked.revision:
        return View()
    if log.game.is_scoring(position):
        raise Problem(_("It isn't the computer's turn."))
    # Outside any transaction, or every other table would wait for it.
    moves = computer.step(position.play, log.secret, asked.drawn)
    for move in moves:
        if refusal := log.game.check(position, move):
            raise Problem(refusal.message)
        position = log.game.apply(position, move)
    with store.open(call.game, write=True) as log:
        if log.revision == asked.revision:
            log.append(moves, asked.device)
            if asked.single:
                log.pause()
    return View()


def pause(store: Store, call: Call) -> View:
    """For every device. The new revision also stops a step that is being thought about."""
    with store.open(call.game, write=True) as log:
        _computer_of(log)
        log.pause()
    return View()


def review(store: Store, call: Call) -> View:
    with store.open(call.game) as log:
        computer, made = _computer_of(log), [log.move(node) for node in log.line(log.head)]
    return computer.review(log.setup, made)


def computer_state(log: Log) -> ComputerState | None:
    computer = _seated(log)
    if not computer:
        return None
    nodes = list(_latest_moves(log))[::-1]
    steps = computer.told([(_before(log, node), log.move(node)) for node in nodes])
    back = nodes[-steps[-1][0]].parent if steps else None
    # Going on by itself would throw away the moves that Redo can still reach.
    waits = log.tip != log.head or log.is_paused()
    return ComputerState([told for _length, told in steps], waits, back, computer.characters(log.setup))


def is_computers(log: Log, position: object, move: Move) -> bool:
    computer = _seated(log)
    return bool(computer and computer.makes(position, move))


def undone(log: Log) -> Node | None:
    """The move that Undo takes back: a person's last, along with the computer's since."""
    made = list(_latest_moves(log))
    node = log.node(made[-1].parent) if made else log.head
    return node if node.depth else None


def redone(log: Log) -> Node | None:
    """Where Redo goes: past the next move, and the computer's that followed it."""
    if not _seated(log):
        return log.next_node()
    end, position = None, log.position()
    for node in log.line(log.tip, after=log.head.depth):
        move = log.move(node)
        if end and not is_computers(log, position.play, move):
            break
        end, position = node, log.game.apply(position, move)
    return end


def _latest_moves(log: Log) -> Iterator[Node]:
    """Latest first."""
    node, computer = log.head, _seated(log)
    while computer and node.depth and computer.makes(_before(log, node), log.move(node)):
        yield node
        node = log.node(node.parent)


def _before(log: Log, node: Node) -> object:
    return log.position(log.node(node.parent)).play


def _seated(log: Log) -> Computer[Any] | None:
    screen = find_screen(log.game.id)
    return screen.computer if screen and screen.computer and screen.computer.is_seated(log.setup) else None


def _computer_of(log: Log) -> Computer[Any]:
    screen = find_screen(log.game.id)
    if not (screen and screen.computer):
        raise Problem(_("The computer doesn't play this game."))
    return screen.computer
