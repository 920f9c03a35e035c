"""The pages that Streamlit and a table start in, with what must come before their scripts."""

import re
from functools import cache
from html import escape
from pathlib import Path

import streamlit
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from assets.words import LANGUAGES, _
from companion.app.component import STATIC
from companion.app.language import COOKIE, preferred_language
from companion.app.running import ICON
from companion.table.shell import TOO_OLD, app_manifest

YEAR = 365 * 24 * 60 * 60
_CUT_OFF = _("No connection to the computer that runs Bedside.")
_WORDS = "".join(f'html[lang={lang}] {{ --words: "{_CUT_OFF.say(lang)}"; }}' for lang in LANGUAGES)
# Fetched while Streamlit starts. Otherwise Home asks for them afterwards, in five rounds.
_EARLY = "".join(
    [
        *(
            f'<script type="module" src="/bedside/{path}.js"></script>'
            for path in ("app/mount", "app/bar", "static/home/home")
        ),
        *(
            f'<link rel="preload" as="style" href="/bedside/static/{name}/{name}.css">'
            for name in ("table", "form", "home")
        ),
    ]
)
_HEAD = f"""<title>Bedside</title>
<link rel="manifest" href="/bedside/manifest.json" crossorigin="use-credentials">
<link rel="apple-touch-icon" href="{ICON}">
<style>
#too-old {{ position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 3000000; padding: 15% 10%;
    color: #1b2a32; background: #f5efe1; font: 20px/1.5 sans-serif; }}
#too-old button {{ min-height: 44px; font: inherit; }}
.starts #too-old, body:not(.at-table) #root:empty + #too-old button {{ display: none; }}
</style>"""
_STREAMLIT_HEAD = f"""{_EARLY}<link rel="stylesheet" href="/bedside/static/home/bar.css"><style>
/* In place of Streamlit's dialog, which is in English and stops forms that need no socket. */
.stApp:not([data-test-connection-state="CONNECTED"])::after {{ content: var(--words);
    position: fixed; inset: 0 0 auto; z-index: 1000000;
    padding: 14px 20px; color: #a5231d; background: #fde0dc; font-weight: 700; animation: late 3s step-end; }}
@keyframes late {{ from {{ visibility: hidden; }} to {{ visibility: visible; }} }}
{_WORDS}
</style>
<script>window.__streamlit = {{ HOST_CONFIG: {{ blockErrorDialogs: true }} }};</script>"""


def shell(request: Request) -> Response:
    lang = preferred_language(request.cookies, request.headers.get("accept-language", ""))
    page = _page(lang, is_table=request.url.path == "/table")
    response = HTMLResponse(page, headers={"Cache-Control": "no-store"})
    return _with_language(response, lang) if COOKIE in request.cookies else response


def keep_language(request: Request) -> Response:
    lang = request.query_params.get("lang", "")
    return _with_language(Response(status_code=204), lang) if lang in LANGUAGES else Response(status_code=400)


def manifest(request: Request) -> Response:
    # With the key, since an app on an iPad's home screen has cookies of its own.
    key = request.state.shown_key
    app = {"id": "/", **app_manifest("/", ICON, f"?key={key}" if key else "")}
    return JSONResponse(app, headers={"Cache-Control": "no-store"}, media_type="application/manifest+json")


def _with_language(response: Response, lang: str) -> Response:
    # Safari drops a cookie that a script has set after a week.
    response.set_cookie(COOKIE, lang, YEAR, httponly=True)
    return response


@cache
def _page(lang: str, *, is_table: bool) -> str:
    anyway = _("Try it all the same")
    sentence = f"""<div id="too-old" role="alert"><p>{escape(TOO_OLD.say(lang))}</p>
        <button onclick="this.parentNode.remove()">{escape(anyway.say(lang))}</button></div>"""
    script = (STATIC / "older-browsers.js").read_text("utf-8")
    # A table covers the window and has no widget, so it needn't wait for Streamlit's scripts.
    file = STATIC / "table.html" if is_table else Path(streamlit.__file__).parent / "static" / "index.html"
    head = f"{_HEAD}{'' if is_table else _STREAMLIT_HEAD}<script>{script}</script>"
    page = re.sub("(?s)<noscript>.*</noscript>", "", file.read_text("utf-8"))
    return (
        re.sub("<title>.*</title>", lambda _title: head, page)
        .replace('<html lang="en">', f'<html lang="{lang}">')
        .replace("</body>", f"{sentence}</body>")
    )
