"""The page that holds the table component."""

import streamlit as st

from companion.app.component import mount


def page() -> None:
    mount("table", game=st.query_params.get("game", ""))
