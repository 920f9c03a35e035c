"""Who gets in: this computer and, while the switch is on, whoever has the key. Never another site's page."""

from secrets import compare_digest
from urllib.parse import quote, urlencode, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.status import WS_1008_POLICY_VIOLATION as NOT_ALLOWED
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.app import running
from companion.app.addresses import OWN, is_loopback, names_this_computer
from companion.app.host import served
from companion.app.shell import YEAR
from companion.app.turning_away import ask_for_key, ask_to_wait, refuse

# A home screen fetches the icon without cookies.
OPEN_TO_ALL = ("/_stcore/health", running.ICON)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or (scope["type"] == "http" and scope["path"] in OPEN_TO_ALL):
            return await self.app(scope, receive, send)
        visit, serving = HTTPConnection(scope), served()
        if _is_from_another_site(visit):
            return await refuse(visit)(scope, receive, send)
        key, is_own = serving.key.current(), is_the_computer(visit)
        in_cookie = _matches(visit.cookies.get(_cookie_name(), ""), key)
        typed = _matches("".join(visit.query_params.get("key", "").lower().split()), key)
        has_key = in_cookie or typed
        needs_key = not is_own or (serving.asks_everybody and scope["path"] != running.PATH)
        if not (is_own or serving.network.is_on):
            return await (ask_to_wait if has_key else refuse)(visit)(scope, receive, send)
        if needs_key and not has_key:
            return await ask_for_key(visit)(scope, receive, send)
        visit.state.shown_key = key if has_key else None

        def is_shut_out() -> bool:
            return not (is_own or serving.network.is_on) or (needs_key and serving.key.current() != key)

        async def receive_until_shut_out() -> Message:
            # A page that is already open would otherwise go on working.
            message = await receive()
            if message["type"] == "websocket.receive" and is_shut_out():
                await send({"type": "websocket.close", "code": NOT_ALLOWED})
                return {"type": "websocket.disconnect", "code": NOT_ALLOWED}
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("X-Frame-Options", "SAMEORIGIN")
                if key and typed and not in_cookie and _cookie_name() not in headers.get("Set-Cookie", ""):
                    headers.append("Set-Cookie", cookie(key))
            await send(message)

        app = _without_key(visit) if _has_key_in_address_bar(visit) else self.app
        return await app(scope, receive_until_shut_out, send_with_headers)


def cookie(key: str) -> str:
    return f"{_cookie_name()}={key}; Path=/; Max-Age={YEAR}; HttpOnly; SameSite=Lax"


def is_the_computer(visit: HTTPConnection) -> bool:
    """Say whether the visitor is at this computer. Another site could aim its own name at 127.0.0.1."""
    server, client = visit.scope.get("server"), visit.client
    is_local = bool(server and server[0] == OWN and client and is_loopback(client.host))
    return is_local and names_this_computer(visit.headers.get("host", ""))


def _cookie_name() -> str:
    # Cookies are shared between ports, and two Bedsides have two keys.
    return f"bedside-key-{served().network.port}"


def _matches(shown: str, key: str | None) -> bool:
    return key is not None and compare_digest(shown.encode(), key.encode())


def _is_from_another_site(visit: HTTPConnection) -> bool:
    origin = visit.headers.get("origin")
    try:
        return origin is not None and urlsplit(origin).netloc != visit.headers.get("host", "")
    except ValueError:
        return True


def _has_key_in_address_bar(visit: HTTPConnection) -> bool:
    """A program that keeps no cookies is answered where it asked."""
    is_browsing = visit.scope.get("method") == "GET" and "text/html" in visit.headers.get("accept", "")
    return is_browsing and "key" in visit.query_params


def _without_key(visit: HTTPConnection) -> ASGIApp:
    # With two slashes, the path would name another site.
    path = quote("/" + visit.scope["path"].lstrip("/"))
    query = urlencode([(name, value) for name, value in visit.query_params.multi_items() if name != "key"])
    return RedirectResponse(f"{path}?{query}" if query else path, 303, {"Cache-Control": "no-store"})
