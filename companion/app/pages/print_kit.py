"""The Print page."""

import streamlit as st

from companion.app.component import mount


def page() -> None:
    mount("print", tiles=st.query_params.pop("tiles", ""))
