"""The table's calls and scripts over HTTP. Taps skip Streamlit's reruns, which drop quick ones."""

import mimetypes
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

import assets
from companion.app import connection, running, shell
from companion.app.component import STATIC
from companion.app.gate import is_the_computer
from companion.app.host import served
from companion.app.statistics import files
from companion.table.calls import LARGEST_MESSAGE, Handler, Reply
from companion.table.service import GAME_CALLS, GENERAL_CALLS, SCRIPTS, Service


def call_route(path: str, handler: Handler) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            body = await _body(request, handler.takes or LARGEST_MESSAGE)
        except ClientDisconnect:
            return Response(status_code=400)
        game, service = (
            request.path_params.get("game", ""),
            Service(served().store, is_local=is_the_computer(request)),
        )
        return response(await run_in_threadpool(service.run, handler, game, request.query_params, body))

    return Route(f"/bedside/{path}", endpoint, methods=["POST" if handler.takes else "GET"])


def _standings(request: Request) -> Response:
    handler = Handler(partial(files.standings_pdf, request.query_params))
    # The filters stay out of the call's own query, where `since` is a revision.
    query = {name: request.query_params.get(name, "") for name in ("lang", "locale")}
    return response(Service(served().store).run(handler, "", query, b""))


def response(reply: Reply) -> Response:
    headers = {"Cache-Control": "no-store"}
    if reply.file_name:
        name = quote(reply.file_name)
        named = f'filename="{name}"' if name == reply.file_name else f"filename*=UTF-8''{name}"
        headers["Content-Disposition"] = f"attachment; {named}"
    return Response(reply.body, reply.status, headers, reply.media_type)


async def _body(request: Request, longest: int) -> bytes:
    """No more of it than shows that it is too long."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > longest:
            break
    return bytes(body)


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
        *(call_route(f"games/{{game}}/{name}", handler) for name, handler in GAME_CALLS.items()),
        *(call_route(name, handler) for name, handler in GENERAL_CALLS.items()),
        call_route("games/{game}/hospital.svg", Handler(files.hospital_svg)),
        call_route("room.svg", Handler(files.room_svg)),
        Route("/bedside/standings.pdf", _standings),
        Route("/bedside/connection", connection.connection, methods=["GET", "POST"]),
        Route("/bedside/quit", connection.quit_bedside, methods=["POST"]),
        Route(running.PATH, lambda _request: Response(served().registration.token)),
        Route("/bedside/language", shell.keep_language, methods=["POST"]),
        Route("/bedside/manifest.json", shell.manifest),
        # In place of Streamlit's own. `page_icon` would do, but imports numpy and Pillow first.
        Route("/favicon.png", lambda _request: FileResponse(SCRIPTS / "icon.svg")),
        Mount("/bedside/static", FreshFiles(directory=SCRIPTS)),
        Mount("/bedside/app", FreshFiles(directory=STATIC)),
        Mount("/bedside/fonts", StaticFiles(directory=Path(assets.__file__).parent / "fonts")),
        Route("/", shell.shell),
        Route("/{page}", shell.shell),
    ]
