"""The New game page."""

import streamlit as st

from companion.app.component import mount


def page() -> None:
    mount(
        "start", form="new-game", like=st.query_params.pop("like", ""), tiles=st.query_params.pop("tiles", "")
    )
