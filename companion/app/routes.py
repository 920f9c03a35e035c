"""The table component's own routes. Taps skip Streamlit's reruns, which drop quick ones."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

import assets
from assets.errors import Problem
from assets.words import LANGUAGES, _
from companion.app import state
from companion.app.score import downloads
from companion.app.screen import find_screen
from companion.app.serving import served
from companion.app.site import STATIC
from companion.app.taps import Number, Tap, Token, take
from companion.app.wire import encode
from companion.storage.database import DatabaseProblem
from companion.storage.record import dump_record, parse_json
from companion.storage.settings import recall, remember

LARGEST_MESSAGE = 64_000
MOST_NOTES = 100


class Query(msgspec.Struct):
    lang: str = "en"
    since: Number | None = None
    at: Number | None = None


class Note(msgspec.Struct):
    """Something about this table's copy of a game, such as a tile's doors, kept from one game to the next."""

    name: Token
    value: Token


class Call(msgspec.Struct):
    game: str
    query: Query
    body: bytes


def get_fixed(call: Call) -> object:
    with served().store.open(call.game) as log:
        return state.fixed(log, call.query.lang) | {"notes": _notes(log.game.id)}


def post_note(call: Call) -> object:
    store, note = served().store, parse_json(call.body, Note)
    with store.open(call.game, write=True) as log:
        notes = [old for old in _notes(log.game.id).items() if old[0] != note.name]
        notes.append((note.name, note.value))
        remember(store.database, f"notes/{log.game.id}", dict(notes[-MOST_NOTES:]))
    return {}


def _notes(kind: str) -> dict[str, str]:
    return recall(served().store.database, f"notes/{kind}", dict[str, str]) or {}


def get_state(call: Call) -> object:
    store, query = served().store, call.query
    if query.since is not None and query.since == store.revision(call.game):
        return Response(status_code=204)
    with store.open(call.game) as log:
        return state.state(log, None if query.at is None else log.node(query.at))


def get_history(call: Call) -> object:
    with served().store.open(call.game) as log:
        return state.history(log)


def get_record(call: Call) -> object:
    data = dump_record(served().store.record(call.game))
    return Response(data, media_type="application/json")


def post_tap(call: Call) -> object:
    store, tap, lang = served().store, parse_json(call.body, Tap), call.query.lang
    # One transaction: a move whose position can't be shown isn't kept, or no Undo could be offered for it.
    with store.writing():
        answer = take(store, call.game, tap, lang)
        with store.open(call.game) as log:
            return {"answer": answer, "state": msgspec.Raw(encode(state.state(log), lang))}


def post_question(call: Call) -> object:
    with served().store.open(call.game) as log:
        screen = find_screen(log.game.id)
        if screen is None:
            raise Problem(_("This game answers no questions."))
        position = log.position(None if call.query.at is None else log.node(call.query.at))
        return screen.ask(position.play, msgspec.Raw(call.body))


def post_rematch(call: Call) -> object:
    store = served().store
    with store.open(call.game) as log:
        screen = find_screen(log.game.id)
    setup = screen.rematch(log.setup) if screen else log.setup
    return {"id": setup and store.create(log.game.id, setup)}


def post_sequel(call: Call) -> object:
    store = served().store
    with store.writing(), store.open(call.game) as log:
        screen = find_screen(log.game.id)
        sequel = screen and screen.sequel(log.position().play)
        if not sequel:
            raise Problem(_("Nothing follows this game."))
        # Named after the position, so that every device, and a second tap, opens the same one.
        sequel_id = f"{call.game[:40]}-{log.head.id}"
        if store.revision(sequel_id) is None:
            store.create(*sequel, game_id=sequel_id)
    return {"id": sequel_id}


def game_route(path: str, handler: Callable[[Call], object], method: str = "GET") -> Route:
    async def endpoint(request: Request) -> Response:
        lang = request.query_params.get("lang", "")
        lang = lang if lang in LANGUAGES else "en"
        try:
            call = Call(request.path_params["game"], _query(request, lang), await _body(request))
            result, status = await run_in_threadpool(handler, call), 200
        except ClientDisconnect:
            return Response(status_code=400)
        except Problem as problem:
            # The outbox keeps a tap that met a 503, and sends it again.
            result, status = {"problem": problem.phrase}, 503 if isinstance(problem, DatabaseProblem) else 400
        if not isinstance(result, Response):
            result = Response(encode(result, lang), status, media_type="application/json")
        result.headers["Cache-Control"] = "no-store"
        return result

    return Route(f"/bedside/games/{{game}}/{path}", endpoint, methods=[method])


def _query(request: Request, lang: str) -> Query:
    try:
        return msgspec.convert({**request.query_params, "lang": lang}, Query, strict=False)
    except msgspec.ValidationError as error:
        raise Problem(_("Something is missing or wrong: {cause}.", cause=str(error))) from error


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_MESSAGE:
            raise Problem(_("The message is too long."))
    return body


class FreshFiles(StaticFiles):
    """Browsers ask again each time, so a tablet never runs an old script against a new server."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response


def routes() -> list[BaseRoute]:
    # Some Windows registries call scripts text/plain, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    return [
        game_route("fixed", get_fixed),
        game_route("state", get_state),
        game_route("history", get_history),
        game_route("record", get_record),
        game_route("result.pdf", lambda call: downloads.result_pdf(call.game, call.query.lang)),
        game_route("result.png", lambda call: downloads.result_png(call.game, call.query.lang)),
        game_route("bgstats", lambda call: downloads.bgstats(call.game)),
        game_route("taps", post_tap, "POST"),
        game_route("questions", post_question, "POST"),
        game_route("notes", post_note, "POST"),
        game_route("rematch", post_rematch, "POST"),
        game_route("sequel", post_sequel, "POST"),
        # In place of Streamlit's own. `page_icon` would do, but imports numpy and Pillow first.
        Route("/favicon.png", lambda _request: FileResponse(STATIC / "icon.svg")),
        Mount("/bedside/static", FreshFiles(directory=STATIC)),
        Mount("/bedside/fonts", StaticFiles(directory=Path(assets.__file__).parent / "fonts")),
    ]
