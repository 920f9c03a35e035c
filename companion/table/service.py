"""The table's one way in: a named call, and its reply. A host only carries them."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from assets.errors import Problem
from assets.words import LANGUAGES, _
from companion.storage.database import DatabaseProblem, FolderRemoved
from companion.storage.json_faults import wrong_value
from companion.storage.store import Store
from companion.table import game_calls, general_calls, looks, sheets
from companion.table.backups import calls as backup_calls
from companion.table.calls import LARGEST_FORM, LARGEST_MESSAGE, Call, Handler, Query, Reply
from companion.table.history import calls as history_calls
from companion.table.kit import calls as kit_calls
from companion.table.learn import calls as learn_calls
from companion.table.photo import calls as photo_calls
from companion.table.playing import computer
from companion.table.score import downloads, evening
from companion.table.solo import calls as solo_calls
from companion.table.starting import openings
from companion.table.transfer import calls as transfer_calls
from companion.table.wire import encode

# The component's scripts and style sheets.
SCRIPTS = Path(__file__).parent / "static"

GAME_CALLS = {
    "fixed": Handler(game_calls.fixed),
    "state": Handler(game_calls.latest),
    "history": Handler(game_calls.history),
    "record": Handler(game_calls.record),
    "like": Handler(general_calls.like),
    "result.pdf": Handler(lambda store, call: downloads.result_pdf(store, call.game, call.query.lang)),
    "result.png": Handler(lambda store, call: downloads.result_png(store, call.game, call.query.lang)),
    "bgstats": Handler(lambda store, call: downloads.bgstats(store, call.game)),
    "evening": Handler(evening.evening),
    "taps": Handler(game_calls.tap, LARGEST_MESSAGE),
    "questions": Handler(game_calls.question, LARGEST_MESSAGE),
    "computer": Handler(computer.step, LARGEST_MESSAGE),
    "pause": Handler(computer.pause, LARGEST_MESSAGE),
    "review": Handler(computer.review, LARGEST_MESSAGE),
    "notes": Handler(game_calls.note, LARGEST_MESSAGE),
    "looks": Handler(looks.looks, LARGEST_MESSAGE),
    "rematch": Handler(game_calls.rematch, LARGEST_MESSAGE),
    "sequel": Handler(game_calls.sequel, LARGEST_MESSAGE),
    **history_calls.GAME_CALLS,
}


GENERAL_CALLS = {
    "words": Handler(general_calls.words),
    "unfinished": Handler(general_calls.unfinished),
    "looks": Handler(looks.looks, LARGEST_MESSAGE),
    "begin": Handler(openings.begin, LARGEST_MESSAGE),
    "form": Handler(general_calls.form, LARGEST_FORM),
    "create": Handler(general_calls.create, LARGEST_FORM),
    **history_calls.CALLS,
    **transfer_calls.CALLS,
    **sheets.CALLS,
    **backup_calls.CALLS,
    **kit_calls.CALLS,
    **learn_calls.CALLS,
    **photo_calls.CALLS,
    **solo_calls.CALLS,
}


class Service:
    def __init__(self, store: Store, *, is_local: bool = False) -> None:
        """`is_local` says that the calls come from the computer itself."""
        self.store, self.is_local = store, is_local

    def answer(self, name: str, game: str = "", query: Mapping[str, str] = {}, body: bytes = b"") -> Reply:
        handler = (GAME_CALLS | GENERAL_CALLS).get(name, Handler(_unknown))
        return self.run(handler, game, query, body)

    def run(self, handler: Handler, game: str, query: Mapping[str, str], body: bytes) -> Reply:
        """Also for calls of a host's own."""
        lang = query.get("lang", "")
        lang = lang if lang in LANGUAGES else "en"
        try:
            if len(body) > (handler.takes or LARGEST_MESSAGE):
                raise Problem(_("The message is too long."))
            result = handler.run(self.store, Call(game, _query(query, lang), body, self.is_local))
        except Problem as problem:
            status = 503 if isinstance(problem, DatabaseProblem) else 400
            way_out = {"export": True} if isinstance(problem, FolderRemoved) else {}
            return Reply(encode({"problem": problem.phrase, **way_out}, lang), status)
        return result if isinstance(result, Reply) else Reply(encode(result, lang))


def _query(query: Mapping[str, str], lang: str) -> Query:
    try:
        return msgspec.convert({**query, "lang": lang}, Query, strict=False)
    except msgspec.ValidationError as error:
        raise Problem(wrong_value(error, "query")) from error


def _unknown(_store: Store, _call: Call) -> object:
    raise Problem(_("The table doesn't know that call."))
