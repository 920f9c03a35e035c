"""Data on its way to the browser."""

from collections.abc import Mapping

import msgspec

from assets.words import Phrase

# Most of a view is made of these, so they are passed over without a call.
_PLAIN = frozenset({str, int, float, bool, type(None)})


def encode(data: object, lang: str) -> bytes:
    """JSON, with every phrase in it worded in the device's language."""
    return msgspec.json.encode(_worded(data, lang))


def _worded(data: object, lang: str) -> object:
    if isinstance(data, Phrase):
        return data.say(lang)
    if isinstance(data, (list, tuple)):
        return [item if type(item) in _PLAIN else _worded(item, lang) for item in data]
    if isinstance(data, msgspec.Struct) and data.__struct_config__.tag is None:
        data = msgspec.structs.asdict(data)
    if isinstance(data, (dict, Mapping)):
        return {key: item if type(item) in _PLAIN else _worded(item, lang) for key, item in data.items()}
    return data
