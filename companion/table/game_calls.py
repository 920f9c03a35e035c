"""The calls about one game."""

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from assets.words import _
from companion.games.score_only import Players
from companion.storage.log import Log, Node
from companion.storage.looks import looks_of, wear
from companion.storage.record import dump_record, parse_json
from companion.storage.settings import recall, remember
from companion.storage.store import Store
from companion.table import state
from companion.table.calls import Call, Reply, Token
from companion.table.looks import look_views
from companion.table.players import started_by
from companion.table.playing.mending import changed_moves
from companion.table.playing.taps import Tap, take
from companion.table.screens import find_screen
from companion.table.starting import sequels
from companion.table.wire import View, encode

MOST_NOTES = 100


class Note(msgspec.Struct):
    """Something about this table's copy of a game, such as a tile's doors, kept from one game to the next."""

    name: Token
    value: Token


class Tapped(View, frozen=True):
    # An `Outcome` and a `State`.
    answer: msgspec.Raw
    state: msgspec.Raw
    # The move that the tap made, if it made one.
    node: int | None


class Made(View, frozen=True):
    # None if the table has to set the game up first.
    id: str | None


def fixed(store: Store, call: Call) -> state.About:
    with store.open(call.game) as log:
        about, notes = state.fixed(log, call.query.lang), _notes(store, log.game.id)
        screen = find_screen(log.game.id)
        own = screen and screen.noted(about.fixed, log.position().play, notes, call.query.lang)
        return replace(about, fixed=own, notes=notes)


def note(store: Store, call: Call) -> View:
    new = parse_json(call.body, Note)
    with store.open(call.game, write=True) as log:
        notes = [old for old in _notes(store, log.game.id).items() if old[0] != new.name]
        notes.append((new.name, new.value))
        remember(store.database, f"notes/{log.game.id}", dict(notes[-MOST_NOTES:]))
    return View()


def _notes(store: Store, kind: str) -> dict[str, str]:
    return recall(store.database, f"notes/{kind}", dict[str, str]) or {}


def latest(store: Store, call: Call) -> state.State | Reply:
    query = call.query
    if query.since is not None and query.since == store.revision(call.game):
        return Reply(b"", 204, None)
    with store.open(call.game) as log:
        return _state(store, log, None if query.at is None else log.node(query.at))


def _state(store: Store, log: Log, at: Node | None = None) -> state.State:
    shown = state.state(log, at)
    characters = shown.computer.characters if shown.computer else ()
    return replace(shown, looks=look_views(store, shown.players, characters))


def history(store: Store, call: Call) -> state.History:
    with store.open(call.game) as log:
        return state.history(log, changed_moves(store, log.id))


def record(store: Store, call: Call) -> Reply:
    return Reply(dump_record(store.record(call.game)))


def tap(store: Store, call: Call) -> Tapped:
    tapped, lang = parse_json(call.body, Tap), call.query.lang
    # One transaction: a move whose position can't be shown isn't kept, or no Undo could be offered for it.
    with store.writing():
        answer, node = take(store, call.game, tapped, lang)
        sequels.retire_outdated(store, call.game)
        with store.open(call.game) as log:
            return Tapped(answer, msgspec.Raw(encode(_state(store, log), lang)), node)


def question(store: Store, call: Call) -> object:
    with store.open(call.game) as log:
        screen = find_screen(log.game.id)
        if screen is None:
            raise Problem(_("This game answers no questions."))
        position = log.position(None if call.query.at is None else log.node(call.query.at))
    # Outside the transaction, since a hint takes thought.
    return screen.ask(position.play, msgspec.Raw(call.body))


def rematch(store: Store, call: Call) -> Made:
    with store.open(sequels.origin(store, call.game)) as log:
        screen = find_screen(log.game.id)
    setup = screen.rematch(log.setup) if screen else Players(started_by(1, log.game.players(log.setup)))
    # An example's players are nobody's friends, and a stored game would make them suggested names.
    if setup is None or log.is_example:
        return Made(None)
    # Players without a look of their own are dealt one by seat, and the seats have turned.
    before, after = log.game.players(log.setup), log.game.players(setup)
    worn = dict(zip(before, looks_of(store.database, before), strict=True))
    with store.writing():
        if len(worn) == len(after):
            wear(store.database, after, [worn[name] for name in after])
        return Made(store.create(log.game.id, setup))


def sequel(store: Store, call: Call) -> Made:
    return Made(sequels.open_sequel(store, call.game))
