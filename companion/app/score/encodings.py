"""The choice of a text file's encoding."""

import streamlit as st

from assets.text import ENCODINGS
from assets.words import detailed
from companion.app.language import language, t


def ask_encoding(key: str) -> str | None:
    """None leaves it to the guess."""
    names = {name: detailed(name, script).say(language()) for name, script in ENCODINGS.items()}
    choices = {"": t("Let Bedside guess"), **names}
    chosen = st.selectbox(t("Encoding"), choices, format_func=choices.__getitem__, key=key, filter_mode=None)
    return chosen or None
