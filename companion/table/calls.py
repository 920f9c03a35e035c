"""What a host carries: a call to the table, and its reply."""

from typing import Annotated, NamedTuple

import msgspec

Token = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9-]{1,64}\Z")]
Number = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
JSON = "application/json"


class Query(msgspec.Struct):
    lang: str = "en"
    since: Number | None = None
    at: Number | None = None
    file: str = ""
    # The game whose rules are meant, the special rooms to print, and the browser's language tag.
    table: str = ""
    rooms: str = ""
    locale: str = ""


class Call(msgspec.Struct):
    # Empty in a call that is about no one game.
    game: str
    query: Query
    body: bytes


class Reply(NamedTuple):
    body: bytes
    # As in HTTP: 204 nothing new, 400 refused for good, 503 worth sending again.
    status: int = 200
    media_type: str | None = JSON
    # For a file to save.
    file_name: str | None = None
