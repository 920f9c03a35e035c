"""The pages, and the frame around them."""

from functools import partial
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from assets.errors import Problem
from assets.words import LANGUAGES, _, say
from companion.app.addresses import names_this_computer
from companion.app.language import language, plain, t

STATIC = Path(__file__).parent / "static"
# By address: the module in `pages`, which is imported when it is first visited, and the title.
PAGES = {
    "home": ("home", _("Home")),
    "new": ("new_game", _("New game")),
    "score": ("score", _("Score")),
    "history": ("history", _("History")),
    "print": ("print_kit", _("Print")),
    "design": ("design", _("Design")),
    "rules": ("rules", _("Rules")),
    "check": ("check", _("Check a hospital")),
    "connect": ("connect", _("Connect a tablet")),
    "quit": ("quit", _("Quit")),
    "table": ("table", _("Table")),
}
SHORT_NAMES = {"en": "EN", "el": "ΕΛ", "hu": "HU"}
_KEEP_LANGUAGE = """export default function ({ data }) {
    if (document.documentElement.lang === data.lang) return;
    fetch(`/bedside/language?lang=${data.lang}`, { method: "POST", keepalive: true }).catch(() => {});
    document.documentElement.lang = data.lang;
}"""


def page(address: str) -> StreamlitPage:
    module, title = PAGES[address]
    return st.Page(
        partial(_run, module), title=say(title, language()), url_path=address, default=address == "home"
    )


def open_game(game_id: str) -> None:
    st.switch_page(page("table"), query_params={"game": game_id})


def show() -> None:
    st.set_page_config(page_title="Bedside", layout="wide")
    current = st.navigation([page(address) for address in PAGES], position="hidden")
    st.html(f"<style>{(STATIC / 'site.css').read_text('utf-8')}</style>")
    if current.url_path != "table":
        _top_bar()
    current.run()


def _top_bar() -> None:
    with st.container(key="top-bar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for address in PAGES:
            if address not in ("rules", "check", "quit", "table"):
                st.page_link(page(address), label="**Bedside**" if address == "home" else None)
        st.space("stretch")
        if names_this_computer(st.context.headers.get("host", "")):
            st.page_link(page("quit"))
        st.session_state.lang = language()
        # Not a selectbox, whose two dozen scripts would delay the first page.
        st.segmented_control(
            t("Language"),
            LANGUAGES,
            key="lang",
            format_func=SHORT_NAMES.__getitem__,
            label_visibility="collapsed",
            required=True,
        )
        # In a dict, because Streamlit imports pandas to find out what a bare string is.
        st.components.v2.component("keep_language", js=_KEEP_LANGUAGE)(
            key="unseen", data={"lang": language()}
        )


def _run(module: str) -> None:
    try:
        import_module(f"companion.app.pages.{module}").page()
    except Problem as problem:
        st.error(plain(problem.phrase))
