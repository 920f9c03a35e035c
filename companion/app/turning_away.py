"""What the gate answers to a visitor who doesn't get in."""

from html import escape

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.status import WS_1008_POLICY_VIOLATION as NOT_ALLOWED
from starlette.types import ASGIApp
from starlette.websockets import WebSocketClose

from assets.words import Phrase, _
from companion.app.language import preferred_language

SWITCHED_OFF = _(
    "This Bedside serves only its own computer. Let this device in there, under Connect a tablet."
)


def refuse(visit: HTTPConnection) -> ASGIApp:
    return _page(visit, SWITCHED_OFF)


def ask_to_wait(visit: HTTPConnection) -> ASGIApp:
    """Answer a device that has the key while the switch is off. Its table keeps its taps, and tries again."""
    if visit.scope["type"] == "http" and visit.scope["path"].startswith("/bedside/"):
        return PlainTextResponse(SWITCHED_OFF.say(_language(visit)), 503, {"Cache-Control": "no-store"})
    return refuse(visit)


def ask_for_key(visit: HTTPConnection) -> ASGIApp:
    lang, typed = _language(visit), visit.query_params.get("key", "")[:100]
    key, go = escape(_("Key").say(lang)), escape(_("Open").say(lang))
    wrong = _("That isn't the key. Check it for a slip. If it was changed, scan the new code.").say(lang)
    form = f'<p role="alert"><b>{escape(wrong)}</b></p>' if typed else ""
    form += f"""<form action="/"><label>{key} <input name="key" value="{escape(typed)}"
        autocapitalize="none" autocomplete="off" autocorrect="off" spellcheck="false"></label>
        <button>{go}</button></form>"""
    return _page(visit, _("Scan the QR code on the computer that runs Bedside, or type its key."), form)


def _language(visit: HTTPConnection) -> str:
    return preferred_language(visit.cookies, visit.headers.get("accept-language", ""))


def _page(visit: HTTPConnection, why: Phrase, form: str = "") -> ASGIApp:
    if visit.scope["type"] == "websocket":
        return WebSocketClose(NOT_ALLOWED)
    lang = _language(visit)
    # The script clears the address bar, since a key with one slip is nearly the key.
    page = f"""<!doctype html><html lang="{lang}"><meta name="viewport" content="width=device-width">
        <meta name="color-scheme" content="light dark"><title>Bedside</title>
        <style>body {{font: 1.2rem/1.5 system-ui; max-width: 30rem; margin: 15vh auto; padding: 1rem}}
        input, button {{font: inherit; min-height: 44px; padding: 0 1rem; margin: .3rem 0}}</style>
        <script>const address = new URL(location); address.searchParams.delete("key");
        history.replaceState(null, "", address)</script>
        <main><h1>Bedside</h1><p>{escape(why.say(lang))}</p>{form}</main></html>"""
    return HTMLResponse(page, 403, {"Cache-Control": "no-store"})
