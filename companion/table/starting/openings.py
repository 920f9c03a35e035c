"""The games that Home starts with one tap, and no form."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

import assets
from assets.errors import Problem
from assets.quarantine.components import FEWEST_PLAYERS, MOST_PLAYERS
from assets.words import _
from companion.games.names import stand_in
from companion.games.quarantine.setup import Options, Setup
from companion.storage.record import parse_json, read_record
from companion.storage.store import Store
from companion.table.calls import Call, Token
from companion.table.game_calls import Made
from companion.table.learn import lesson
from companion.table.quarantine.own_copy import remembered_copy
from companion.table.solo.starting import solo_setup

EXAMPLE = Path(assets.__file__).parent / "quarantine" / "example-game.json"


class _Opening(msgspec.Struct):
    opening: str
    # The device chooses it, so that a second tap starts no second game.
    id: Token


def _example(store: Store, game_id: str, _lang: str) -> str:
    return store.add(read_record(EXAMPLE), game_id=game_id, example=True)


def _bag(seats: int, store: Store, game_id: str, lang: str) -> str:
    names = tuple(stand_in(seat + 1).say(lang) for seat in range(seats))
    # The table may go on to track its tiles.
    options = Options(doors=remembered_copy(store.database) or "printed")
    setup = Setup(names, options=options, bag="virtual", tracking="bag")
    return store.create("quarantine", setup, game_id=game_id)


def _against_easy(store: Store, game_id: str, lang: str) -> str:
    return store.create("quarantine", solo_setup("easy", ["healer"], "you", lang), game_id=game_id)


# Each stores a game under the id, for a device with that language.
OPENINGS: dict[str, Callable[[Store, str, str], str]] = {
    "example": _example,
    "lesson": lesson.begin,
    **{f"bag-{seats}": partial(_bag, seats) for seats in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)},
    "alone-easy": _against_easy,
}


def begin(store: Store, call: Call) -> Made:
    asked = parse_json(call.body, _Opening)
    if asked.opening not in OPENINGS:
        raise Problem(_("The table doesn't know that call."))
    with store.writing():
        if store.revision(asked.id) is None:
            OPENINGS[asked.opening](store, asked.id, call.query.lang)
    return Made(asked.id)
