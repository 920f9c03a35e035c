"""The Python side of the worker: the table's service, over the device's database."""

import sys
from pathlib import Path
from types import ModuleType

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.storage.store import Store
from companion.table.calls import Reply
from companion.table.service import Service
from companion.table.wire import encode


def stand_in_for_pillow() -> None:
    """reportlab imports `PIL.Image` as it loads, but draws without it."""
    pillow = sys.modules["PIL"] = ModuleType("PIL")
    vars(pillow)["Image"] = sys.modules["PIL.Image"] = ModuleType("PIL.Image")


class Device:
    def __init__(self, folder: str, lang: str) -> None:
        stand_in_for_pillow()
        # Why there is no service.
        self.trouble = ""
        try:
            self._service = Service(Store(Path(folder), host="tablet"))
        except Problem as problem:
            self.trouble = problem.phrase.say(lang)

    def answer(self, name: str, game: str, query: str, body: str) -> Reply:
        asked = {key: str(value) for key, value in msgspec.json.decode(query).items()}
        try:
            return self._service.answer(name, game, asked, body.encode())
        except ImportError as error:
            # Any other module that is missing is a fault of the site's, and must show as one.
            if error.name != "PIL":
                raise
            why = _("The tablet edition can't read pictures. Do this in the app on a computer.")
            return Reply(encode({"problem": why}, asked.get("lang", "en")), 400)
