"""Streamlit's pages, and the bar above them. A table is a page of its own: see `shell.py`."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from assets.errors import Problem
from assets.words import Phrase, _, say
from companion.app.addresses import names_this_computer
from companion.app.component import STATIC, mount
from companion.app.language import language, plain
from companion.app.pages import connect, history


def _once(name: str) -> str:
    """Take a wish out of the address, so that a reload doesn't undo what was changed in the form since."""
    return st.query_params.pop(name, "")


# Each page's title and what draws it, by its address.
PAGES: dict[str, tuple[Phrase, Callable[[], None]]] = {
    "home": (_("Home"), lambda: mount("home")),
    "new": (_("New game"), lambda: mount("start", form="new-game", like=_once("like"), tiles=_once("tiles"))),
    "solo": (_("Play alone"), lambda: mount("solo")),
    "score": (_("Score"), lambda: mount("score")),
    "history": (_("History"), history.page),
    "print": (_("Print"), lambda: mount("print", tiles=_once("tiles"))),
    "design": (_("Design"), lambda: mount("design")),
    "rules": (_("Rules"), lambda: mount("rules")),
    "check": (_("Check a hospital"), lambda: mount("check")),
    "connect": (_("Connect a tablet"), connect.page),
    "quit": (_("Quit"), lambda: mount("quit")),
}


def show() -> None:
    st.set_page_config(page_title="Bedside", layout="wide")
    current = st.navigation([_page(address) for address in PAGES], position="hidden")
    st.html(f"<style>{(STATIC / 'site.css').read_text('utf-8')}</style>")
    with st.container(key="top-bar"):
        may_quit = names_this_computer(st.context.headers.get("host", ""))
        mount("bar", isHome=not current.url_path, mayQuit=may_quit)
    current.run()


def _page(address: str) -> StreamlitPage:
    title, draw = PAGES[address]
    return st.Page(
        partial(_run, draw), title=say(title, language()), url_path=address, default=address == "home"
    )


def _run(draw: Callable[[], None]) -> None:
    try:
        draw()
    except Problem as problem:
        st.error(plain(problem.phrase))
