"""The Python side of the worker: the table's service, over the device's database."""

import gc
import json
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from assets.errors import Problem
from assets.words import LANGUAGES, _
from companion.storage.store import Store
from companion.table.calls import Reply
from companion.table.service import Service
from companion.table.wire import encode


def stand_in_for_pillow() -> None:
    """reportlab imports `PIL.Image` as it loads, but draws without it."""
    pillow = sys.modules["PIL"] = ModuleType("PIL")
    vars(pillow)["Image"] = sys.modules["PIL.Image"] = ModuleType("PIL.Image")


def warm_up() -> None:
    """Import and draw what a table needs, for the snapshot that later starts load."""
    stand_in_for_pillow()
    with TemporaryDirectory() as folder:
        store = Store(Path(folder), host="tablet")
        service = Service(store)
        service.answer("begin", body=b'{"opening": "example", "id": "warm-up"}')
        for lang in LANGUAGES:
            for name in ("fixed", "state", "unfinished", "backups-warnings"):
                service.answer(name, "warm-up", {"lang": lang})
        store.close()
    # All of this lives for good, so no later collection need look at it.
    gc.collect()
    gc.freeze()


class Device:
    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)
        # Why there is no service, in each language, as JSON.
        self.trouble = ""
        try:
            self._service = Service(Store(self._folder, host="tablet"))
        except Problem as problem:
            self.trouble = json.dumps({lang: problem.phrase.say(lang) for lang in LANGUAGES})

    def answer(self, name: str, game: str, query: str, body: str) -> Reply:
        if name == "rescue":
            return self._rescue()
        asked = {key: str(value) for key, value in msgspec.json.decode(query).items()}
        try:
            return self._service.answer(name, game, asked, body.encode())
        except ImportError as error:
            # Any other module that is missing is a fault of the site's, and must show as one.
            if error.name != "PIL":
                raise
            why = _("The tablet edition can't read pictures. Do this in the app on a computer.")
            return Reply(encode({"problem": why}, asked.get("lang", "en")), 400)

    def _rescue(self) -> Reply:
        """The files as they are, for when the database can't be opened here."""
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path in self._folder.iterdir():
                archive.write(path, path.name)
        return Reply(packed.getvalue(), media_type="application/zip", file_name="bedside-database.zip")
