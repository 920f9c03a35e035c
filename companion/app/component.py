"""Putting one of the table's scripts on a Streamlit page."""

from pathlib import Path

import streamlit as st

from companion.app.language import language, speak

STATIC = Path(__file__).parent / "static"
# The scripts are served as modules, so Streamlit doesn't send all of their code again with each rerun.
_LOADER = """export default function ({ data, parentElement, setStateValue }) {
    import(`${location.origin}/bedside/app/mount.js`)
        .then((mount) => mount[data.part](parentElement, data, (lang) => setStateValue("lang", lang)));
}"""


def mount(part: str, key: str = "", **facts: object) -> None:
    """`part` names a function of `static/mount.js`. It is given a way to change the session's language."""
    component = st.components.v2.component("bedside", js=_LOADER, isolate_styles=False)
    data = {"part": part, "lang": language(), **facts}
    key = key or part
    component(key=key, data=data, on_lang_change=lambda: speak(st.session_state[key]["lang"]))
