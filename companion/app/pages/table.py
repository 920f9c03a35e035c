"""The page that holds the table component."""

import streamlit as st

from companion.app.language import language

# The table is served as modules, so Streamlit doesn't send all of its code again with each rerun.
_LOADER = """export default function ({ data }) {
    import(`${location.origin}/bedside/static/table/main.js`)
        .then((table) => table.open(data.game, data.lang));
}"""


def page() -> None:
    data = {"game": st.query_params.get("game", ""), "lang": language()}
    st.components.v2.component("table", js=_LOADER)(key="table", data=data)
