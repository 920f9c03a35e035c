"""Each language's translations, read from its `.po` files."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

if TYPE_CHECKING:
    from babel.messages import Catalog

LOCALE = Path(__file__).parent / "locale"


@cache
def translations(lang: str) -> NullTranslations:
    return NullTranslations() if lang == "en" else compiled(LOCALE / lang)


@cache
def sentences(lang: str) -> dict[str, str | Sequence[str]]:
    """For the scripts: each translation or, by its singular, both forms."""
    found: dict[str, str | Sequence[str]] = {}
    # gettext has no public way to list them, and parsing the source again takes ten times as long.
    for key, text in vars(translations(lang)).get("_catalog", {}).items():
        if isinstance(key, tuple):
            found[key[0]] = [*found.get(key[0], ()), text]
        elif key:
            found[key] = text
    return found


def compiled(folder: Path) -> GNUTranslations:
    """Compiling takes longer than scoring a sheet, so the result is kept beside the source, like bytecode."""
    source = b"".join(path.read_bytes() for path in sorted(folder.glob("*.po")))
    kept = folder / "__pycache__" / f"{crc32(source):08x}.mo"
    with suppress(OSError, struct.error), kept.open("rb") as file:
        return GNUTranslations(file)
    from babel.messages.mofile import write_mo

    write_mo(fresh := BytesIO(), merged(folder))
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(fresh.getvalue())
    return GNUTranslations(BytesIO(fresh.getvalue()))


def merged(folder: Path) -> "Catalog":
    from babel.messages import Catalog
    from babel.messages.pofile import read_po

    catalogue = Catalog(locale=folder.name, fuzzy=False)
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and any(message.string or ""):
                    catalogue[message.id] = message
    return catalogue
