"""Data on its way to the browser. `tools/script_types.py` gives the scripts the same shapes."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from assets.words import Phrase

# Either way, a string in the browser.
Text = Phrase | str
# Most of a view is made of these, so they are passed over without a call.
_PLAIN = frozenset({str, int, float, bool, type(None)})
K = TypeVar("K")
V = TypeVar("V")


class View(msgspec.Struct, frozen=True, rename="camel"):
    """Something for the scripts to draw."""


class CachedJson(dict[K, V]):
    """A large part that many views share, and that never changes. It is encoded once for each language."""

    def __init__(self, content: Mapping[K, V]) -> None:
        super().__init__(content)
        self.encoded: dict[str, msgspec.Raw] = {}


def encode(data: object, lang: str) -> bytes:
    """JSON, with every phrase in it worded in the device's language."""
    return msgspec.json.encode(_worded(data, lang))


def _fields(data: msgspec.Struct) -> dict[str, object]:
    named = zip(data.__struct_encode_fields__, msgspec.structs.astuple(data), strict=True)
    fields = {name: value for name, value in named if value is not msgspec.UNSET}
    config = data.__struct_config__
    return {config.tag_field: config.tag, **fields} if config.tag_field else fields


def _worded(data: object, lang: str) -> object:
    if isinstance(data, Phrase):
        return data.say(lang)
    if isinstance(data, (list, tuple)):
        return [item if type(item) in _PLAIN else _worded(item, lang) for item in data]
    if isinstance(data, CachedJson):
        if lang not in data.encoded:
            data.encoded[lang] = msgspec.Raw(encode(dict(data), lang))
        return data.encoded[lang]
    # Any other tagged struct is a move or a question, which goes as a record would have it.
    if isinstance(data, View) or (isinstance(data, msgspec.Struct) and data.__struct_config__.tag is None):
        data = _fields(data)
    if isinstance(data, (dict, Mapping)):
        return {key: item if type(item) in _PLAIN else _worded(item, lang) for key, item in data.items()}
    return data
