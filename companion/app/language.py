"""Words on the Streamlit pages, in the language that each device has chosen."""

import re
from collections.abc import Mapping

import streamlit as st

from assets.words import LANGUAGES, Phrase, say

COOKIE = "bedside-lang"


def preferred_language(cookies: Mapping[str, str], accepted: str) -> str:
    wishes = [cookies.get(COOKIE, ""), *(wish.strip()[:2].lower() for wish in accepted.split(","))]
    return next((wish for wish in wishes if wish in LANGUAGES), "en")


def language() -> str:
    return st.session_state.get("lang") or preferred_language(st.context.cookies, st.context.locale or "")


def speak(lang: object) -> None:
    """Change this session's language with no reload, which would lose a photo or a file in hand."""
    if lang in list(LANGUAGES):
        st.session_state.lang = lang


def t(text: str, /, **facts: object) -> str:
    return Phrase(text, facts).say(language())


def tn(one: str, many: str, n: int, /, **facts: object) -> str:
    return Phrase(one, {"n": n, **facts}, many, n).say(language())


def plain(text: object) -> str:
    """A phrase or a user's text, safe for the Markdown that Streamlit reads in labels and messages."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", say(text, language()))
    # Emoji codes, arrows and bare links are found after escapes are read, so break them up unseen.
    return re.sub(r"(\\[:@]|\\-(?=\\[->])|\\[<>~](?=\\[-=])|www(?=\\\.))", "\\1\u2060", escaped)
