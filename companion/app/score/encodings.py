"""The choice of a text file's encoding."""

import streamlit as st

from assets.errors import Problem
from assets.text import ENCODINGS, read_text
from assets.words import detailed
from companion.app.language import language, t
from scoring.sheets.book import OLD_OFFICE, ZIP


def needs_encoding(data: bytes) -> bool:
    """Whether it may be text in a code page."""
    if data.startswith((ZIP, OLD_OFFICE, b"SQLite")):
        return False
    try:
        return read_text(data).code_page is not None
    except Problem:
        return True


def ask_encoding(key: str) -> str | None:
    """None leaves it to the guess."""
    names = {name: detailed(name, script).say(language()) for name, script in ENCODINGS.items()}
    choices = {"": t("Let Bedside guess"), **names}
    chosen = st.selectbox(t("Encoding"), choices, format_func=choices.__getitem__, key=key, filter_mode=None)
    return chosen or None
