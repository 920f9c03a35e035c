"""The Score page: a form to fill in, or a sheet that was filled in elsewhere."""

import streamlit as st

from companion.app.component import mount
from companion.app.score.sheets import sheets


def page() -> None:
    mount("start", form="score-only")
    st.space("xxsmall")
    sheets()
