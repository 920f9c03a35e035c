"""Data on its way to the browser."""

from collections.abc import Mapping

import msgspec

from assets.words import Phrase


def encode(data: object, lang: str) -> bytes:
    """JSON, with every phrase in it worded in the device's language."""
    return msgspec.json.encode(_worded(data, lang))


def _worded(data: object, lang: str) -> object:
    if data is None or isinstance(data, str | int | float):
        return data
    if isinstance(data, Phrase):
        return data.say(lang)
    if isinstance(data, list | tuple):
        return [_worded(item, lang) for item in data]
    if isinstance(data, msgspec.Struct) and data.__struct_config__.tag is None:
        data = msgspec.structs.asdict(data)
    if isinstance(data, Mapping):
        return {key: _worded(value, lang) for key, value in data.items()}
    return data
