"""What the table component is told about a game."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from itertools import pairwise, zip_longest
from typing import Any

from assets.catalogue import sentences
from assets.you import SAID_TO_YOU, YOU
from companion.games.game import Move
from companion.storage.log import Log, Node
from companion.table.learn.lesson import Guidance, guidance
from companion.table.looks import LookView
from companion.table.playing.computer import ComputerState, computer_state, undone
from companion.table.score.view import score_view
from companion.table.screens import find_screen
from companion.table.wire import Text, View

OTHER_LINES = 20


class About(View, frozen=True):
    """What stays the same all game."""

    title: Text
    players: Sequence[str]
    scored: bool
    folder: str | None
    # The screen's own.
    fixed: Any
    words: Mapping[str, str | Sequence[str]]
    # About this table's copy of the game, from one play to the next.
    notes: Mapping[str, str] = {}


class Occasion(View, frozen=True):
    # None until the game is over, and if nobody knows it.
    day: date | None
    place: str
    note: str
    is_over: bool


class State(View, frozen=True):
    revision: int
    turn: int
    head: int
    # Here too, since they can be renamed.
    players: Sequence[str]
    last: Move | None
    undo: Text | None
    redo: Text | None
    # The screen's own, and the score form's.
    view: Any
    score: Any
    occasion: Occasion
    guidance: Guidance | None = None
    # The move before the head.
    parent: int = 0
    # None unless it has a seat.
    computer: ComputerState | None = None
    # By seat. They belong to the players and not to the game, so the call adds them.
    looks: Sequence[LookView] = ()


class Entry(View, frozen=True):
    node: int
    parent: int
    number: int
    turn: int
    text: Text
    correction: bool
    undone: bool
    changed: bool


class LeftBehind(View, frozen=True):
    """The last move of a version of the game."""

    node: int
    number: int
    text: Text
    # Its first move that the game, as it stands, has otherwise.
    parts_at: int
    parts_with: Text


class History(View, frozen=True):
    moves: Sequence[Entry]
    others: Sequence[LeftBehind]


def words(lang: str) -> dict[str, str | Sequence[str]]:
    """The scripts' catalogue. Under "You/" it has what a sentence becomes if its name is "You"."""
    known = sentences(lang)
    said = {text: other.said[0] for text, other in SAID_TO_YOU.items() if other.fact == "name"}
    to_you = {f"You/{text}": known.get(new, new) for text, new in said.items()}
    return {**known, **to_you, "You/": list(YOU.values())}


def fixed(log: Log, lang: str) -> About:
    screen = find_screen(log.game.id)
    return About(
        title=log.game.title,
        players=log.game.players(log.setup),
        scored=log.game.scorer is not None,
        folder=screen.folder if screen else None,
        fixed=screen and screen.fixed(log.position().play, lang),
        words=words(lang),
    )


def state(log: Log, at: Node | None = None) -> State:
    """The game as it stands or, with `at`, as it stood."""
    screen, position, redo = find_screen(log.game.id), log.position(at), log.next_node()
    undo = undone(log)
    ended, place, note, _corrected_from = log.details()
    return State(
        revision=log.revision,
        turn=log.game.turn(log.position()),
        head=log.head.id,
        players=log.game.players(log.setup),
        last=log.move(log.head) if log.head.depth else None,
        undo=log.describe(undo) if undo else None,
        redo=log.describe(redo) if redo else None,
        view=screen and screen.view(position.play),
        score=score_view(log, position) if log.game.is_scoring(position) else None,
        occasion=Occasion(ended and ended.date(), place, note, bool(ended) or log.game.is_over(position)),
        guidance=guidance(log),
        parent=log.head.parent,
        computer=computer_state(log),
    )


def history(log: Log, changed: Collection[int] = ()) -> History:
    game, entries = log.game, []
    for (_earlier, before), (node, _after) in pairwise(log.walk(log.tip)):
        move = log.move(node)
        entry = Entry(
            node=node.id,
            parent=node.parent,
            number=node.depth,
            turn=game.turn(before),
            text=game.describe(before, move),
            correction=move.is_correction,
            undone=node.depth > log.head.depth,
            changed=node.id in changed,
        )
        entries.append(entry)
    return History(entries, [_left_behind(log, tip) for tip in log.other_tips(OTHER_LINES)])


def _left_behind(log: Log, tip: Node) -> LeftBehind:
    pairs = zip_longest(log.line(tip), log.line(log.tip))
    parting = next((own for own, kept in pairs if own and (not kept or own.move != kept.move)), tip)
    return LeftBehind(tip.id, tip.depth, log.describe(tip), parting.depth, log.describe(parting))
