"""The Connect a tablet page."""

import streamlit as st

from companion.app.component import mount
from companion.app.language import t


def page() -> None:
    st.title(t("Connect a tablet or phone"), anchor=False)
    mount("connect")
