"""Streamlit's file uploader, in the device's language."""

from collections.abc import Sequence

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from assets.files import MEGABYTE
from companion.app.language import t

# Streamlit has its button and its note on size in English only.
_STYLE = """<style>
.st-key-KEY [data-testid="stFileUploaderDropzoneInstructions"] { visibility: hidden; }
.st-key-KEY section button[kind="secondary"] p { font-size: 0; }
.st-key-KEY section button[kind="secondary"] p::after { content: "WORDS"; font-size: 1rem; }
</style>"""


def ask_files(label: str, key: str, largest: int, *, several: bool = False) -> Sequence[UploadedFile]:
    st.html(_STYLE.replace("KEY", key).replace("WORDS", t("Choose a file")))
    limit = largest // MEGABYTE
    if several:
        return st.file_uploader(label, accept_multiple_files=True, max_upload_size=limit, key=key)
    file = st.file_uploader(label, max_upload_size=limit, key=key)
    return [file] if file else []
