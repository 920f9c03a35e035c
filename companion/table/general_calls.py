"""The calls about no one game: starting and listing them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

import msgspec

from assets.errors import Problem
from companion.games.registry import GAMES, find_game
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table import state
from companion.table.calls import Call, Token
from companion.table.fields import FormView
from companion.table.form import Answers, Form
from companion.table.game_calls import Made
from companion.table.looks import LookView, look_views
from companion.table.starting.new_game import Beginning, answers_like, ask_game, ask_scoring
from companion.table.wire import Text, View

FORMS = {"new-game": ask_game, "score-only": ask_scoring}
MOST_LISTED = 100


class Filled(msgspec.Struct):
    form: Literal["new-game", "score-only"]
    answers: dict[str, Any]


class Begun(Filled):
    # The device chooses it, so that a second tap starts no second game.
    id: Token


class StartView(FormView, frozen=True):
    # The answers that the device keeps for the next game.
    lasting: Sequence[str]


class Listed(View, frozen=True):
    """A game that is under way."""

    id: str
    title: Text
    players: Sequence[str]
    looks: Sequence[LookView]
    when: datetime
    moves: int


def words(_store: Store, call: Call) -> Mapping[str, object]:
    return state.words(call.query.lang)


def form(store: Store, call: Call) -> StartView:
    filled = _run(store, parse_json(call.body, Filled), call.query.lang)[0]
    view = filled.view()
    return StartView(view.fields, view.dealt, view.fault, filled.lasting)


def like(store: Store, call: Call) -> Answers:
    return answers_like(store, call.game)


def create(store: Store, call: Call) -> Made:
    begun = parse_json(call.body, Begun)
    filled, beginning = _run(store, begun, call.query.lang)
    if beginning is None:
        assert filled.fault
        raise Problem(filled.fault)
    with store.writing():
        if store.revision(begun.id) is None:
            filled.use()
            store.create(*beginning, game_id=begun.id)
    return Made(begun.id)


def unfinished(store: Store, _call: Call) -> list[Listed]:
    return [
        Listed(
            game.id,
            find_game(game.kind).title,
            game.players,
            look_views(store, game.players),
            game.updated,
            game.length,
        )
        for game in store.unfinished(MOST_LISTED)
        if game.kind in GAMES
    ]


def _run(store: Store, filled: Filled, lang: str) -> tuple[Form, Beginning | None]:
    asked = Form(filled.answers, lang, store)
    return asked, FORMS[filled.form](asked)
