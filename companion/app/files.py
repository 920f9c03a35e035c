"""Files that are chosen on a Streamlit page.

Streamlit's own uploader speaks English, and loses a file that is chosen while its socket is down, as it is
behind a tablet's file picker. Here the device keeps the files, and sends them until the page has seen them.
"""

from collections.abc import Sequence
from io import BytesIO
from secrets import token_hex
from threading import Lock

import streamlit as st

from companion.app.component import mount
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.fields import Upload

# A device sends its files again if they have made way for later ones.
KEPT_BATCHES = 4
_batches: dict[str, list[Upload]] = {}
_lock = Lock()


class ChosenFile(BytesIO):
    def __init__(self, upload: Upload, file_id: str) -> None:
        super().__init__(upload.data)
        self.name, self.size, self.file_id = upload.name, len(upload.data), file_id


def ask_files(label: str, key: str, largest: int, *, several: bool = False) -> Sequence[ChosenFile]:
    """`largest` is in bytes, for all of them together. A new `key` empties the field."""
    batch = str(st.session_state.get(key, {}).get("told", {}).get("batch", ""))
    uploads = _batches.get(batch, [])
    field = {"key": key, "label": label, "largest": largest, "several": several, "accept": ""}
    mount("files", key, field=field, seen=batch, held=bool(uploads))
    return [ChosenFile(upload, f"{batch}-{place}") for place, upload in enumerate(uploads)]


def receive(_store: Store, call: Call) -> str:
    """Keeps a batch of files, and names it."""
    batch, uploads = token_hex(8), parse_json(call.body, list[Upload])
    with _lock:
        _batches[batch] = uploads
        for old in list(_batches)[:-KEPT_BATCHES]:
            del _batches[old]
    return batch
