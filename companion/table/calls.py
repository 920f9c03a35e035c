"""What a host carries: a call to the table, and its reply."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import msgspec

from assets.files import MEGABYTE
from companion.storage.store import Store

Token = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9-]{1,64}\Z")]
Number = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
JSON = "application/json"
LARGEST_MESSAGE = 64_000
# Files travel as base64, which adds a third.
LARGEST_FORM, LARGEST_IMPORT = 16 * MEGABYTE, 70 * MEGABYTE


class Query(msgspec.Struct):
    lang: str = "en"
    since: Number | None = None
    at: Number | None = None
    file: str = ""
    # The game whose rules are meant, the special rooms to print, and the browser's language tag.
    table: str = ""
    rooms: str = ""
    locale: str = ""
    # What was typed in the rules' search.
    question: str = ""


class Call(msgspec.Struct):
    # Empty in a call that is about no one game.
    game: str
    query: Query
    body: bytes
    # It comes from the computer that serves the table, not from another device.
    is_local: bool = False


class Reply(NamedTuple):
    body: bytes
    # As in HTTP: 204 nothing new, 400 refused for good, 503 worth sending again.
    status: int = 200
    media_type: str | None = JSON
    # For a file to save.
    file_name: str | None = None


class Handler(NamedTuple):
    run: Callable[[Store, Call], object]
    # The longest body that it takes. With none, it only reads.
    takes: int = 0
