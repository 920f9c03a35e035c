"""The table's one way in: a named call, and its reply. A host only carries them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

import msgspec

from assets.errors import Problem
from assets.files import MEGABYTE
from assets.words import LANGUAGES, _
from companion.storage.database import DatabaseProblem, FolderRemoved
from companion.storage.store import Store
from companion.table import _computer, game_calls, openings, shelf_calls
from companion.table.calls import Call, Query, Reply
from companion.table.score import downloads
from companion.table.score._editing import edit
from companion.table.wire import encode

# The component's scripts and style sheets.
SCRIPTS = Path(__file__).parent / "static"
LARGEST_MESSAGE = 64_000
# Files travel as base64, which adds a third.
LARGEST_FORM, LARGEST_IMPORT = 16 * MEGABYTE, 70 * MEGABYTE


class Handler(NamedTuple):
    run: Callable[[Store, Call], object]
    # The longest body that it takes. With none, it only reads.
    takes: int = 0


GAME_CALLS = {
    "fixed": Handler(game_calls.fixed),
    "state": Handler(game_calls.latest),
    "history": Handler(game_calls.history),
    "record": Handler(game_calls.record),
    "like": Handler(shelf_calls.like),
    "result.pdf": Handler(lambda store, call: downloads.result_pdf(store, call.game, call.query.lang)),
    "result.png": Handler(lambda store, call: downloads.result_png(store, call.game, call.query.lang)),
    "bgstats": Handler(lambda store, call: downloads.bgstats(store, call.game)),
    "taps": Handler(game_calls.tap, LARGEST_MESSAGE),
    "questions": Handler(game_calls.question, LARGEST_MESSAGE),
    "computer": Handler(_computer.step, LARGEST_MESSAGE),
    "pause": Handler(_computer.pause, LARGEST_MESSAGE),
    "review": Handler(_computer.review, LARGEST_MESSAGE),
    "notes": Handler(game_calls.note, LARGEST_MESSAGE),
    "edit": Handler(edit, LARGEST_MESSAGE),
    "put-away": Handler(shelf_calls.put_away, LARGEST_MESSAGE),
    "rematch": Handler(game_calls.rematch, LARGEST_MESSAGE),
    "sequel": Handler(game_calls.sequel, LARGEST_MESSAGE),
}


def _later(name: str) -> Callable[[Store, Call], object]:
    """Imported at its first call, so that a table starts without the code that prints."""
    return lambda store, call: resolve_name(f"companion.table.{name}")(store, call)


def _kit(name: str) -> Callable[[Store, Call], object]:
    return _later(f"kit.{name}")


SHELF_CALLS = {
    "print": Handler(_kit("printing:view"), LARGEST_FORM),
    "print-make": Handler(_kit("printing:make"), LARGEST_FORM),
    "design": Handler(_kit("designing:view"), LARGEST_FORM),
    "design-save": Handler(_kit("designing:save"), LARGEST_FORM),
    "design-open": Handler(_kit("designing:open_set"), LARGEST_FORM),
    "design-delete": Handler(_kit("designing:delete"), LARGEST_MESSAGE),
    "design-picture": Handler(_kit("designing:picture"), LARGEST_IMPORT),
    "design-file": Handler(_kit("designing:file")),
    "print-file": Handler(_kit("printing:file")),
    "rules": Handler(_later("learn._rules:book")),
    "rooms.pdf": Handler(_later("learn._rules:guide_pdf")),
    "photo": Handler(_later("photo._reading:read"), LARGEST_IMPORT),
    "photo-kit": Handler(_later("photo._reading:kit"), LARGEST_MESSAGE),
    "photo-check": Handler(_later("photo._checking:check"), LARGEST_MESSAGE),
    "photo-compare": Handler(_later("photo._comparing:compare"), LARGEST_MESSAGE),
    "words": Handler(shelf_calls.words),
    "blank-sheet": Handler(shelf_calls.blank),
    "unfinished": Handler(shelf_calls.unfinished),
    "begin": Handler(openings.begin, LARGEST_MESSAGE),
    "list": Handler(shelf_calls.games),
    "export": Handler(shelf_calls.export_games),
    "form": Handler(shelf_calls.form, LARGEST_FORM),
    "create": Handler(shelf_calls.create, LARGEST_FORM),
    "import": Handler(shelf_calls.import_games, LARGEST_IMPORT),
}


class Service:
    def __init__(self, store: Store) -> None:
        self.store = store

    def answer(self, name: str, game: str = "", query: Mapping[str, str] = {}, body: bytes = b"") -> Reply:
        handler = (GAME_CALLS | SHELF_CALLS).get(name, Handler(_unknown))
        return self.run(handler, game, query, body)

    def run(self, handler: Handler, game: str, query: Mapping[str, str], body: bytes) -> Reply:
        """Also for calls of a host's own."""
        lang = query.get("lang", "")
        lang = lang if lang in LANGUAGES else "en"
        try:
            if len(body) > (handler.takes or LARGEST_MESSAGE):
                raise Problem(_("The message is too long."))
            result = handler.run(self.store, Call(game, _query(query, lang), body))
        except Problem as problem:
            status = 503 if isinstance(problem, DatabaseProblem) else 400
            way_out = {"export": True} if isinstance(problem, FolderRemoved) else {}
            return Reply(encode({"problem": problem.phrase, **way_out}, lang), status)
        return result if isinstance(result, Reply) else Reply(encode(result, lang))


def _query(query: Mapping[str, str], lang: str) -> Query:
    try:
        return msgspec.convert({**query, "lang": lang}, Query, strict=False)
    except msgspec.ValidationError as error:
        raise Problem(_("Something is missing or wrong: {cause}.", cause=str(error))) from error


def _unknown(_store: Store, _call: Call) -> object:
    raise Problem(_("The table doesn't know that call."))
