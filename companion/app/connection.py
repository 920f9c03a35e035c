"""The calls that only this host has: the switch for other devices, their QR codes, the key, and Quit."""

import signal
from datetime import UTC, datetime, timedelta
from functools import lru_cache

import msgspec
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from assets.errors import Problem
from assets.words import LANGUAGES, _
from companion.app.addresses import with_port
from companion.app.gate import cookie, is_the_computer
from companion.app.host import served
from companion.table.calls import JSON, Token
from companion.table.connection import Connection, Invitation
from companion.table.wire import encode

# A game that has had no move for this long is no longer the one on the table.
LONGEST_PAUSE = timedelta(hours=1)
_ONLY_THERE = _("That can be done only at the computer that runs Bedside.")


class Asked(msgspec.Struct):
    """A change says what is wanted, and not what to flip, so a repeat changes nothing."""

    game: Token | None = None
    on: bool | None = None
    stays: bool | None = None
    # The key to be replaced.
    retire: str | None = None


async def connection(request: Request) -> Response:
    """Make the change that the query asks for, if this is a POST, and describe the connection."""
    is_own, serving = is_the_computer(request), served()
    headers = {}
    try:
        asked = msgspec.convert(dict(request.query_params), Asked, strict=False)
        if request.method == "POST":
            if asked.on is not None or asked.stays is not None:
                await _switch(asked, is_own=is_own)
            if asked.retire and asked.retire == serving.key.current():
                # The device that changes the key keeps its place.
                headers["Set-Cookie"] = cookie(serving.key.change())
        return _reply(request, await run_in_threadpool(_describe, asked.game, is_own=is_own), headers=headers)
    except Problem as problem:
        return _reply(request, {"problem": problem.phrase}, 400, headers)
    except msgspec.ValidationError as error:
        why = _("Something is missing or wrong: {cause}.", cause=str(error))
        return _reply(request, {"problem": why}, 400)


async def quit_bedside(request: Request) -> Response:
    """Stop as Ctrl+C does, once this is answered."""
    if not is_the_computer(request):
        return _reply(request, {"problem": _ONLY_THERE}, 400)
    # A second Ctrl+C would stop it without closing the database.
    was_quitting, served().is_quitting = served().is_quitting, True
    return Response(status_code=204, background=None if was_quitting else BackgroundTask(_interrupt))


async def _interrupt() -> None:
    signal.raise_signal(signal.SIGINT)


async def _switch(asked: Asked, *, is_own: bool) -> None:
    if not is_own:
        raise Problem(_ONLY_THERE)
    serving = served()
    if asked.on is not None:
        await serving.let_devices_in(asked.on)
    if asked.on is False or asked.stays is not None:
        serving.stays_on = serving.network.is_on and bool(asked.stays)


def _describe(game: str | None, *, is_own: bool) -> Connection:
    serving = served()
    network = serving.network
    game = game or _game_on_the_table()

    def invitation(host: str) -> Invitation:
        url = serving.url(host, "/table", game=game, join=1) if game else serving.url(host)
        return Invitation(url, with_port(host, network.port), _qr_code(url))

    return Connection(
        on=network.is_on,
        stays=serving.stays_on,
        is_own=is_own,
        key=serving.key.require() if network.is_on else "",
        port=network.port,
        has_game=bool(game),
        invitations=[invitation(host) for host in network.hosts()],
    )


def _game_on_the_table() -> str:
    try:
        latest = served().store.unfinished(1)
    except Problem:
        return ""
    return next((game.id for game in latest if datetime.now(UTC) - game.updated < LONGEST_PAUSE), "")


@lru_cache(maxsize=16)
def _qr_code(url: str) -> str:
    import segno

    return segno.make_qr(url).svg_data_uri(scale=8, light="white")


def _reply(
    request: Request, data: object, status: int = 200, headers: dict[str, str] | None = None
) -> Response:
    lang = request.query_params.get("lang", "")
    body = encode(data, lang if lang in LANGUAGES else "en")
    return Response(body, status, {"Cache-Control": "no-store", **(headers or {})}, JSON)
