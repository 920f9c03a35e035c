"""Who gets in: this computer, or with `--lan` whoever has the key. Never another site's page."""

from html import escape
from secrets import compare_digest
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.status import WS_1008_POLICY_VIOLATION as NOT_ALLOWED
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from assets.words import _
from companion.app.host import is_loopback, served
from companion.app.language import preferred_language
from companion.app.shell import ICON, YEAR

HEALTH_CHECK = "/_stcore/health"
# A home screen fetches the icon without cookies.
OPEN_TO_ALL = (HEALTH_CHECK, ICON)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or (scope["type"] == "http" and scope["path"] in OPEN_TO_ALL):
            return await self.app(scope, receive, send)
        visit, key = HTTPConnection(scope), served().key
        if not _is_own_page(visit, anywhere=key is not None):
            return await _turn_away(visit, ask_key=False)(scope, receive, send)
        headers = {"X-Frame-Options": "SAMEORIGIN"}
        # Cookies are shared between ports, and two Bedsides have two keys.
        cookie = f"bedside-key-{served().port}"
        if key is not None and not compare_digest(visit.cookies.get(cookie, "").encode(), key.encode()):
            typed = "".join(visit.query_params.get("key", "").lower().split())
            if not compare_digest(typed.encode(), key.encode()):
                return await _turn_away(visit, ask_key=True)(scope, receive, send)
            headers["Set-Cookie"] = f"{cookie}={key}; Path=/; Max-Age={YEAR}; HttpOnly; SameSite=Lax"

        async def receive_while_the_key_holds() -> Message:
            # An open page could otherwise go on to Connect a tablet, and read the new key there.
            message = await receive()
            if message["type"] == "websocket.receive" and served().key != key:
                await send({"type": "websocket.close", "code": NOT_ALLOWED})
                return {"type": "websocket.disconnect", "code": NOT_ALLOWED}
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in headers.items():
                    MutableHeaders(scope=message).append(name, value)
            await send(message)

        return await self.app(scope, receive_while_the_key_holds, send_with_headers)


def _is_own_page(visit: HTTPConnection, *, anywhere: bool) -> bool:
    """Another site could aim its own name at 127.0.0.1, or post here from its page."""
    host, origin = visit.headers.get("host", ""), visit.headers.get("origin")
    try:
        return (origin is None or urlsplit(origin).netloc == host) and (
            anywhere or is_loopback(urlsplit(f"//{host}").hostname or "")
        )
    except ValueError:
        return False


def _turn_away(visit: HTTPConnection, *, ask_key: bool) -> ASGIApp:
    if visit.scope["type"] == "websocket":
        return WebSocketClose(NOT_ALLOWED)
    lang = preferred_language(visit.cookies, visit.headers.get("accept-language", ""))
    if ask_key:
        why = _("Scan the QR code on the computer that runs Bedside, or type its key.").say(lang)
        key, go = escape(_("Key").say(lang)), escape(_("Open").say(lang))
        typed = visit.query_params.get("key", "")[:100]
        wrong = _("That isn't the key. Check it for a slip. If it was changed, scan the new code.").say(lang)
        form = f'<p role="alert"><b>{escape(wrong)}</b></p>' if typed else ""
        form += f"""<form action="/"><label>{key} <input name="key" value="{escape(typed)}"
            autocapitalize="none" autocomplete="off" autocorrect="off" spellcheck="false"></label>
            <button>{go}</button></form>"""
    else:
        why = _("This Bedside serves only its own computer. Start it with --lan to let a tablet in.").say(
            lang
        )
        form = ""
    page = f"""<!doctype html><html lang="{lang}"><meta name="viewport" content="width=device-width">
        <meta name="color-scheme" content="light dark"><title>Bedside</title>
        <style>body {{font: 1.2rem/1.5 system-ui; max-width: 30rem; margin: 15vh auto; padding: 1rem}}
        input, button {{font: inherit; min-height: 44px; padding: 0 1rem; margin: .3rem 0}}</style>
        <main><h1>Bedside</h1><p>{escape(why)}</p>{form}</main></html>"""
    return HTMLResponse(page, 403, {"Cache-Control": "no-store"})
