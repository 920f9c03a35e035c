"""A table that another Streamlit page leads to. One that is loaded by its address is `static/table.html`."""

import streamlit as st

from companion.app.component import mount


def page() -> None:
    mount("table", game=st.query_params.get("game", ""))
